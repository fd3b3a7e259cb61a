// Where a drag would lay the segments. It keeps clear of what the server would refuse.
import { advanced, apart, bearing, least, plus, towards } from "./spots.js";

// Pieces that touch are 1 apart. The server allows a little less than this.
const CLEAR = 0.997;
// A finger nearer to the head than this asks for no further step.
const SLACK = 0.6;

/** A worm's room to move. A squirm starts from a body of only the tail.
 * @typedef {{body: Spot[], length: number, most: number, others: Spot[], posts: Spot[]}} Room */

/** @param {Spot} spot @param {Spot[]} pieces */
export const isFree = (spot, pieces) => pieces.every((piece) => apart(spot, piece) >= CLEAR);

/** Whether a place is on the line from start to end, or to the right of it.
 * @type {(start: Spot, end: Spot, place: Spot) => boolean} */
function onRight(start, end, place) {
  const [line, offset] = [plus(end, start, -1), plus(place, start, -1)];
  return line[0] * offset[1] >= line[1] * offset[0];
}

/** 1 for a step between the posts from the entry side, -1 for one the other way, else 0.
 * It is the judge's `crossing` in board/geometry.py, line for line.
 * @param {Spot} before @param {Spot} after @param {Spot[]} posts */
export function crossing(before, after, [left, right]) {
  const entering = onRight(left, right, before);
  if (entering === onRight(left, right, after)) return 0;
  if (onRight(before, after, left) === onRight(before, after, right)) return 0;
  return entering ? 1 : -1;
}

/** @param {Room} room @param {Spot[]} path */
const tipOf = (room, path) => path[path.length - 1] ?? room.body[0];

/** @param {Room} room @param {Spot[]} path */
export const entersGoal = (room, path) =>
  path.length > 0 && crossing(tipOf(room, path.slice(0, -1)), tipOf(room, path), room.posts) > 0;

/** The free step that ends nearest to the aim: straight at it, or touching what is in the way.
 * @param {Room} room @param {Spot[]} path @param {Spot} aim */
function step(room, path, aim) {
  const [head, ...rest] = advanced(room.body, path, room.length - 1);
  const near = [...room.others, ...room.posts, ...rest].filter((piece) => apart(piece, head) < 2);
  const touching = near.flatMap((piece) =>
    [1, -1].map((side) => bearing(head, piece) + side * Math.acos(apart(piece, head) / 2)),
  );
  const squirming = room.body.length < room.length;
  const free = [bearing(head, aim), ...touching]
    .map((angle) => towards(head, angle).map((part) => Math.round(part * 1000) / 1000))
    .filter((spot) => isFree(spot, near) && !(squirming && crossing(head, spot, room.posts)));
  return least(free, (spot) => apart(spot, aim));
}

/** @param {Room} room @param {Spot[]} start @param {Spot} aim */
function reach(room, start, aim) {
  const path = [...start];
  while (path.length < room.most && !entersGoal(room, path)) {
    const left = apart(tipOf(room, path), aim);
    const next = left > SLACK && step(room, path, aim);
    if (!next || apart(next, aim) >= left) break;
    path.push(next);
  }
  return path;
}

/** The path after the finger has moved. It keeps the curves that were drawn, shortens when the
 * finger goes back along it, and is pulled straight when the finger is far beyond its reach.
 * @param {Room} room @param {Spot[]} path @param {Spot} finger */
export function follow(room, path, finger) {
  const chain = [room.body[0], ...path];
  const nearest = least([...chain.keys()], (index) => apart(chain[index], finger)) ?? 0;
  const drawn = reach(room, path.slice(0, Math.max(0, nearest - 1)), finger);
  const beyond = apart(tipOf(room, drawn), finger);
  const kept = Math.max(0, drawn.length - Math.floor(beyond) + 1);
  const pulled = reach(room, drawn.slice(0, kept), finger);
  return apart(tipOf(room, pulled), finger) < beyond - 0.2 ? pulled : drawn;
}

/** Lays the rest of a squirm straight on. Gives the worm, if there is room for all of it.
 * @param {Room} room @param {Spot[]} bend */
export function straightenedOut(room, bend) {
  const path = [...bend];
  while (path.length && path.length < room.most) {
    const [head, neck] = advanced(room.body, path, 2);
    const next = step(room, path, plus(head, plus(head, neck, -1), room.most));
    if (!next) return undefined;
    path.push(next);
  }
  return path.length ? advanced(room.body, path, room.length) : undefined;
}
