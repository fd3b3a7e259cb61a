// A spectator's guesses, one slip for each race. A slip holds only what the server has counted.
import { explain, Refusal, randomId } from "../../net/api.js";
import { live } from "../../net/live.js";
import { untilAnswered } from "../../net/retry.js";
import { redraw } from "../../ui/draw.js";
import { recall, remember } from "../../ui/memory.js";
import { tell } from "../../ui/notice.js";

/** @typedef {{poll: number, token: string, answers: Record<number, string>, right: number, of: number}} Slip */

const PATIENCE_MS = 2000;
// The answer is empty, so it is not read as JSON.
const GUESSING = { patienceMs: PATIENCE_MS, tries: 3, as: /** @type {const} */ ("blob") };
// A poll's number is about when its race began, so this keeps the score to one day's event.
const KEPT_MS = 16 * 3_600_000;

/** @type {Slip[]} */
let slips = JSON.parse(recall("guesses") || "[]");
export const save = () => remember("guesses", JSON.stringify(slips));

// One request at a time, so that an old answer cannot overwrite a newer one.
let queue = Promise.resolve();
/** The questions whose guess is on its way. @type {Set<string>} */
const sending = new Set();
// The server may have restarted while this page was closed, hidden or cut off.
let inDoubt = true;
document.addEventListener("visibilitychange", () => {
  inDoubt = true;
});

/** @param {number} poll */
export const slipsOfDay = (poll) => slips.filter((slip) => Math.abs(poll - slip.poll) < KEPT_MS);

/** Gives the server the slip again, and takes its word for what counts.
 * @param {Slip} slip */
async function recount(slip) {
  const body = JSON.stringify({ poll: slip.poll, token: slip.token, answers: slip.answers });
  try {
    slip.answers = (await untilAnswered("recount", body, { patienceMs: PATIENCE_MS })).answers;
    save();
    redraw();
  } catch (error) {
    // After a restart a whole hall asks at once. Any other refusal means that the race is gone.
    if (error instanceof Refusal && error.code === "too_many") inDoubt = true;
  }
}

/** The slip for a race, once a guess has been sent in it.
 * @param {number} poll */
export function slipFor(poll) {
  const slip = slips.find((each) => each.poll === poll);
  if (slip && inDoubt && !live.cutOff) queue = queue.then(() => recount(slip));
  inDoubt = live.cutOff;
  return slip;
}

/** @param {Slip} slip @param {number} turn @param {string} answer */
async function deliver(slip, turn, answer) {
  const { poll, token } = slip;
  try {
    await untilAnswered("guess", JSON.stringify({ poll, token, turn, answer }), GUESSING);
    slip.answers[turn] = answer;
    save();
  } catch (error) {
    tell(explain(error));
    // It may have been counted, and only the answer lost.
    await recount(slip);
    if (turn in slip.answers) tell("");
  }
}

/** @param {number} poll @param {number} turn @param {string} answer */
export function guess(poll, turn, answer) {
  const question = `${poll}/${turn}`;
  if (sending.has(question)) return;
  sending.add(question);
  const slip = slipFor(poll) ?? { poll, token: randomId(), answers: {}, right: 0, of: 0 };
  // The token is saved first, so that a reload can still ask what became of the guess.
  slips = [...slipsOfDay(poll).filter((each) => each !== slip), slip];
  save();
  queue = queue.then(async () => {
    await deliver(slip, turn, answer);
    sending.delete(question);
    redraw();
  });
}
