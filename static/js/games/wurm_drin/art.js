// The four worms, the die and a few signs. The scenery is in css/wurm_drin/art/.
import { html, nothing, svg } from "../../ui/draw.js";
import { paint } from "../../ui/identity.js";

/** What tells the worms apart without colour, on a head in a 100 × 100 box.
 * @type {Record<string, Shown>} */
const LOOKS = {
  gritty: svg`
    <path fill="none" d="M50 27V15" />
    <path fill="var(--leaf)" stroke-width="3" d="M50 17Q48 1 28 4Q32 21 50 17ZM50 17Q56 2 74 8Q68 23 50 17Z" />
    <path fill="#fff" stroke-width="2.5" d="M48 79v7h9v-7" />
    <path stroke="#9a5a14" stroke-width="3" d="M23 69v.1M29 73v.1M23 76v.1M78 69v.1M74 74v.1" />`,
  toni: svg`
    <circle cx="50" cy="10" r="7.5" fill="var(--sun)" stroke-width="3.5" />
    <path fill="#fff" d="M18 44Q20 15 50 15T82 44Q50 33 18 44Z" />
    <path fill="#12756f" stroke="none" d="M29 23l9-5l-4 21l-10 2zM45 16h10l1 22H44zM62 18l9 5l5 18l-10-2z" />
    <path fill="none" d="M18 44Q20 15 50 15T82 44Q50 33 18 44Z" />`,
  rudy: svg`
    <path fill="#c2182b" d="M17 45Q16 14 48 14Q74 14 79 34Q96 33 97 43Q56 36 17 45Z" />
    <path fill="none" stroke-width="3" d="M79 34Q62 33 52 39M48 14v-4" />
    <circle cx="42" cy="28" r="5" fill="#fff" stroke="none" />
    <path fill="#7a1020" stroke-width="3" d="M39 74q13 4 26-1q-3 14-13 14t-13-13z" />`,
  silver: svg`
    <path fill="#b06be0" stroke-width="3.5" d="M50 24Q34 0 20 10Q14 34 50 27Q86 34 80 10Q66 0 50 24Z" />
    <circle cx="50" cy="25" r="6.5" fill="var(--pink)" stroke-width="3.5" />
    <path fill="none" stroke-width="2.5" d="M30 52l-6-3M33 48l-4-5M74 52l6-3M71 48l4-5" />
    <g fill="#fff" stroke-width="2.5">${[30, 40, 50, 60, 70].map(
      (x) => svg`<circle cx=${x} cy=${94 - (x - 50) ** 2 / 70} r="4.5" />`,
    )}</g>`,
};

const CROWN = svg`<path fill="#ffc914" d="M26 30L20 -2L37 12L50 -10L63 12L80 -2L74 30Q50 22 26 30Z" />
  <circle cx="50" cy="15" r="4" fill="var(--berry)" stroke-width="2.5" />`;

/** @param {string} worm @param {boolean} crowned */
const face = (worm, crowned) => svg`
  <circle class="drin-skin" cx="50" cy="60" r="35" />
  <path stroke="#ff5c8a" stroke-opacity=".4" stroke-width="11" d="M26 72h2M75 72h2" />
  <g class="drin-eyes" fill="#fff">
    <circle cx="39" cy="57" r="10" stroke-width="3" />
    <circle cx="65" cy="57" r="10" stroke-width="3" />
    <path stroke-width="10" d="M41 58v.1M67 58v.1" />
    <path stroke="#fff" stroke-width="3" d="M43 56v.1M69 56v.1" />
  </g>
  <path fill="none" stroke-width="3.5" d="M40 74q12 10 24 0" />
  ${LOOKS[worm]}
  ${crowned ? svg`<g transform="rotate(-8 50 60) translate(50 34) scale(1.15) translate(-50 -30)">${CROWN}</g>` : nothing}`;

/** @param {string} worm */
export const head = (worm, crowned = false) =>
  html`<svg class="drin-art drin-head" viewBox="0 0 100 100" .style=${paint(worm)} aria-hidden="true">${face(worm, crowned)}</svg>`;

const WRIGGLE = "M20 102c20 0 20-32 42-32s18 36 44 36s34-16 42-34";

/** @param {string} worm */
export const wholeWorm = (worm, crowned = false) =>
  html`<svg class="drin-art drin-worm" viewBox="0 -16 204 144" .style=${paint(worm)} aria-hidden="true">
    <g fill="none">
      <path stroke-width="36" d=${WRIGGLE} />
      <path class="drin-back" stroke-width="28" d=${WRIGGLE} />
      <path stroke-opacity=".25" stroke-width="28" stroke-linecap="butt" stroke-dasharray="3 17" d=${WRIGGLE} />
    </g>
    <g transform="translate(104 0)">${face(worm, crowned)}</g>
  </svg>`;

/** The die before it is rolled. */
export const cube = () =>
  html`<svg class="drin-art drin-cube" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="#fff" d="M45 5q5-3 10 0l33 18q4 2 4 7v40q0 5-4 7L55 95q-5 3-10 0L12 77q-4-2-4-7V30q0-5 4-7z" />
    <path fill="none" stroke-width="3" d="M11 27L50 48L89 27M50 48V95" />
    <g stroke-width="2.5">
      <ellipse class="drin-red" cx="50" cy="26" rx="19" ry="11" />
      <ellipse class="drin-blue" cx="29" cy="60" rx="11" ry="17" transform="rotate(-26 29 60)" />
      <ellipse class="drin-yellow" cx="71" cy="60" rx="11" ry="17" transform="rotate(26 71 60)" />
    </g>
  </svg>`;

/** Shows someone who cannot read where to tap. */
export const finger = () =>
  html`<svg class="drin-art drin-finger" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="#fff" d="M34 58V14a8 8 0 0 1 16 0V40q12-6 14 4q11-4 13 6q11-2 11 10q0 22-10 34H42Q26 80 15 62q6-12 19 2z" />
    <path fill="none" stroke-width="3" d="M50 40v12M64 44v10M77 50v8" />
  </svg>`;

export const rosette = () =>
  html`<svg class="drin-art drin-rosette" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="#ffc914" stroke-width="7" d="M50 5L64 34L96 38L73 61L79 93L50 78L21 93L27 61L4 38L36 34Z" />
  </svg>`;
