// Keeps the screen on. A browser lets go of that whenever the page is hidden.

/** @type {WakeLockSentinel | undefined} */
let held;

async function hold() {
  if (document.hidden || (held && !held.released)) return;
  // Refused on a low battery, and in Safari until the first tap.
  held = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

export function keepAwake() {
  document.addEventListener("visibilitychange", hold);
  addEventListener("pointerup", hold);
  hold();
}
