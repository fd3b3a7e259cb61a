// A player's phone: the garden above, and under the thumb the die, the bet or the result.

import { buzz } from "../../screens/phone/buzz.js";
import { html } from "../../ui/draw.js";
import { ownStep } from "../../ui/step.js";
import { t } from "../../ui/words.js";
import { head } from "./art.js";
import { garden } from "./garden.js";
import { hand } from "./hand.js";
import { news, victory } from "./news.js";
import { body, lastRoll, supply } from "./pieces.js";

/** @param {GardenView} view @param {string} worm */
const playing = (view, worm) =>
  html`<div class="drin-latest">${lastRoll(view)}${news(view)}${supply(view)}</div>${hand(view, worm)}`;

/** The garden is too small here for the sections' numbers, so the player's own worm is drawn again.
 * @param {GardenView} view @param {string} winner */
function result(view, winner) {
  const [own] = view.yours ?? [];
  return html`${victory(view, winner, html`<p>${t(own === winner ? "drin.you_won" : "drin.you_lost")}</p>`)}
    <figure class="drin-own">
      <div aria-hidden="true">${head(own)}${body(view, view.pieces?.[own] ?? [])}</div>
      <figcaption>${t("drin.your_worm", { n: view.lengths?.[own] ?? 0 })}</figcaption>
    </figure>`;
}

/** @param {GardenView} view */
export function screen(view) {
  buzz(ownStep(view), view.may.includes("roll"));
  return html`<main class="play drin-phone" tabindex="0">
    ${garden(view)}${view.to_play ? playing(view, view.to_play) : result(view, view.winner ?? "")}
  </main>`;
}
