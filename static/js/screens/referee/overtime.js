// When the day runs over: the offer of a last turn, and then of a winner by decision.
import { running } from "../../games/wuermeln/parts.js";
import { send } from "../../net/commands.js";
import { html } from "../../ui/draw.js";
import { paint, shape, word } from "../../ui/identity.js";
import { minutesOver } from "../../ui/timetable.js";
import { t } from "../../ui/words.js";
import { finish, openSheet } from "./sheet.js";

function decide() {
  openSheet((/** @type {WuermelnView} */ view) => {
    const ranked = running(view).sort((a, b) => view.worms[a].rank - view.worms[b].rank);
    return {
      title: t("clock.decide"),
      body: html`<p class="hint">${t("clock.decide.hint")}</p>
        ${ranked.map(
          (
            worm,
          ) => html`<button class="decision" .style=${paint(worm)} @click=${() => finish("win", { worm, by_decision: true })}>
            ${shape(worm)} ${t("clock.decide.worm", { worm: word(worm) })}
          </button>`,
        )}`,
    };
  }, "step");
}

/** An unfinished race's panel, with what the clock adds to it.
 * @param {Panel} panel @param {View} view @param {Overview | undefined} day
 * @returns {Panel} */
export function withOvertime(panel, view, day) {
  if (view.game !== "wuermeln") return panel;
  if (view.last_turn) {
    const playOn = html`<button @click=${() => send("last_turn", { on: false })}>${t("clock.play_on")}</button>`;
    const moved = view.turn >= view.last_turn && view.may.includes("next_turn");
    const main = moved ? [{ label: t("clock.decide"), act: decide }] : panel.main;
    return { ...panel, main, beside: html`${playOn}${panel.beside}` };
  }
  const scheduled = day?.board.fixtures.some((fixture) => fixture.race === view.race);
  const over = day && scheduled && minutesOver(day.board);
  if (!over) return panel;
  const offer = html`<button class="overtime" @click=${() => send("last_turn")}>
    <span><b>${t("clock.last_turn")}</b> <small>${t("clock.over", { n: over })}</small></span>
  </button>`;
  return { ...panel, beside: html`${offer}${panel.beside}` };
}
