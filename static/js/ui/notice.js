// Over the page: the latest refusal, and that a command has no answer yet.
import { html, redraw } from "./draw.js";
import { t } from "./words.js";

const SECONDS = 8;
let message = "";
let timer = 0;
let unconfirmed = false;

/** @param {string} text */
export function tell(text) {
  message = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => tell(""), SECONDS * 1000);
  redraw();
}

/** @param {boolean} shown */
export function showUnconfirmed(shown) {
  unconfirmed = shown;
  redraw();
}

export const notice = () =>
  html`<div class="notice" role="alert">${message && html`<p>${message}</p>`}${
    unconfirmed ? html`<p class="unconfirmed">${t("unconfirmed")}</p>` : ""
  }</div>`;
