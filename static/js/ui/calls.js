import { html } from "./draw.js";
import { badge, paint } from "./identity.js";
import { said } from "./words.js";

/** A call as text, with its teams' shapes.
 * @param {Call} call @param {Shown} [detail] */
export const callText = ({ worms, text }, detail) =>
  html`${worms.length ? html`<span class="badges">${worms.map(badge)}</span>` : ""}<span>${said(text)} ${detail}</span>`;

/** @param {Call} call */
export const callPaint = ({ worms }) => paint(worms.length === 1 ? worms[0] : undefined);

/** @param {Call[]} calls */
export const callList = (calls) =>
  html`<ol class="calls">${calls.map(
    (call) =>
      html`<li class="call is-${call.kind}" .style=${callPaint(call)}>${callText(call)}</li>`,
  )}</ol>`;

/** The calls for a screen reader. It stays in the page, so that each change is read out.
 * A race that a notice has replaced calls nothing.
 * @param {View} view */
export const callsAloud = ({ calls = [], notice }) =>
  html`<p class="unseen" role="status">${notice ? "" : calls.map((call) => said(call.text)).join(" ")}</p>`;
