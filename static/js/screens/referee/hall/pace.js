// Which call the referee is at. The server tells the projector, but forgets it in a restart.
import { live } from "../../../net/live.js";
import { untilAnswered } from "../../../net/retry.js";
import { redraw } from "../../../ui/draw.js";

const HOW = { patienceMs: 1500, tries: 3 };
/** @type {string | undefined} */
let wanted;
let sending = false;
// The place that is marked here, and the one that the server named last.
let [marked, heard] = ["", ""];
let pushesWhenSent = 0;

/** A call goes by its kind and worms, as others may be put in before it.
 * @param {View} view @param {Call | undefined} call */
const placeOf = ({ step }, call) => (call ? [step, call.kind, call.worms].join() : "");

/** One request at a time, so that the last tap is the last to arrive. A failure is not reported:
 * the projector then goes on by itself, and the referee has a race to see to.
 * @param {View} view @param {number} call */
export async function pointAt(view, call) {
  [marked, pushesWhenSent] = [placeOf(view, view.calls[call]), live.pushes];
  wanted = JSON.stringify({ step: view.step, call });
  redraw();
  if (sending) return;
  sending = true;
  while (wanted) {
    const body = wanted;
    wanted = undefined;
    await untilAnswered("point", body, HOW).catch(() => {});
  }
  sending = false;
}

/** The index of the marked call, or -1. A server that does not know of the mark is told again.
 * @param {View} view */
export function markedCall(view) {
  const named = placeOf(view, view.calls[view.pointed ?? -1]);
  if (named && named !== heard && !sending) marked = named;
  heard = named;
  const index = view.calls.findIndex((call) => placeOf(view, call) === marked);
  if (index >= 0 && !named && live.pushes !== pushesWhenSent) pointAt(view, index);
  return index;
}
