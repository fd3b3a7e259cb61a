import { html } from "../../ui/draw.js";

const PIECES = 48;

/** Falls for as long as it is on the page. The golden ratio scatters it without randomness. */
export const confetti = () =>
  html`<div class="confetti" aria-hidden="true">${Array.from({ length: PIECES }, (_, index) => {
    const scatter = (index * 0.618) % 1;
    return html`<i .style="left:${(100 * index) / PIECES}%;animation-delay:${-6 * scatter}s;animation-duration:${4 + (index % 4)}s"></i>`;
  })}</div>`;
