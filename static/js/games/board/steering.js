// What a finger, a mouse and the arrow keys do to a draft.
import { change, drafted, pull, roomOf, SIDES, swingTo, takeShortest, useTool } from "./draft.js";
import { apart, bearing, between, DEGREE, plus, shorter, towards } from "./spots.js";

// How near to the end of a path a finger picks it up again.
const GRIP = 1.4;
const [KEY_STEP, KEY_DEGREES] = [0.5, 15];
/** On the screen. @type {Record<string, Spot>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The end of what is being drawn.
 * @param {MoveDraft} draft */
export function handle(draft) {
  const squirming = draft.tool === "squirm";
  const path = squirming ? draft.bend : draft.path;
  return path[path.length - 1] ?? roomOf(draft, squirming).body[0];
}

/** Begins a drag, and gives what its further movement does.
 * @param {MoveDraft} draft @param {Spot} finger
 * @returns {(finger: Spot) => void} */
export function grab(draft, finger) {
  change(draft, { cursor: undefined });
  const { posts } = draft.view.floor;
  if (draft.tool === "swing") {
    const [left, right] = drafted(draft).posts;
    const pivot = Number(apart(finger, left) < apart(finger, right));
    const unswung = bearing(posts[pivot], posts[1 - pivot]);
    return (to) =>
      swingTo(draft, pivot, Math.round(shorter(bearing(posts[pivot], to) - unswung) / DEGREE));
  }
  const gripped = apart(finger, handle(draft)) < GRIP;
  const onGoal = apart(finger, between(posts[0], posts[1], 0.5)) < apart(posts[0], posts[1]) / 2;
  if (draft.tool === "steer" && onGoal && !gripped) {
    takeShortest(draft);
    return () => {};
  }
  pull(draft, finger, !gripped);
  return (to) => pull(draft, to);
}

/** @param {MoveDraft} draft */
export function release(draft) {
  if (draft.tool === "squirm" && draft.squirm) useTool(draft, "steer");
}

/** Moves a cursor as a finger would move. Left and right swing a post, up and down pick the other.
 * @param {MoveDraft} draft @param {Spot} onScreen @param {Spot} onTable The same direction. */
export function nudge(draft, onScreen, onTable) {
  if (draft.tool === "swing") {
    const { pivot = SIDES[0], degrees = 0 } = draft.swing ?? {};
    if (onScreen[1]) swingTo(draft, 1 - SIDES.indexOf(pivot), 0);
    else swingTo(draft, SIDES.indexOf(pivot), degrees + onScreen[0] * KEY_DEGREES);
    return;
  }
  const wanted = plus(draft.cursor ?? handle(draft), onTable, KEY_STEP);
  pull(draft, wanted);
  const tip = handle(draft);
  const cursor = towards(tip, bearing(tip, wanted), Math.min(GRIP, apart(tip, wanted)));
  change(draft, { cursor });
}
