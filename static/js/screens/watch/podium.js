// The podium, on a projector or on a tablet that is held up.
import { html } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { paint } from "../../ui/identity.js";
import { mascot } from "../../ui/mascot.js";
import { decimal, said, t } from "../../ui/words.js";
import { confetti } from "./finale.js";
import { LETTER, screenWidth, shapesOf, slide } from "./slides.js";

// What a step of the podium has room for: lines, and a third of the width less a team's shape.
const [LINES_ON_A_STEP, SHAPE] = [5, 10];

/** @param {Standing} row */
export const score = ({ ground_percent }) =>
  ground_percent === null ? "–" : decimal(ground_percent, 4);

/** Why a team is where it is. A final or a deciding race can be won with no more wins than others.
 * @param {Standing} row @param {CompetitionView} board */
export function merit(row, { races_each, champion, champions }) {
  if (row.note && !champion && champions.includes(row.team)) return said(row.note);
  if (row.reached) return said(row.reached);
  if (row.note && row.team === champion) return t("won_final");
  if (!races_each || row.ground_percent === null) return t("wins", { n: row.wins });
  return html`${icon("flag")} ${row.wins} · ${score(row)}`;
}

/** @param {CompetitionTeam} team */
const champion = (team) =>
  html`${mascot()}<div class="champion fitted"><p class="fit">${shapesOf(team)} ${said(team.title)}</p></div>`;

/** @param {CompetitionTeam[]} teams */
function fitOnAStep(teams) {
  const letters = (screenWidth() / 3 - SHAPE) / LETTER;
  const lines = teams.reduce((n, { title }) => n + (said(title).length > letters ? 2 : 1), 0);
  return (innerWidth > innerHeight ? lines : teams.length) <= LINES_ON_A_STEP;
}

/** Teams that share a step, or else how many they are.
 * @param {CompetitionTeam[]} teams */
function equals(teams) {
  if (!fitOnAStep(teams)) return html`<p>${t("teams", { n: teams.length })}</p>`;
  return teams.map(
    (team) =>
      html`<span class="tag" .style=${paint(team.colour)}>${shapesOf(team)}<span>${said(team.title)}</span></span>`,
  );
}

/** Whether it has more to show than having taken part.
 * @param {Standing} row */
const isPlaced = (row) => row.wins > 0 || Boolean(row.reached || row.ground_percent);

/** The winners are always named, so where this is false the standings take its place.
 * @param {CompetitionView} board */
export function hasPodium(board) {
  const first = board.standings.filter((row) => row.rank === 1).map((row) => board.teams[row.team]);
  const singledOut = first.length < board.standings.length || board.champions.length > 0;
  return board.finished && singledOut && fitOnAStep(first);
}

/** Equals share a step, as the rules know no second place in a race.
 * @param {CompetitionView} board */
export function podium(board) {
  const placed = board.standings.filter((row) => row.rank <= 3 && isPlaced(row));
  const ranks = [...new Set(placed.map((row) => row.rank))];
  const steps = ranks.map((rank, index) => {
    const rows = board.standings.filter((row) => row.rank === rank);
    const teams = rows.map((row) => board.teams[row.team]);
    return html`<li class="step-${index + 1}" .style=${paint(teams[0].colour)}>
      ${index === 0 && teams.length === 1 ? champion(teams[0]) : equals(teams)}
      <div class="block"><b>${rank}</b><small>${merit(rows[0], board)}</small></div>
    </li>`;
  });
  return slide("podium", t("screen.podium"), html`<ol>${steps}</ol>${confetti()}`, board.title);
}
