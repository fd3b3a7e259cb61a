// One message at a time, over the page: a refusal, or a command that got no answer.
import { html, redraw } from "./draw.js";

const SECONDS = 8;
let message = "";
let timer = 0;

/** @param {string} text */
export function tell(text) {
  message = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => tell(""), SECONDS * 1000);
  redraw();
}

export const notice = () =>
  html`<div class="notice" role="alert">${message && html`<p>${message}</p>`}</div>`;
