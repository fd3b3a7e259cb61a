import { html } from "../../../ui/draw.js";

/** What few people need, one tap further down.
 * @param {string} label @param {Shown} content */
export const folded = (label, content) =>
  html`<details class="folded"><summary>${label}</summary><div class="options">${content}</div></details>`;
