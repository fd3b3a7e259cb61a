// Entering which post stays and how far the other goes, on the head's phone or the tablet.

import { html, redraw, scoped, set, svg } from "../../ui/draw.js";
import { ownStep } from "../../ui/step.js";
import { t } from "../../ui/words.js";
import { GOAL_WIDTH, posts } from "./goal.js";

const STEP_DEGREES = 15;
const SIDES = /** @type {const} */ (["left", "right"]);
const drafts = scoped(() => /** @type {Partial<Swing>} */ ({}));

/** Turned, so that the worm comes from the bottom as its head sees the goal.
 * @param {Swing} swing */
export function swingPicture({ pivot, degrees }) {
  const at = ((pivot === "left" ? -1 : 1) * GOAL_WIDTH) / 2;
  return html`<svg viewBox="-170 -116 340 232" aria-hidden="true">${svg`<g transform="rotate(-90)">
    <circle cy=${at} r=${GOAL_WIDTH} fill="none" stroke="var(--faint)" stroke-width="2" stroke-dasharray="4 6" />
    <g opacity=".25">${posts()}</g>
    <g transform="rotate(${degrees} 0 ${at})">${posts()}</g>
    <circle cy=${at} r="5" fill="var(--ink)" />
  </g>`}</svg>`;
}

/** @param {WuermelnView} view
 * @param {(swing: Swing) => unknown} order */
export function swingControl(view, order) {
  const draft = drafts(ownStep(view));
  /** @type {Swing} */
  const swing = { pivot: "left", degrees: 0, ...view.swing, ...draft };
  const { pivot, degrees } = swing;
  /** @param {Event & {target: HTMLInputElement}} event */
  const slide = ({ target }) => {
    draft.degrees = target.valueAsNumber;
    redraw();
  };
  const way = degrees ? (degrees > 0 ? "clockwise" : "anticlockwise") : "none";
  const amount = t(`swing.${way}`, { degrees: Math.abs(degrees) });
  return html`<div class="swing stack">
    ${swingPicture(swing)}
    <div class="pair">${SIDES.map(
      (side) =>
        html`<button aria-pressed=${side === pivot} @click=${set(draft, { pivot: side })}>${t(`swing.${side}`)}</button>`,
    )}</div>
    <label class="field">${amount}
      <input type="range" min="-180" max="180" step=${STEP_DEGREES} .value=${String(degrees)} @input=${slide}>
    </label>
    <button class="go" @click=${() => order(swing)}>${t("swing.order")}</button>
  </div>`;
}
