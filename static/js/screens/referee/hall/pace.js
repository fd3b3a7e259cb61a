// Tells the projector which call the referee is at.
import { untilAnswered } from "../../../net/retry.js";

const HOW = { patienceMs: 1500, tries: 3 };
/** @type {string | undefined} */
let wanted;
let sending = false;

/** One request at a time, so that the last tap is the last to arrive. A failure is not reported:
 * the projector then goes on by itself, and the referee has a race to see to.
 * @param {string} step @param {number} call */
export async function pointAt(step, call) {
  wanted = JSON.stringify({ step, call });
  if (sending) return;
  sending = true;
  while (wanted) {
    const body = wanted;
    wanted = undefined;
    await untilAnswered("point", body, HOW).catch(() => {});
  }
  sending = false;
}
