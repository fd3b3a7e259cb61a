// The one undo button: a race's last step in the race, and elsewhere the last change to the day.
import { send } from "../../../net/commands.js";
import { html, nothing } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { said, t } from "../../../ui/words.js";
import { ask, finish } from "./sheet.js";

/** @param {Phrase | undefined} what @param {(() => unknown) | undefined} act */
const undoButton = (what, act) =>
  html`<button class="undo ${what ? "" : "idle"}" aria-disabled=${!what} aria-keyshortcuts="U" @click=${act}>
    ${icon("undo")}<span><b>${t("undo")}</b> <small>${what ? said(what) : t("undo.nothing")}</small></span>
  </button>`;

/** @param {Overview | undefined} day */
export const setupUndo = (day) =>
  day?.revert && !day.revert.obstacle
    ? undoButton(day.revert.label, () => send("revert"))
    : nothing;

/** With nothing left to undo in a race, its start can be taken back, but nothing before that.
 * @param {View} view @param {Overview | undefined} day */
export function raceUndo(view, day) {
  if (view.undo) return undoButton(view.undo, () => send("undo"));
  const start = day?.revert?.race === view.race && !view.winner ? day?.revert : undefined;
  if (!start) return undoButton(undefined, undefined);
  // Asked first, as whoever undoes step after step would not stop in time.
  const question = {
    title: said(start.label),
    text: t("undo.start.text"),
    yes: t("undo.start"),
    no: t("race.keep"),
  };
  return undoButton(start.label, () => ask(question, () => finish("revert"), "step"));
}
