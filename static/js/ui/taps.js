// The next button often takes the place of the last, so the second half of a double tap must miss.
import { redraw } from "./draw.js";

const SETTLE_MS = 500;
const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [350, 16];
/** Buttons show this as `aria-disabled`, as `disabled` would drop the keyboard's focus. */
export let resting = false;

/** @param {() => unknown} act */
export const once = (act) => async () => {
  if (resting) return;
  resting = true;
  redraw();
  try {
    await Promise.all([act(), new Promise((resume) => setTimeout(resume, SETTLE_MS))]);
  } finally {
    resting = false;
    redraw();
  }
};

/** Guards the whole page against a double tap whose second half finds something else there. */
export function guardTaps() {
  /** @type {MouseEvent | undefined} */
  let last;
  /** @type {Element | null} */
  let lastControl = null;
  /** @param {MouseEvent} tap */
  function check(tap) {
    const control = /** @type {Element} */ (tap.target).closest("button");
    // Safari leaves a field focused when a button is tapped, and so would not save what was typed.
    if (control && document.activeElement instanceof HTMLInputElement)
      document.activeElement.blur();
    if (!tap.detail) return;
    const soon = last && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    const near = last && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_PX;
    if (soon && near && control !== lastControl) tap.stopPropagation();
    else [last, lastControl] = [tap, control];
  }
  addEventListener("click", check, true);
}
