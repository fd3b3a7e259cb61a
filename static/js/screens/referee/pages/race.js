// The game's own panel, and what comes after a race whatever the game.
import { nextCrowd } from "../../../games/wuermeln/crowd.js";
import { send } from "../../../net/commands.js";
import { html } from "../../../ui/draw.js";
import { said, t } from "../../../ui/words.js";
import { isPlanned, isPractice } from "../day/overview.js";
import { nextFixture, nextOfDay } from "../day/upcoming.js";
import { withOvertime } from "../fixtures/overtime.js";
import { card } from "../frame/controls.js";
import { go, toRace } from "../frame/place.js";

/** @param {Action} action */
const lesser = ({ label, act }) => html`<button @click=${act}>${label}</button>`;

/** @param {string} page
 * @returns {Action} */
const link = (page) => ({ label: t(`page.${page}`), act: () => go(page) });

/** The day is fetched after the view, so for a moment it may not know what has become of the race.
 * @returns {Action} */
const notKnownYet = () => ({ label: "…", name: t("connecting") });

/** Once a turn has been played, the main button leads on to the real race.
 * @param {Panel} panel @param {View} view
 * @returns {Panel} */
function practice(panel, view) {
  const end = { label: t("practice.end"), act: () => send("end_practice") };
  if (view.winner || view.may.includes("next_turn")) {
    return { ...panel, main: [end], beside: panel.main.map(lesser) };
  }
  return { ...panel, beside: html`${lesser(end)}${panel.beside}` };
}

/** @param {View} view @param {Overview | undefined} day
 * @returns {Pick<Panel, "main" | "beside">} */
function afterwards(view, day) {
  const rematch = { label: t("rematch"), act: () => toRace("rematch") };
  const fixture = day?.board.fixtures.find((each) => each.race === view.race);
  const known = fixture ?? day?.races.find(({ id }) => id === view.race);
  if (!day || (known ? !known.winner : (view.race ?? 0) > (day.races[0]?.id ?? 0))) {
    return { main: [notKnownYet()] };
  }
  if (!fixture && !day.may_rematch) {
    const next = isPlanned(day) ? nextOfDay(view, day) : link("start");
    return { main: [next], beside: lesser(link("standings")) };
  }
  if (!isPlanned(day) && "format" in view && view.format === "live") {
    const crowd = { label: t("crowd.next"), act: nextCrowd };
    // Where one crowd has followed another, the next is likelier than a rematch.
    const [first, second] = (day.stand?.crowds ?? 0) > 1 ? [crowd, rematch] : [rematch, crowd];
    return { main: [first], beside: lesser(second) };
  }
  if (!fixture) {
    const planned = nextFixture(day);
    return { main: [rematch], beside: lesser(link(planned ? "schedule" : "start")) };
  }
  const oneMore = day.board.style === "series" && day.board.finished && day.may_rematch;
  return { main: [nextOfDay(view, day)], beside: lesser(oneMore ? rematch : link("schedule")) };
}

/** @param {View} view @param {Overview | undefined} day @param {GameScreen} game
 * @returns {Panel} */
export function race(view, day, game) {
  const panel = /** @type {Panel} */ (game.screen(view));
  if (isPractice(view)) return practice(panel, view);
  if (panel.pastTurn) return panel;
  return view.winner ? { ...panel, ...afterwards(view, day) } : withOvertime(panel, view, day);
}

/** In place of a race that was cancelled, or run on a result that has changed.
 * @param {View} view @param {Overview} day
 * @returns {Panel} */
export function voidRace(view, day) {
  const why = day.races.find(({ id }) => id === view.race)?.void;
  const { fixtures } = day.board;
  const next = isPlanned(day) ? nextOfDay(view, day) : link("start");
  return {
    body: card(said(view.title), html`<p class="problem">${why ? said(why) : t("race.void")}</p>`),
    main: [fixtures.some((each) => each.race === view.race) ? notKnownYet() : next],
  };
}
