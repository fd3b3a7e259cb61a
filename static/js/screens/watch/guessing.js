// A spectator's guesses. The phone keeps them and its score, and the server only counts.
import { running } from "../../games/wuermeln/parts.js";
import { explain, randomId } from "../../net/api.js";
import { untilAnswered } from "../../net/retry.js";
import { html, nothing, redraw, scoped } from "../../ui/draw.js";
import { paint, shape, word } from "../../ui/identity.js";
import { recall, remember } from "../../ui/memory.js";
import { tell } from "../../ui/notice.js";
import { t } from "../../ui/words.js";

/** @typedef {{poll: number, token: string, answers: Record<number, string>, right: number, of: number}} Slip */

// In place of a turn.
const WINNER = 0;
// The answer is empty, so it is not read as JSON.
const HOW = { patienceMs: 2000, tries: 3, as: /** @type {const} */ ("blob") };
// A poll's number is about when its race began, so this keeps the score to one day's event.
const KEPT_MS = 16 * 3_600_000;

/** @type {Slip[]} */
let slips = JSON.parse(recall("guesses") || "[]");
const sending = scoped(() => /** @type {Set<number>} */ (new Set()));
const save = () => remember("guesses", JSON.stringify(slips));

/** @param {number} poll */
function slipFor(poll) {
  const kept = slips.find((slip) => slip.poll === poll);
  if (kept) return kept;
  /** @type {Slip} */
  const fresh = { poll, token: randomId(), answers: {}, right: 0, of: 0 };
  slips = [...slips.filter((slip) => Math.abs(poll - slip.poll) < KEPT_MS), fresh];
  return fresh;
}

/** @param {Slip} slip @param {number} turn @param {string} answer */
async function guess(slip, turn, answer) {
  const { poll, token } = slip;
  const under = sending(poll);
  if (under.has(turn)) return;
  under.add(turn);
  try {
    await untilAnswered("guess", JSON.stringify({ poll, token, turn, answer }), HOW);
    slip.answers[turn] = answer;
    save();
  } catch (error) {
    tell(explain(error));
  }
  under.delete(turn);
  redraw();
}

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

/** @param {Slip} slip @param {number} turn @param {string} heading
 * @param {[answer: string, label: Shown][]} options */
function question(slip, turn, heading, options) {
  const given = slip.answers[turn];
  return html`<fieldset><legend>${heading}</legend><div class="answers">${options.map(
    ([answer, label]) =>
      html`<button class=${turn ? "" : "team"} .style=${paint(answer)} aria-pressed=${answer === given}
        ?disabled=${Boolean(given) && answer !== given} @click=${() => given || guess(slip, turn, answer)}>${label}</button>`,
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
  const [marks, picked] = [marked(view, slip), slip.answers[WINNER]];
  const sum = (/** @type {"right" | "of"} */ part) => slips.reduce((n, each) => n + each[part], 0);
  if (!turn && !sum("of")) return nothing;
  /** @type {[string, Shown][]} */
  const worms = running(view).map((worm) => [worm, html`${shape(worm)}${word(worm)}`]);
  /** @type {[string, Shown][]} */
  const outcomes = ["clash", "no_clash"].map((answer) => [answer, t(`guess.${answer}`)]);
  return html`<section class="guessing" aria-label=${t("guess")}>
    <p class="score" role="status"><span>${news(view, marks) || t("guess")}</span>
      ${sum("of") ? html`<b>${t("guess.score", { right: sum("right"), of: sum("of") })}</b>` : nothing}</p>
    ${turn ? question(slip, turn, t("guess.turn", { turn }), outcomes) : nothing}
    ${winner && !picked ? question(slip, WINNER, t("guess.winner"), worms) : nothing}
    ${picked ? html`<p>${t("guess.picked", { worm: word(picked) })}</p>` : nothing}
  </section>`;
}
