// The bar that never scrolls away: undo on the left and the main button on the right.
import { afterDraw, html, nothing, redraw } from "../../../ui/draw.js";
import { rest } from "../../../ui/taps.js";

/** The labels of the actions under way. One may take several requests, and must not start twice.
 * @type {Set<string>} */
const busy = new Set();
let offered = "";

/** @param {Action} action */
async function perform({ label, act }) {
  if (!act || busy.has(label)) return;
  busy.add(label);
  try {
    await act();
  } finally {
    busy.delete(label);
    redraw();
  }
}

/** @param {Action} action @param {number} _index @param {Action[]} all */
function mainButton(action, _index, all) {
  const { label, name, act } = action;
  return html`<button class=${act ? "go" : "idle"} aria-disabled=${!act || busy.has(label)} aria-label=${name ?? nothing}
    aria-keyshortcuts=${all.length > 1 ? label : "N"} @click=${() => perform(action)}>${label}</button>`;
}

/** A phone may change what the main button does just as the referee reaches for it.
 * With `restMs` it also rests after a moment in which it did nothing.
 * @param {Action[]} main @param {number | undefined} restMs */
function restOnChange(main, restMs) {
  const now = main.flatMap(({ label, act }) => (act ? label : [])).join();
  if ((offered || restMs) && now && now !== offered)
    afterDraw(() => document.querySelectorAll(".actions .main button").forEach(rest));
  offered = now;
}

/** @param {Panel} panel @param {Shown} undo @param {View | undefined} race */
export function actions({ main, beside, restMs }, undo, race) {
  restOnChange(race ? main : [], restMs);
  return html`<footer class="actions" data-meaning=${race?.step ?? ""}>
    ${undo}
    <div class="beside">${beside}</div>
    <div class="main" data-rest-ms=${restMs ?? nothing}>${main.map(mainButton)}</div>
  </footer>`;
}
