// Keeps the screen on. Browsers allow that only over HTTPS, and let go whenever the page is hidden.
import { inPocket } from "./edition.js";

/** @type {WakeLockSentinel | undefined} */
let held;
let [wanted, asking] = [false, false];

async function update() {
  if (asking) return;
  if (wanted && !document.hidden && (!held || held.released)) {
    asking = true;
    // Refused on a low battery, and in Safari until the first tap.
    held = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
  }
  if (!wanted && held && !held.released) held.release();
}

document.addEventListener("visibilitychange", update);
addEventListener("pointerup", update);

/** The pocket edition always stays awake, as its desk stops when the tablet sleeps.
 * @param {boolean} needed */
export function stayAwake(needed) {
  if ((needed || inPocket) === wanted) return;
  wanted = !wanted;
  update();
}
