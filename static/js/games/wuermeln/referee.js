// The tablet in a race: the turn on the left, the pad on the right, and the next step below.
import { send } from "../../net/commands.js";
import { html, nothing } from "../../ui/draw.js";
import { word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { pad } from "./pad.js";
import { running } from "./parts.js";
import { enterDice } from "./referee/dice.js";
import { grid } from "./referee/grid.js";
import { moves, result } from "./referee/moves.js";
import { typeInPaper } from "./referee/paper.js";

/** @param {RaceView} view
 * @returns {Action[]} */
function next(view) {
  const may = (/** @type {string} */ type) => view.may.includes(type);
  if (may("dice")) return [{ label: t("dice.enter"), act: () => enterDice("dice") }];
  if (may("next_turn")) return [{ label: t("next_turn"), act: () => send("next_turn") }];
  if (may("choose")) {
    return view.free.map((number) => ({
      label: String(number),
      name: t("play_as", { number }),
      act: () => send("choose", { number }),
    }));
  }
  if (may("reveal")) {
    const rolled = view.dice.real && view.dice.rule === "after";
    return [{ label: t("reveal"), act: () => (rolled ? enterDice("reveal") : send("reveal")) }];
  }
  const late = running(view).filter((colour) => !view.worms[colour].ready);
  return [{ label: t("waiting_for", { n: late.length, worm: late.map(word).join() }) }];
}

/** @param {RaceView} view */
function beside({ may, lone_x }) {
  if (may.includes("choose")) return html`<b>${t("x_moves", { worm: word(lone_x ?? "") })}</b>`;
  const type = ["close", "reopen"].find((each) => may.includes(each));
  return type ? html`<button @click=${() => send(type)}>${t(`phones.${type}`)}</button>` : nothing;
}

/** @param {RaceView} view
 * @returns {Panel} */
export function screen(view) {
  const turn = view.winner ? result : view.phase === "bidding" ? grid : moves;
  return {
    body: html`<div class="turn ${view.phase}">${turn(view)}</div>
      <div class="record">
        ${pad(view)}
        ${view.may.includes("paper") ? html`<button class="quiet" @click=${typeInPaper}>${t("paper")}</button>` : nothing}
      </div>`,
    main: view.winner ? [] : next(view),
    beside: beside(view),
  };
}
