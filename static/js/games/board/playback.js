// One view can bring a reveal and several moves. They are shown one after another.
import { redraw, redrawIn } from "../../ui/draw.js";
import { advanced, apart, bearing, between, shorter, turned, withWorm } from "./spots.js";

const MS = { reveal: 1500, clash: 900, squirm: 800, move: 450, step: 130, swing: 1300 };
// A phone that has slept through more than this shows the present.
const MOST_BEHIND = 24;

/** @type {WeakMap<BoardView, Happening[]>} */
const scripts = new WeakMap();
const cursor = { race: /** @type {number | null | undefined} */ (undefined), index: 0, began: 0 };
let [playing, replaying, passedOver] = [false, false, ""];

/** The whole game so far.
 * @param {BoardView} view */
function scriptOf(view) {
  const known = scripts.get(view);
  if (known) return known;
  /** @type {Happening[]} */
  const script = [];
  /** @type {Pieces} */
  let now = view.opening;
  for (const row of view.pad) {
    /** @type {(kind: Happening["kind"], after: Pieces, ms: number, more?: object) => void} */
    const add = (kind, after, ms, more) => {
      script.push({ kind, row, before: now, after, ms, ...more });
      now = after;
    };
    add("reveal", now, MS.reveal + (row.clashed || row.void ? MS.clash : 0));
    for (const { worm, path, squirm, posts } of view.laid.filter(({ turn }) => turn === row.turn)) {
      if (squirm) add("squirm", withWorm(now, worm, squirm), MS.squirm, { worm });
      const moved = withWorm(now, worm, advanced(now.worms[worm], path));
      add("move", moved, MS.move + MS.step * Math.max(3, path.length), { worm, path });
      if (posts) add("swing", { worms: now.worms, posts }, MS.swing, { worm });
    }
  }
  scripts.set(view, script);
  return script;
}

/** What is being shown just now and how far it has got, or nothing once the present is reached.
 * @param {BoardView} view */
export function showing(view) {
  const [script, now] = [scriptOf(view), performance.now()];
  const behind = script.length - cursor.index;
  const outdated = replaying ? !view.winner : behind > MOST_BEHIND;
  if (cursor.race !== view.race || behind < 0 || outdated) {
    Object.assign(cursor, { race: view.race, index: script.length });
  }
  if (!playing) cursor.began = now;
  for (; cursor.index < script.length; cursor.index++) {
    const happening = script[cursor.index];
    const seen = passedOver === [view.race, happening.row.turn, happening.worm].join();
    if (seen) continue;
    const left = cursor.began + happening.ms - now;
    if (left > 0) {
      playing = true;
      redrawIn(left);
      return { happening, share: 1 - left / happening.ms };
    }
    cursor.began += happening.ms;
  }
  playing = replaying = false;
  return undefined;
}

/** Leaves out one worm's move of this turn.
 * @param {BoardView} view @param {string} [worm] */
export function passOver(view, worm = "none") {
  passedOver = [view.race, view.turn, worm].join();
}

/** @param {BoardView} view */
export function skip(view) {
  cursor.index = scriptOf(view).length;
  redraw();
}

/** @param {BoardView} view */
export function replay(view) {
  Object.assign(cursor, { race: view.race, index: 0 });
  [playing, replaying, passedOver] = [false, true, ""];
  redraw();
}

/** @param {BoardView} view */
export function endReplay(view) {
  if (replaying) cursor.index = scriptOf(view).length;
}

/** The pieces part of the way through a happening. The end of its time is a pause.
 * @param {Happening} happening @param {number} share
 * @returns {Pieces} */
export function during({ kind, worm = "", path = [], before, after }, share) {
  const done = (1 - Math.cos(Math.PI * Math.min(1, share / 0.85))) / 2;
  if (kind === "swing") {
    const pivot = Number(apart(before.posts[1], after.posts[1]) === 0);
    const [from, to] = [before, after].map(({ posts }) => bearing(posts[0], posts[1]));
    return { worms: after.worms, posts: turned(before.posts, pivot, shorter(to - from) * done) };
  }
  if (kind === "reveal") return after;
  const body = before.worms[worm];
  if (kind === "squirm") {
    const bent = body.map((spot, index) => between(spot, after.worms[worm][index], done));
    return withWorm(after, worm, bent);
  }
  const steps = done * path.length;
  const [from, to] = [Math.floor, Math.ceil].map((to) => advanced(body, path.slice(0, to(steps))));
  const crawling = from.map((spot, index) => between(spot, to[index], steps % 1));
  return withWorm(after, worm, crawling);
}
