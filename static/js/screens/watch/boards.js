// The event's screens: standings, the bracket, now and next, the podium and sign-up.
import { codeOf } from "../../net/api.js";
import { html, nothing } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { paint, shape, tag, teamTitle } from "../../ui/identity.js";
import { mascot } from "../../ui/mascot.js";
import { expectedStart } from "../../ui/timetable.js";
import { said, t } from "../../ui/words.js";
import { confetti } from "./finale.js";
import { pacer } from "./pacing.js";

const PAGE_MS = 7000;
const [ROWS, FIXTURES, ON_A_STEP] = [6, 4, 4];
const pace = pacer();

/** Nothing scrolls on a projector, so a long list takes turns.
 * @template T
 * @param {string} name @param {T[]} items @param {number} most */
function paged(name, items, most) {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const [page, size] = [pace(name, pages, PAGE_MS), Math.ceil(items.length / pages)];
  const title = `${t(`screen.${name}`)}${pages > 1 ? ` ${page + 1}/${pages}` : ""}`;
  return { title, items: items.slice(page * size, (page + 1) * size) };
}

/** @param {string} kind @param {string} title @param {Shown} content */
const slide = (kind, title, content) =>
  html`<main class="slide ${kind}"><h1>${title}</h1>${content}</main>`;

/** @param {Board} board */
function standings(board) {
  const { title, items } = paged("standings", board.standings, ROWS);
  const rows = items.map(({ rank, team, wins, reached }) => {
    const { colour } = board.teams[team];
    return html`<li .style=${paint(colour)}>
      <b>${rank}</b>${tag(colour, teamTitle(board, team))}<span>${reached ? said(reached) : t("wins", { n: wins })}</span>
    </li>`;
  });
  return slide("standings", title, html`<ol>${rows}</ol>`);
}

/** @param {Board} board @param {Fixture} fixture @param {string} [lead] */
const fixtureCard = (board, { title, teams, awaits, winner }, lead) =>
  html`<section class="match">
    <h2>${lead ? html`<small>${lead}</small> ` : nothing}${said(title)}</h2>
    <ul>
      ${Object.entries(teams).map(
        ([colour, team]) => html`<li class=${winner ? (team === winner ? "won" : "beaten") : ""}>
          ${tag(colour, teamTitle(board, team, colour))}${team === winner ? icon("flag") : nothing}
        </li>`,
      )}
      ${awaits.map((race) => html`<li class="awaited"><span class="name">${t("winner_of", { race: said(race) })}</span></li>`)}
    </ul>
  </section>`;

/** @param {Board} board */
function bracket(board) {
  const final = board.fixtures.find((fixture) => fixture.stage === "final");
  const { title, items } = paged(
    "bracket",
    board.fixtures.filter((each) => each !== final),
    FIXTURES,
  );
  return slide(
    "bracket",
    title,
    html`<div class="tree">
      <div class="earlier">${items.map((fixture) => fixtureCard(board, fixture))}</div>
      ${final ? html`<div class="last">${fixtureCard(board, final)}</div>` : nothing}
    </div>`,
  );
}

/** @param {Board} board */
function next(board) {
  const now = board.fixtures.filter((fixture) => fixture.race && !fixture.winner).slice(0, 2);
  const coming = board.fixtures.filter((fixture) => !fixture.race).slice(0, now.length ? 1 : 2);
  const cards = [
    ...now.map((fixture) => fixtureCard(board, fixture, t("now"))),
    ...coming.map((fixture, index) =>
      fixtureCard(
        board,
        fixture,
        `${t(index ? "then" : "next")} ${expectedStart(board, fixture.id)}`,
      ),
    ),
  ];
  if (!cards.length) return podium(board);
  return slide("next", t("screen.next"), html`<div class="matches">${cards}</div>`);
}

/** Equals share a step, as the rules know no second place in a race.
 * @param {Board} board */
function podium(board) {
  const ranks = [...new Set(board.standings.map((row) => row.rank))].filter((n) => n <= 3);
  if (board.standings.every((row) => row.rank === 1)) return standings(board);
  const steps = ranks.map((rank, index) => {
    const rows = board.standings.filter((row) => row.rank === rank);
    const [{ reached, wins, team }] = rows;
    const names = rows.map((row) => tag(board.teams[row.team].colour, teamTitle(board, row.team)));
    return html`<li class="step-${index + 1}" .style=${paint(board.teams[team].colour)}>
      ${index === 0 && rows.length === 1 ? html`${mascot()}<div class="champion fitted"><p class="fit">${shape(board.teams[team].colour)} ${teamTitle(board, team)}</p></div>` : rows.length > ON_A_STEP ? html`<p>${t("teams", { n: rows.length })}</p>` : names}
      <div class="block"><b>${rank}</b>${reached ? said(reached) : t("wins", { n: wins })}</div>
    </li>`;
  });
  return slide("podium", t("screen.podium"), html`<ol>${steps}</ol>${confetti()}`);
}

/** @param {View} view @param {string} heading @param {string} text @param {string} codeKey */
export const poster = (view, heading, text, codeKey) =>
  html`<main class="poster">
    <div>${mascot()}<h1>${heading}</h1><p>${text}</p></div>
    <img src=${codeOf(codeKey, view.url)} alt=${text}>
  </main>`;

/** @type {Record<string, (board: Board) => Shown>} */
const BOARDS = { standings, bracket, next, podium };

/** The screen that the referee has picked, unless that is the race or has nothing to show.
 * @param {View} view */
export function eventScreen(view) {
  const { board, signup, screen = "" } = view;
  if (signup)
    return poster(view, t("poster.signup"), t("poster.count", { n: signup.count }), signup.key);
  if (!board?.standings.length) return undefined;
  return (board.fixtures.length || screen === "podium" ? BOARDS[screen] : standings)(board);
}
