// The lawn, the goal and the worms. Each is drawn upright, wherever the course runs.
import { nothing, svg } from "../../ui/draw.js";
import { outline, paint } from "../../ui/identity.js";
import { onScreen } from "./camera.js";
import { apart, bearing, between, DEGREE, towards } from "./spots.js";

const FAR = 400;
const CONFETTI = 36;

/** @param {Spot} spot @param {Spot} [facing] */
export function at(spot, facing) {
  const [x, y] = onScreen(spot);
  const angle = facing ? bearing([x, y], onScreen(facing)) / DEGREE : 0;
  return `translate(${x.toFixed(3)} ${y.toFixed(3)}) rotate(${angle.toFixed(1)})`;
}

/** @param {number} x @param {number} y @param {number} size */
const daisy = (
  x,
  y,
  size,
) => svg`<g transform="translate(${x} ${y}) scale(${size}) rotate(${x * 40})">
  <path class="board-petals" d="M0-1V1M-.87-.5L.87.5M-.87.5L.87-.5" /><circle class="board-pollen" r=".42" /></g>`;

/** @param {number} x @param {number} y */
const clover = (x, y) =>
  svg`<path class="board-clover" d="M${x} ${y}l.15 0M${x} ${y}l-.08 .13M${x} ${y}l-.08 -.13" />`;

export const lawn = () => svg`
  <defs>
    <radialGradient id="board-dome" cx=".36" cy=".3" r=".75">
      <stop offset="0" stop-color="#fff" stop-opacity=".75" />
      <stop offset=".32" stop-color="#fff" stop-opacity=".08" />
      <stop offset=".62" stop-opacity="0" />
      <stop offset="1" stop-opacity=".38" />
    </radialGradient>
    <pattern id="board-lawn" width="21" height="17" y="-8.5" patternUnits="userSpaceOnUse">
      <path class="board-mown" d="M0 0h3.5v17h-3.5zM7 0h3.5v17h-3.5zM14 0h3.5v17h-3.5z" />
      ${[daisy(2.2, 1.6, 0.24), daisy(3.1, 2.3, 0.17), daisy(12.4, 15, 0.24), daisy(17.8, 2.6, 0.2), daisy(5.6, 15.4, 0.18)]}
      ${[clover(5, 5.4), clover(9, 2.8), clover(11.4, 9.6), clover(15, 5.7), clover(18.6, 13.4), clover(8, 13), clover(1.6, 11.5)]}
    </pattern>
  </defs>
  <g transform=${at([0, 0], [1, 0])}>
    <rect x=${-FAR} y=${-FAR} width=${2 * FAR} height=${2 * FAR} fill="url(#board-lawn)" />
    <path class="board-start" d="M0-6V6" />
  </g>`;

/** The finishing line, and the arrows on the side from which a worm must enter.
 * @param {Spot[]} posts */
export function goalLine([left, right]) {
  const [middle, half] = [between(left, right, 0.5), apart(left, right) / 2];
  const inwards = towards(middle, bearing(left, right) - Math.PI / 2);
  return svg`<g transform=${at(middle, inwards)}>
    <path class="board-mat" d="M0 ${-half}L-2.3 ${0.5 - half}Q-3 0 -2.3 ${half - 0.5}L0 ${half}z" />
    <path class="board-arrows" d="M-2.1 -.7l.55 .7l-.55 .7M-1.3 -.7l.55 .7l-.55 .7" />
    <path class="board-tape" d="M0 ${-half}V${half}" />
    <path class="board-checks" d="M-.125 ${-half}V${half}M.125 ${0.25 - half}V${half}" />
  </g>`;
}

/** @param {Spot} spot */
export const post = (spot) => svg`<g class="board-post" transform=${at(spot)}>
  <circle class="board-shadow" cx=".1" cy=".16" r=".52" />
  <circle class="board-piece" r=".47" /><circle r=".47" fill="url(#board-dome)" />
  <path class="board-flag" d="M0 0V-1.5l1 .36l-1 .36" />
</g>`;

/** @param {string} mood */
const face = (mood) => svg`<g class="board-face is-${mood}">
  ${[-1, 1].map(
    (side) => svg`<g transform="translate(.1 ${side * 0.26})"><circle class="board-eye" r=".26" />
      ${
        mood === "dazed"
          ? svg`<path d="M-.09-.09L.09.09M-.09.09L.09-.09" />`
          : mood === "glad"
            ? svg`<path d="M-.05-.11Q.14 0 -.05.11" />`
            : svg`<circle class="board-pupil" cx=".08" r=".13" />`
      }</g>`,
  )}</g>`;

/** @param {Spot[]} body */
export const shadow = (body) =>
  svg`<path class="board-trail" transform="translate(.1 .16)" d="M${body.map(onScreen).join("L")}" />`;

/** @param {string} colour @param {Spot[]} body @param {string} mood */
export function worm(colour, body, mood) {
  const [head, neck] = body;
  const segments = body.map(
    (spot, index) => svg`<g transform=${at(spot)}>
      <circle class="board-piece" r=".48" />
      ${index % 2 ? svg`<path class="board-mark" transform="translate(-.23 -.23) scale(.0046)" d=${outline(colour)} />` : nothing}
      <circle r=".46" fill="url(#board-dome)" />
    </g>`,
  );
  return svg`<g class="board-worm is-${mood}" data-worm=${colour} .style=${paint(colour)}>
    ${segments}<g transform=${at(head, between(neck, head, 2))}>${face(mood)}</g>
  </g>`;
}

/** A bid or a count, just ahead of a worm.
 * @param {string} colour @param {Spot[]} body @param {string} text @param {string} [fate] */
export const bubble = (colour, [head, neck], text, fate = "") =>
  svg`<g transform=${at(towards(head, bearing(neck, head), 1.55))} .style=${paint(colour)}>
    <g class="board-bubble ${fate}">
      <rect x="-.8" y="-.8" width="1.6" height="1.6" rx=".4" /><text y=".44">${text}</text>
      ${fate ? svg`<path d="M-.7.7L.7-.7" />` : nothing}
    </g></g>`;

/** The golden ratio scatters it without randomness.
 * @param {Spot} spot @param {string[]} colours */
export const confetti = (spot, colours) =>
  svg`<g class="board-confetti" transform=${at(spot)}>${Array.from(
    { length: CONFETTI },
    (_, index) =>
      svg`<g transform="rotate(${index * 137.5}) scale(${0.7 + ((index * 0.618) % 1) * 0.6})">
        <rect width=".42" height=".22" .style="${paint(colours[index % colours.length])}animation-delay:${index * 45}ms" /></g>`,
  )}</g>`;
