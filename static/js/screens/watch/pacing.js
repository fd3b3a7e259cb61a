import { redrawIn, scoped } from "../../ui/draw.js";

/** Steps through what does not fit the screen at once, from the start whenever `key` changes.
 * @returns {(key: unknown, count: number, ms: number) => number} */
export function pacer() {
  const began = scoped(() => performance.now());
  return (key, count, ms) => {
    const since = began(key);
    const elapsed = performance.now() - since;
    if (count > 1) redrawIn(ms - (elapsed % ms));
    return Math.floor(elapsed / ms) % count;
  };
}
