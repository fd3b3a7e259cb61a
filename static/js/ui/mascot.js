import { html } from "./draw.js";

/** Our worm. Its hat takes the colour of the team around it. */
export const mascot = () => html`
  <svg class="mascot" viewBox="0 0 260 150" aria-hidden="true">
    <g fill="none" stroke-linecap="round">
      <path stroke="var(--ink)" stroke-width="38" d="M24 122c22 0 24-40 50-40s22 44 52 44s40-8 58-30q12-14 20-22" />
      <path stroke="var(--pink)" stroke-width="29" d="M24 122c22 0 24-40 50-40s22 44 52 44s40-8 58-30q12-14 20-22" />
      <path stroke="#e06d82" stroke-width="29" stroke-linecap="butt" stroke-dasharray="3 21"
        d="M24 122c22 0 24-40 50-40s22 44 52 44s40-8 58-30" />
    </g>
    <g stroke="var(--ink)" stroke-width="4.5" stroke-linejoin="round" stroke-linecap="round">
      <circle cx="212" cy="68" r="32" fill="var(--pink)" />
      <path class="mascot-hat" d="M184 46l8-38l38 4l2 39zM176 45l66 7" />
      <circle cx="204" cy="66" r="8" fill="#fff" stroke-width="3" />
      <circle cx="225" cy="68" r="8" fill="#fff" stroke-width="3" />
      <path d="M206 67v.1M227 69v.1" stroke-width="7" />
      <path d="M202 83q10 10 22 2" fill="none" stroke-width="3.5" />
    </g>
  </svg>`;
