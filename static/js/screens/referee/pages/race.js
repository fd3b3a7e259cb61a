// The game's own panel, and what comes after a race whatever the game.
import { send } from "../../../net/commands.js";
import { html } from "../../../ui/draw.js";
import { t } from "../../../ui/words.js";
import { go, toRace } from "../place.js";
import { nextFixture } from "./schedule.js";

/** @param {View} view @param {Day | undefined} day @param {GameScreen} game
 * @returns {Panel} */
export function race(view, day, game) {
  const panel = /** @type {Panel} */ (game.screen(view));
  if ((view.race ?? 0) < 0) {
    const act = async () => (await send("end_practice")) && go("check");
    if (view.winner) return { ...panel, main: [{ label: t("practice.end"), act }] };
    return { ...panel, beside: html`<button @click=${act}>${t("practice.end")}</button>` };
  }
  if (!view.winner) return panel;
  const fixture = day?.board.fixtures.find((each) => each.race === view.race);
  const link = (/** @type {string} */ page) =>
    html`<button @click=${() => go(page)}>${t(`page.${page}`)}</button>`;
  const next = day && fixture && nextFixture(day);
  if (next) return { ...panel, main: [next], beside: link("schedule") };
  if (fixture && fixture.stage !== "series") {
    const podium = { label: t("podium.show"), act: () => send("show", { screen: "podium" }) };
    const results = { label: t("page.schedule"), act: () => go("schedule") };
    const wanted = day?.board.champion && view.screen !== "podium";
    return { ...panel, main: [wanted ? podium : results] };
  }
  const rematch = { label: t("rematch"), act: () => toRace("rematch") };
  return { ...panel, main: [rematch], beside: link("start") };
}
