const BUZZ_MS = [200, 100, 200];
let last = "";

/** Buzzes once for an occasion, however often that is drawn.
 * @param {string} occasion @param {boolean} wanted */
export function buzz(occasion, wanted) {
  if (wanted && occasion !== last) navigator.vibrate?.(BUZZ_MS);
  last = occasion;
}
