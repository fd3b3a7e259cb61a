// Which part of the table is on the screen. On an upright screen the course runs upwards.
import { roomOf } from "./draft.js";
import { apart, bearing, between, plus, towards } from "./spots.js";

/** @typedef {{left: number, right: number, top: number}} Cover Lies along the lower edge. */

const MARGIN = 2;
// From a segment's middle to anything that lies on the table.
const CLEARANCE = 1;
// With the margin, this keeps the arrows in front of the goal in the picture.
const SIGN_DEPTH = 1.5;
// It zooms in no further than this many segments along the screen's longer side.
const LEAST_SPAN = 19;
// A worm that is smaller than this many pixels is zoomed in on, to be steered.
const STEERABLE_PX = 26;

const upright = () => innerHeight > innerWidth;

/** @param {Spot} spot */
export const onScreen = (spot) => (upright() ? [spot[1], -spot[0]] : spot);

/** @param {Spot} spot */
export const onTable = (spot) => (upright() ? [-spot[1], spot[0]] : spot);

/** @param {Spot} middle @param {number} reach */
const around = (middle, reach) => [plus(middle, [1, 1], reach), plus(middle, [1, 1], -reach)];

/** @param {Spot[]} spots @param {Spot} size */
function centred(spots, size) {
  const [low, high] = [Math.min, Math.max].map((pick) =>
    [0, 1].map((axis) => pick(...spots.map((spot) => onScreen(spot)[axis]))),
  );
  const fits = [0, 1].map((axis) => size[axis] / (high[axis] - low[axis] + 2 * MARGIN));
  return [...between(low, high, 0.5), Math.min(...fits, Math.max(...size) / LEAST_SPAN)];
}

/** Where a cover would hide a spot, the picture keeps above the covers.
 * @param {Spot[]} spots @param {Spot} size @param {Cover[]} covers */
function fitted(spots, size, covers) {
  const whole = centred(spots, size);
  const [zoom, reach] = [whole[2], CLEARANCE * whole[2]];
  const places = spots.map((spot) =>
    plus(plus([0, 0], size, 0.5), plus(onScreen(spot), whole, -1), zoom),
  );
  const hides = (/** @type {Cover} */ { left, right, top }) =>
    places.some(([x, y]) => x + reach > left && x - reach < right && y + reach > top);
  if (!covers.some(hides)) return whole;
  const free = Math.min(...covers.map(({ top }) => top));
  const [x, y, smaller] = centred(spots, [size[0], free]);
  return [x, y + (size[1] - free) / 2 / smaller, smaller];
}

/** What a player must reach. It does not change during a drag, or the table would slide away.
 * @param {MoveDraft} draft */
function workArea(draft) {
  const { posts } = draft.view.floor;
  const width = apart(posts[0], posts[1]);
  if (draft.tool === "swing") return posts.flatMap((post) => around(post, width - 1));
  const { body, most } = roomOf(draft, draft.tool === "squirm");
  const goal = between(posts[0], posts[1], 0.5);
  const ahead = towards(body[0], bearing(body[0], goal), most * 0.3);
  return [...around(ahead, most * 0.7), ...(apart(body[0], goal) < most + width ? posts : [])];
}

/** The middle of the picture, and the pixels for one segment.
 * @param {Pieces} pieces @param {MoveDraft | undefined} draft @param {Spot} size In pixels.
 * @param {Cover[]} covers */
export function framing({ worms, posts }, draft, size, covers) {
  const entry = bearing(posts[0], posts[1]) + Math.PI / 2;
  const sign = towards(between(posts[0], posts[1], 0.5), entry, SIGN_DEPTH);
  const all = [...Object.values(worms).flat(), ...posts, sign];
  if (!draft) return fitted(all, size, covers);
  const whole = fitted([...all, ...workArea(draft)], size, covers);
  return whole[2] < STEERABLE_PX && draft.tool !== "swing"
    ? fitted(workArea(draft), size, covers)
    : whole;
}
