// What a spectator can guess, and how they have done.
import { running } from "../../games/wuermeln/parts.js";
import { html, nothing } from "../../ui/draw.js";
import { paint, shape, word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { guess, save, slipFor, slipsOfDay } from "./slips.js";

/** @typedef {import("./slips.js").Slip} Slip */

// In place of a turn.
const WINNER = 0;

/** By turn, whether the guess was right. It is worked out afresh, so an undo mends the score.
 * @param {WuermelnView} view @param {Slip} slip */
function marked({ pad, winner }, slip) {
  const outcomes = new Map(pad.map((row) => [row.turn, row.clashed ? "clash" : "no_clash"]));
  if (winner) outcomes.set(WINNER, winner);
  const judged = [...outcomes].filter(([turn]) => turn in slip.answers);
  const marks = new Map(judged.map(([turn, outcome]) => [turn, slip.answers[turn] === outcome]));
  const right = [...marks.values()].filter(Boolean).length;
  if (right !== slip.right || marks.size !== slip.of) {
    Object.assign(slip, { right, of: marks.size });
    save();
  }
  return marks;
}

/** @param {number} poll @param {number} turn @param {string} heading
 * @param {[answer: string, label: Shown][]} options */
function question(poll, turn, heading, options) {
  const given = slipFor(poll)?.answers[turn];
  return html`<fieldset><legend>${heading}</legend><div class="answers">${options.map(
    ([answer, label]) =>
      html`<button class=${turn ? "" : "team"} .style=${paint(answer)} aria-pressed=${answer === given}
        ?disabled=${Boolean(given) && answer !== given} @click=${() => given || guess(poll, turn, answer)}>${label}</button>`,
  )}</div></fieldset>`;
}

/** @param {WuermelnView} view @param {Map<number, boolean>} marks */
function news(view, marks) {
  const turn = view.pad.length;
  if (marks.get(WINNER)) return t("guess.won");
  if (!turn || !marks.has(turn)) return "";
  return t(marks.get(turn) ? "guess.right" : "guess.wrong", { turn });
}

/** @param {WuermelnView} view */
export function guessing(view) {
  if (!view.guessing) return nothing;
  const { poll, turn, winner } = view.guessing;
  const slip = slipFor(poll);
  const [marks, picked] = [slip ? marked(view, slip) : new Map(), slip?.answers[WINNER]];
  const sum = (/** @type {"right" | "of"} */ part) =>
    slipsOfDay(poll).reduce((n, each) => n + each[part], 0);
  if (!turn && !sum("of")) return nothing;
  /** @type {[string, Shown][]} */
  const worms = running(view).map((worm) => [worm, html`${shape(worm)}${word(worm)}`]);
  /** @type {[string, Shown][]} */
  const outcomes = ["clash", "no_clash"].map((answer) => [answer, t(`guess.${answer}`)]);
  return html`<section class="guessing" aria-label=${t("guess")}>
    <p class="score" role="status"><span>${news(view, marks) || t("guess")}</span>
      ${sum("of") ? html`<b>${t("guess.score", { right: sum("right"), of: sum("of") })}</b>` : nothing}</p>
    ${turn ? question(poll, turn, t("guess.turn", { turn }), outcomes) : nothing}
    ${winner && !picked ? question(poll, WINNER, t("guess.winner"), worms) : nothing}
    ${picked ? html`<p>${t("guess.picked", { worm: word(picked) })}</p>` : nothing}
  </section>`;
}
