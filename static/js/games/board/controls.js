// What a player can do now, the same on a phone and on the tablet.
import { send } from "../../net/commands.js";
import { html, nothing } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/words.js";
import { bidding, dice } from "./bidding.js";
import {
  confirm,
  draftFor,
  isBegun,
  leftToPhone,
  maySwing,
  startAgain,
  takeOver,
  takeShortest,
  useTool,
  wins,
} from "./draft.js";
import { passOver, showing, skip } from "./playback.js";
import { nameOf } from "./players.js";
import { story } from "./story.js";

/** @param {MoveDraft} draft
 * @returns {Action} */
function onward(draft) {
  const { view, worm, tool, path, number, swing } = draft;
  if (tool === "squirm")
    return { label: t("board.squirm.done"), act: () => useTool(draft, "steer") };
  if (tool === "swing") {
    return {
      label: t(swing?.degrees ? "board.go" : "board.swing.none"),
      act: () => confirm(draft),
    };
  }
  if (isBegun(draft)) {
    const whole = path.length === number || wins(draft);
    const label = whole ? t("board.go") : t("board.stop", { n: path.length, number });
    return { label, act: () => (maySwing(draft) ? useTool(draft, "swing") : confirm(draft)) };
  }
  function shortest() {
    if (maySwing({ ...draft, ...view.shortest, squirm: view.shortest?.squirm ?? undefined })) {
      takeShortest(draft);
      return useTool(draft, "swing");
    }
    passOver(view);
    return send("move", { worm, ...view.shortest });
  }
  return { label: t("board.shortest"), act: shortest };
}

/** @param {MoveDraft} draft
 * @returns {Controls} */
function moving(draft) {
  const { view, worm, tool, number } = draft;
  const squirming = tool === "squirm";
  const text = t(`board.tool.${tool}`, { who: nameOf(view, worm), n: number });
  const tools =
    isBegun(draft) || tool === "swing"
      ? html`<button aria-keyshortcuts="A" @click=${() => startAgain(draft)}>${icon("undo")}${t("board.again")}</button>`
      : html`<button aria-keyshortcuts="S" aria-pressed=${squirming}
          @click=${() => useTool(draft, squirming ? "steer" : "squirm")}>${t("board.squirm")}</button>`;
  const next = onward(draft);
  if (tool === "steer" && draft.squirm && !draft.path.length) {
    // After a squirm the steps are still to come, so giving them all up is not the main button.
    const stay = html`<button @click=${next.act}>${next.label}</button>`;
    return { cue: { worm, text }, main: [], tools: html`${tools}${stay}` };
  }
  return { cue: { worm, text }, main: [next], tools };
}

/** @param {BoardView} view @param {string} worm
 * @returns {Controls} */
function choosing(view, worm) {
  const options = view.free.map((number) => ({
    text: String(number),
    name: t("play_as", { number }),
    act: () => send("choose", { number }),
  }));
  const text = t("board.choose", { who: nameOf(view, worm) });
  return { cue: { worm, text }, main: [], tools: dice(worm, options) };
}

/** @param {BoardView} view
 * @returns {Controls} */
export function controls(view) {
  const draft = draftFor(view);
  if (showing(view)) {
    const tools = html`<button aria-keyshortcuts="N" @click=${() => skip(view)}>${t("board.skip")}</button>`;
    return { cue: story(view), main: [], tools };
  }
  if (draft) return moving(draft);
  const chooser = view.may.includes("choose") && view.lone_x;
  const worm = chooser || view.floor.to_move;
  if (worm && leftToPhone(view, worm)) {
    const tools = html`<button @click=${takeOver(view)}>${t("board.take_over")}</button>`;
    return { cue: story(view), main: [], tools };
  }
  if (chooser) return choosing(view, chooser);
  if (view.may.includes("bid") && !view.may.includes("reveal")) return bidding(view);
  return { cue: story(view), main: [], tools: nothing };
}
