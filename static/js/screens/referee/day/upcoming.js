// What the schedule asks of this tablet next, as a main button.

import { send } from "../../../net/commands.js";
import { live } from "../../../net/live.js";
import { html } from "../../../ui/draw.js";
import { inPocket } from "../../../ui/edition.js";
import { tag } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { offerPlayoff, tieToSettle } from "../fixtures/level.js";
import { go, onward, toRace } from "../frame/place.js";
import { openSheet } from "../frame/sheet.js";
import { offersPodium, showPodium } from "../hall/podium.js";
import { isPlanned } from "./overview.js";

/** @param {CompetitionView} board @param {number} team @param {string} [colour] */
export const teamTag = (board, team, colour = board.teams[team].colour, guest = false) =>
  tag(colour, `${said(board.teams[team].title)}${guest ? ` (${t("guest")})` : ""}`);

/** @param {CompetitionView} board @param {FixtureView} fixture */
const canBeFilled = (board, { stage, race }) =>
  stage === "final" && !race && board.fillers.length > 0;

/** @param {CompetitionView} board @param {FixtureView} final */
function offerLanes(board, { id, teams, obstacle }) {
  const [qualified, n] = [Object.values(teams), board.fillers.length];
  const begin = () => toRace("start_fixture", { fixture: id });
  const fill = async () =>
    (await send("edit_fixture", { fixture: id, teams: [...qualified, ...board.fillers] })) &&
    begin();
  openSheet(() => ({
    title: t("fillers", { n }),
    body: html`<p>${t("fillers.text", { n })}</p>
      <div class="row">${board.fillers.map((team) => teamTag(board, team))}</div>
      <div class="pair">
        <button ?disabled=${obstacle} @click=${begin}>${t("fillers.no")}</button>
        <button class="go" aria-keyshortcuts="N" @click=${fill}>${t("fillers.yes", { n: qualified.length + n })}</button>
      </div>`,
  }));
}

/** The button that starts a waiting race, if it can start.
 * @param {CompetitionView} board @param {FixtureView} fixture
 * @returns {Action} */
export function starting(board, fixture) {
  const label = t(fixture.flagged ? "fixture.again" : "fixture.start", {
    race: said(fixture.title),
  });
  if (canBeFilled(board, fixture)) return { label, act: () => offerLanes(board, fixture) };
  if (fixture.lot && !fixture.obstacle) return { label, act: () => offerPlayoff(fixture.id) };
  const act = () => toRace("start_fixture", { fixture: fixture.id });
  return { label, act: fixture.obstacle ? undefined : act };
}

/** This course's unfinished race, or else the one that it should start.
 * @param {Overview} day */
export function upcoming({ board, ready, track }) {
  const { fixtures } = board;
  const startable = ready.flatMap((id) => fixtures.filter((each) => each.id === id));
  // The pocket edition has no second tablet, so it also finishes a backup's race on course 2.
  const unfinished = fixtures.filter(
    (each) => each.race && !each.winner && (inPocket || each.track === track),
  );
  return (
    unfinished.find((each) => each.race === live.view?.race) ??
    unfinished[0] ??
    startable.find((each) => each.flagged) ??
    startable[0]
  );
}

/** @param {Overview} day
 * @returns {Action | undefined} */
export function nextFixture(day) {
  const next = upcoming(day);
  if (!next?.race) return next && starting(day.board, next);
  const label = t("fixture.resume", { race: said(next.title) });
  return { label, act: () => toRace("follow", { race: next.race }) };
}

/** The next race, and after the last one the podium and then the results.
 * @param {View} view @param {Overview} day
 * @returns {Action} */
export function nextOfDay(view, day) {
  const { board } = day;
  const next = nextFixture(day) ?? tieToSettle(day);
  if (next || !isPlanned(day)) return next ?? onward(view);
  const elsewhere = board.fixtures.find((each) => each.race && !each.winner);
  if (elsewhere) return { label: t("fixture.awaited", { race: said(elsewhere.title) }) };
  if (offersPodium(view, day, board)) {
    return { label: t("podium.show"), act: () => showPodium(board) };
  }
  return { label: t("to_the_results"), act: () => go("standings") };
}

/** @param {Overview} day */
export const hasBegun = (day) => day.board.fixtures.some((fixture) => fixture.race);
