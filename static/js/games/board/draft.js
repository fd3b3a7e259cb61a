// The move that a player is trying out, until it is confirmed.
import { send } from "../../net/commands.js";
import { live } from "../../net/live.js";
import { redraw, scoped, set } from "../../ui/draw.js";
import { ownStep } from "../../ui/step.js";
import { passOver } from "./playback.js";
import { entersGoal, follow, isFree, straightenedOut } from "./preview.js";
import { advanced, DEGREE, turned, withWorm } from "./spots.js";

/** @type {Swing["pivot"][]} */
export const SIDES = ["left", "right"];
const kept = scoped(() => /** @type {{draft?: MoveDraft, takenOver?: boolean}} */ ({}));
/** @param {BoardView} view */
const thisGo = (view) => kept([view.race, ownStep(view), view.laid.length].join());

/** Whether the shared device leaves this go to the player's phone, which is connected.
 * @param {BoardView} view @param {string} worm */
export function leftToPhone(view, worm) {
  const { draft, takenOver } = thisGo(view);
  if (view.role !== "referee" || takenOver || (draft && isBegun(draft))) return false;
  return Boolean(live.beat?.devices?.[`team:${view.teams[worm].id}`]);
}

/** @param {BoardView} view */
export const takeOver = (view) => set(thisGo(view), { takenOver: true });

/** The draft, if it is this device's go to move.
 * @param {BoardView} view */
export function draftFor(view) {
  const holder = thisGo(view);
  const move = view.order.find(({ worm }) => worm === view.floor.to_move);
  if (!move || !view.shortest || leftToPhone(view, move.worm)) return undefined;
  holder.draft ??= {
    view,
    worm: move.worm,
    number: move.number,
    tool: "steer",
    bend: [],
    path: [],
  };
  return holder.draft;
}

/** @param {MoveDraft} draft @param {boolean} [squirming]
 * @returns {import("./preview.js").Room} */
export function roomOf({ view, worm, number, squirm }, squirming = false) {
  const { [worm]: body, ...others } = /** @type {Pieces} */ (view.floor).worms;
  return {
    body: squirming ? body.slice(-1) : (squirm ?? body),
    length: body.length,
    most: squirming ? body.length - 1 : number,
    others: Object.values(others).flat(),
    posts: view.floor.posts,
  };
}

/** The table as the draft would leave it.
 * @param {MoveDraft} draft
 * @returns {Pieces} */
export function drafted(draft) {
  const { view, worm, path, swing } = draft;
  const { worms, posts } = withWorm(view.floor, worm, advanced(roomOf(draft).body, path));
  if (!swing) return { worms, posts };
  return { worms, posts: turned(posts, SIDES.indexOf(swing.pivot), swing.degrees * DEGREE) };
}

/** @param {MoveDraft} draft */
export const isBegun = ({ path, squirm, swing }) => Boolean(path.length || squirm || swing);

/** @param {MoveDraft} draft */
export const wins = (draft) => entersGoal(roomOf(draft), draft.path);

/** @param {MoveDraft} draft */
export const maySwing = (draft) => draft.view.lone_x === draft.worm && !wins(draft);

/** @param {MoveDraft} draft @param {Partial<MoveDraft>} changes */
export function change(draft, changes) {
  Object.assign(draft, changes);
  redraw();
}

/** @param {MoveDraft} draft @param {MoveDraft["tool"]} tool */
export const useTool = (draft, tool) => change(draft, { tool, cursor: undefined });

/** @param {MoveDraft} draft */
export function startAgain(draft) {
  change(draft, { bend: [], squirm: undefined, path: [], swing: undefined });
  useTool(draft, "steer");
}

/** @param {MoveDraft} draft */
export function takeShortest(draft) {
  const { path = [], squirm } = draft.view.shortest ?? {};
  startAgain(draft);
  change(draft, { path, squirm: squirm ?? undefined });
}

/** Steers or squirms towards a finger.
 * @param {MoveDraft} draft @param {Spot} finger @param {boolean} [afresh] */
export function pull(draft, finger, afresh = false) {
  if (draft.tool === "steer") {
    const path = follow(roomOf(draft), afresh ? [] : draft.path, finger);
    return change(draft, { path, swing: undefined });
  }
  const room = roomOf(draft, true);
  const bend = follow(room, afresh ? [] : draft.bend, finger);
  const squirm = straightenedOut(room, bend);
  if (squirm || !bend.length) change(draft, { bend, squirm, path: [], swing: undefined });
}

/** Swings to the nearest angle at which the post has room.
 * @param {MoveDraft} draft @param {number} pivot @param {number} wanted In whole degrees. */
export function swingTo(draft, pivot, wanted) {
  const { worms, posts } = drafted({ ...draft, swing: undefined });
  const segments = Object.values(worms).flat();
  for (let off = 0; off <= 180; off = off > 0 ? -off : 1 - off) {
    const degrees = ((wanted + off + 900) % 360) - 180;
    if (!degrees || isFree(turned(posts, pivot, degrees * DEGREE)[1 - pivot], segments)) {
      return change(draft, { swing: { pivot: SIDES[pivot], degrees } });
    }
  }
}

/** @param {MoveDraft} draft */
export async function confirm({ view, worm, path, squirm, swing }) {
  // The player has already seen this move.
  passOver(view, worm);
  await send("move", { worm, path, squirm, swing: swing?.degrees ? swing : undefined });
}
