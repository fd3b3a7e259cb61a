// The event's screens: standings and sign-up, and which of them all is on.
import { codeOf } from "../../net/api.js";
import { html, nothing } from "../../ui/draw.js";
import { paint } from "../../ui/identity.js";
import { mascot } from "../../ui/mascot.js";
import { t } from "../../ui/words.js";
import { bracket, nowAndNext } from "./fixtures.js";
import { lineups } from "./lineups.js";
import { pacer } from "./pacing.js";
import { hasPodium, merit, podium, wins } from "./podium.js";
import { paged, slide, teamTag } from "./slides.js";

const ROWS = 6;
const TABLE_MS = 7000;
const pace = pacer();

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

/** @param {Board} board */
const outcome = (board) => (hasPodium(board) ? podium(board) : standings(board));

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
  if (screen === "podium") return outcome(board);
  if (screen === "standings" || !board.fixtures.length) return standings(board);
  return screen === "bracket" ? bracket(board) : (nowAndNext(board) ?? outcome(board));
}
