// The event's screens: standings, the podium and sign-up, and which of them all is on.
import { codeOf } from "../../net/api.js";
import { html, nothing } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { paint } from "../../ui/identity.js";
import { mascot } from "../../ui/mascot.js";
import { said, t } from "../../ui/words.js";
import { confetti } from "./finale.js";
import { bracket, nowAndNext } from "./fixtures.js";
import { lineups } from "./lineups.js";
import { pacer } from "./pacing.js";
import { LETTER, paged, screenWidth, shapesOf, slide, teamTag } from "./slides.js";

const ROWS = 6;
// What a step of the podium has room for: lines, and a third of the width less a team's shape.
const [LINES_ON_A_STEP, SHAPE] = [5, 10];
const TABLE_MS = 7000;
const pace = pacer();

/** Wins count for each race run, so the races are shown where teams have run different numbers.
 * @param {{wins: number, races: number}} row @param {{races: number}[]} all */
const wins = ({ wins: n, races }, all) =>
  all.some((each) => each.races !== races) ? html`${icon("flag")} ${n}/${races}` : t("wins", { n });

/** @param {Standing} row @param {Board} board */
const merit = (row, { style, standings: all }) =>
  row.reached ? said(row.reached) : wins(row, style === "league" ? all : []);

/** @param {Board} board */
function teamRows(board) {
  return board.standings.map((row) => {
    const team = board.teams[row.team];
    return html`<li .style=${paint(team.colour)}><b>${row.rank}</b>${teamTag(team)}<span>${merit(row, board)}</span></li>`;
  });
}

/** @param {Board} board */
const clubRows = ({ clubs }) =>
  clubs.map(
    (row) =>
      html`<li><b>${row.rank}</b><span class="name">${row.name}</span><span>${wins(row, clubs)}</span></li>`,
  );

/** The teams' pages, and then those of the totals by class.
 * @param {Board} board */
function standings(board) {
  if (innerWidth <= innerHeight && board.clubs.length) {
    const both = html`<ol>${teamRows(board)}</ol><h2>${t("screen.clubs")}</h2><ol>${clubRows(board)}</ol>`;
    return slide("standings", t("screen.standings"), both, board.title);
  }
  const tables = Object.entries({ standings: teamRows(board), clubs: clubRows(board) });
  const turns = tables.flatMap((table) => Array(Math.ceil(table[1].length / ROWS)).fill(table));
  const [name, rows] = turns[pace(board.competition, turns.length, TABLE_MS)];
  const { title, items } = paged(name, rows, ROWS);
  return slide("standings", title, html`<ol>${items}</ol>`, board.title);
}

/** @param {BoardTeam} team */
const champion = (team) =>
  html`${mascot()}<div class="champion fitted"><p class="fit">${shapesOf(team)} ${said(team.title)}</p></div>`;

/** @param {BoardTeam[]} teams */
function fitOnAStep(teams) {
  const letters = (screenWidth() / 3 - SHAPE) / LETTER;
  const lines = teams.reduce((n, { title }) => n + (said(title).length > letters ? 2 : 1), 0);
  return (innerWidth > innerHeight ? lines : teams.length) <= LINES_ON_A_STEP;
}

/** Teams that share a step, or else how many they are.
 * @param {BoardTeam[]} teams */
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

/** Equals share a step, as the rules know no second place in a race.
 * @param {Board} board */
function podium(board) {
  const first = board.standings.filter((row) => row.rank === 1).map((row) => board.teams[row.team]);
  const level = first.length === board.standings.length;
  // The winners are always named, if need be in the table.
  if (!board.finished || level || !fitOnAStep(first)) return standings(board);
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

/** @param {View} view @param {string} heading @param {string} text @param {string} codeKey */
export const poster = (view, heading, text, codeKey) =>
  html`<main class="poster">
    <div>${mascot()}<h1>${heading}</h1><p>${text}</p></div>
    ${view.url ? html`<img src=${codeOf(codeKey, view.url)} alt=${text}>` : nothing}
  </main>`;

/** The screen that the referee has picked, unless that is the race or has nothing to show.
 * @param {View} view */
export function eventScreen(view) {
  const { board, signup, screen } = view;
  if (view.lineups?.length) return lineups(view.lineups);
  if (signup)
    return poster(view, t("poster.signup"), t("poster.count", { n: signup.count }), signup.key);
  if (!board?.standings.length) return undefined;
  if (screen === "podium") return podium(board);
  if (screen === "standings" || !board.fixtures.length) return standings(board);
  return screen === "bracket" ? bracket(board) : (nowAndNext(board) ?? podium(board));
}
