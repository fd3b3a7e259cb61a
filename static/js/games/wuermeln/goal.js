import { svg } from "../../ui/draw.js";

export const GOAL_WIDTH = 100;

/** The goal from above, 100 wide around the origin and entered from the left. */
export const posts = () => svg`
  <g stroke="var(--ink)" stroke-width="3" stroke-linejoin="round">
    <rect x="-6" y="-50" width="12" height="100" fill="#fff" />
    <path d="M-3-50v100" stroke-width="6" stroke-dasharray="6.25" />
    <path d="M3-50v100" stroke-width="6" stroke-dasharray="6.25" stroke-dashoffset="6.25" />
    <circle cy="-50" r="11" fill="var(--pink)" />
    <circle cy="50" r="11" fill="var(--pink)" />
    <path d="M-46-6h18v-10l17 16l-17 16v-10h-18z" fill="var(--sun)" />
  </g>`;
