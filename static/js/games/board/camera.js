// Which part of the table is on the screen. On an upright screen the course runs upwards.
import { roomOf } from "./draft.js";
import { apart, bearing, between, plus, towards } from "./spots.js";

const MARGIN = 2;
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
function fitted(spots, size) {
  const [low, high] = [Math.min, Math.max].map((pick) =>
    [0, 1].map((axis) => pick(...spots.map((spot) => onScreen(spot)[axis]))),
  );
  const fits = [0, 1].map((axis) => size[axis] / (high[axis] - low[axis] + 2 * MARGIN));
  return [...between(low, high, 0.5), Math.min(...fits, Math.max(...size) / LEAST_SPAN)];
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
 * @param {Pieces} pieces @param {MoveDraft | undefined} draft @param {Spot} size In pixels. */
export function framing({ worms, posts }, draft, size) {
  const entry = bearing(posts[0], posts[1]) + Math.PI / 2;
  const sign = towards(between(posts[0], posts[1], 0.5), entry, SIGN_DEPTH);
  const all = [...Object.values(worms).flat(), ...posts, sign];
  if (!draft) return fitted(all, size);
  const whole = fitted([...all, ...workArea(draft)], size);
  return whole[2] < STEERABLE_PX && draft.tool !== "swing" ? fitted(workArea(draft), size) : whole;
}
