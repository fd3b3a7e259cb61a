// The tablet as the table itself, passed round or lying between the players.
import { send } from "../../net/commands.js";
import { afterDraw, scoped, set } from "../../ui/draw.js";
import { t } from "../../ui/words.js";
import { enterDice } from "../wuermeln/referee/dice.js";
import { controls } from "./controls.js";
import { narrate } from "./narration.js";
import { showing } from "./playback.js";
import { seatsButton } from "./seats.js";
import { table } from "./table.js";

const stateFor = scoped(() => ({ running: false, asked: "" }));

/** Bots alone play a turn whenever they are asked to, and this asks once the last has been shown.
 * @param {BoardView} view
 * @returns {Action} */
function botsAlone(view) {
  const state = stateFor(view.race);
  if (state.running && !showing(view) && state.asked !== view.step) {
    state.asked = view.step;
    afterDraw(() => send("reveal"));
  }
  const label = t(state.running ? "board.pause" : "board.play");
  return { label, act: set(state, { running: !state.running }) };
}

/** @param {BoardView} view
 * @returns {Action | undefined} */
function refereeing(view) {
  const type = view.dice_with;
  if (!type) return view.may.includes("reveal") ? botsAlone(view) : undefined;
  return showing(view) ? undefined : { label: t("dice.enter"), act: () => enterDice(type) };
}

/** @param {BoardView} view
 * @returns {Panel} */
export function screen(view) {
  const [now, own] = [controls(view), refereeing(view)];
  narrate(view);
  const pastTurn = showing(view)?.happening.row.turn;
  const body = table(view, now, seatsButton(view));
  return { body, main: own ? [own] : now.main, beside: now.tools, pastTurn };
}
