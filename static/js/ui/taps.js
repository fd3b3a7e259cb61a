// The second half of a double tap must miss. So a button rests for a moment when it has been
// tapped, and when it appears or changes where the last tap was. All others stay ready.
//
// A template can mark a button or anything around it with
//   data-repeats    if it is meant to be tapped several times, like a stepper,
//   data-meaning    if what it does can change while its name stays,
//   data-rest-ms    if it should rest for longer.
import { aroundEachDraw, redraw } from "./draw.js";

const REST_MS = 500;
// How far the two halves of a double tap land apart.
const REACH_PX = 20;
const CONTROLS = 'button, [role="button"], a[href], summary, [type="checkbox"]';

/** @typedef {{x: number, y: number, byKey: boolean, shortcut: string | null | undefined}} Tap */
/** @typedef {{meaning: string, offset: string, inReach: boolean}} Sighting */

/** @type {Tap | undefined} */
let lastTap;
/** @type {Map<HTMLElement, Sighting>} */
let sightings = new Map();
/** Each resting button's timer.
 * @type {Map<Element, number>} */
const resting = new Map();
/** What the template had in `aria-disabled`, where a rest is shown in its place.
 * @type {Map<Element, string | null>} */
const replaced = new Map();

/** @param {Element} control @param {string} name */
const marked = (control, name) => control.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);

/** @param {Element} control */
const repeats = (control) => marked(control, "repeats") !== undefined;

/** Makes a button ignore taps for a moment. Call it in `afterDraw`.
 * @param {Element} control */
export function rest(control) {
  const wake = () => {
    resting.delete(control);
    redraw();
  };
  clearTimeout(resting.get(control));
  resting.set(control, setTimeout(wake, Number(marked(control, "rest-ms") ?? REST_MS)));
}

/** @param {HTMLElement} control @param {Tap} tap */
function inReach(control, { x, y, byKey, shortcut }) {
  if (byKey && control === document.activeElement) return true;
  if (shortcut && control.getAttribute("aria-keyshortcuts") === shortcut) return true;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < REACH_PX;
}

/** Every button that can be tapped now. Its offset, unlike its box, does not change by scrolling.
 * @param {Tap} tap */
function survey(tap) {
  const front = document.querySelector("dialog[open]") ?? document;
  const controls = /** @type {HTMLElement[]} */ ([...front.querySelectorAll(CONTROLS)]);
  return new Map(
    controls.map((control) => {
      const name = control.getAttribute("aria-label") ?? control.textContent;
      const meaning = [name, control.getAttribute("aria-checked"), marked(control, "meaning")];
      const offset = `${control.offsetLeft} ${control.offsetTop}`;
      return [control, { meaning: meaning.join(), offset, inReach: inReach(control, tap) }];
    }),
  );
}

/** @param {Tap} tap */
function restWhatHasChanged(tap) {
  const before = sightings;
  sightings = survey(tap);
  for (const [control, now] of sightings) {
    const was = before.get(control);
    if (!now.inReach || (was && repeats(control))) continue;
    const movedIn = !tap.byKey && !was?.inReach && was?.offset !== now.offset;
    if (was?.meaning !== now.meaning || movedIn) rest(control);
  }
}

/** As `aria-disabled`, since `disabled` would drop the keyboard's focus. */
function showRests() {
  if (lastTap) restWhatHasChanged(lastTap);
  for (const control of resting.keys()) {
    replaced.set(control, control.getAttribute("aria-disabled"));
    control.setAttribute("aria-disabled", "true");
  }
}

/** lit-html writes only what has changed, so it must find the page as it left it. */
function hideRests() {
  for (const [control, own] of replaced) {
    if (own === null) control.removeAttribute("aria-disabled");
    else control.setAttribute("aria-disabled", own);
  }
  replaced.clear();
}

/** @param {MouseEvent} click */
function check(click) {
  const control = /** @type {Element} */ (click.target).closest(CONTROLS);
  if (control && resting.has(control)) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  const byKey = !click.detail;
  const box = byKey ? control?.getBoundingClientRect() : undefined;
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [click.x, click.y];
  lastTap = { x, y, byKey, shortcut: byKey ? control?.getAttribute("aria-keyshortcuts") : null };
  sightings = survey(lastTap);
  if (!control) return;
  // Safari leaves a field focused when a button is tapped, and so would not save what was typed.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field !== control) field.blur();
  if (!repeats(control)) rest(control);
}

/** Whoever types has seen the page as it is now.
 * @param {Event} input */
function forgetTaps({ target }) {
  if (/** @type {Element} */ (target).matches(CONTROLS)) return;
  lastTap = undefined;
  for (const timer of resting.values()) clearTimeout(timer);
  resting.clear();
  hideRests();
}

export function guardTaps() {
  aroundEachDraw(hideRests, showRests);
  addEventListener("click", check, true);
  // Shows the tapped button's rest, even if its handler draws nothing.
  addEventListener("click", redraw);
  addEventListener("input", forgetTaps, true);
  addEventListener("keydown", (press) => {
    // Enter clicks again and again while it is held.
    const held = press.repeat && press.key === "Enter";
    if (held && !(press.target instanceof HTMLTextAreaElement)) press.preventDefault();
  });
}
