// Arithmetic on places of the table.

/** @type {(a: Spot, b: Spot, times?: number) => Spot} */
export const plus = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times];

/** @type {(a: Spot, b: Spot) => number} */
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(from: Spot, to: Spot, share: number) => Spot} */
export const between = (from, to, share) => plus(from, plus(to, from, -1), share);

/** In radians, clockwise from above.
 * @type {(from: Spot, to: Spot) => number} */
export const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** @type {(from: Spot, angle: number, far?: number) => Spot} */
export const towards = (from, angle, far = 1) =>
  plus(from, [Math.cos(angle), Math.sin(angle)], far);

export const DEGREE = Math.PI / 180;

/** The same turn, the shorter way round.
 * @param {number} angle */
export const shorter = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** @template T
 * @param {T[]} options @param {(option: T) => number} cost
 * @returns {T | undefined} */
export const least = (options, cost) => [...options].sort((a, b) => cost(a) - cost(b))[0];

/** A worm, head first, after these steps.
 * @type {(body: Spot[], path: Spot[], length?: number) => Spot[]} */
export const advanced = (body, path, length = body.length) =>
  [...[...path].reverse(), ...body].slice(0, length);

/** @type {(pieces: Pieces, worm: string, body: Spot[]) => Pieces} */
export const withWorm = (pieces, worm, body) => ({
  worms: { ...pieces.worms, [worm]: body },
  posts: pieces.posts,
});

/** The posts after one has gone round the other.
 * @type {(posts: Spot[], pivot: number, angle: number) => Spot[]} */
export function turned(posts, pivot, angle) {
  const [fixed, free] = [posts[pivot], posts[1 - pivot]];
  const moved = towards(fixed, bearing(fixed, free) + angle, apart(fixed, free));
  return pivot ? [moved, fixed] : [fixed, moved];
}
