// A player's phone: the whole table, and their own buttons under it.

import { buzz } from "../../screens/phone/buzz.js";
import { html } from "../../ui/draw.js";
import { ownStep } from "../../ui/step.js";
import { controls } from "./controls.js";
import { showing } from "./playback.js";
import { table } from "./table.js";

/** @param {BoardView} view */
export function screen(view) {
  const now = controls(view);
  const asked = view.may.some((type) => type !== "bid");
  if (!showing(view)) buzz([ownStep(view), view.laid.length].join(), asked);
  return html`<main class="board-phone">
    ${table(view, now)}
    <div class="board-hand">
      ${now.tools}${now.main.map(({ label, act }) => html`<button class="go" @click=${act}>${label}</button>`)}
    </div>
  </main>`;
}
