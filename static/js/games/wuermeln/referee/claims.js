// What the goal judge says is through. One tap names the winner, and until then nothing happens.
import { claim } from "../../../net/claims.js";
import { send } from "../../../net/commands.js";
import { buzz } from "../../../screens/phone/buzz.js";
import { afterDraw, html, scoped } from "../../../ui/draw.js";
import { paint, shape, word } from "../../../ui/identity.js";
import { rest } from "../../../ui/taps.js";
import { t } from "../../../ui/words.js";

const shown = scoped(() => ({ rested: false }));

/** @param {string} step @param {string} worm */
function row(step, worm) {
  const names = { worm: word(worm) };
  return html`<div class="claim" .style=${paint(worm)}>
    <p><small>${t("claim.from")}</small> <b>${shape(worm)} ${t("claim.through", names)}</b></p>
    <button @click=${() => claim(step, worm, false)}>${t("claim.no")}</button>
    <button class="go" @click=${() => send("win", { worm })}>${t("claim.yes", names)}</button>
  </div>`;
}

/** @param {View} view */
export function claimsOfJudge({ step, claims = [] }) {
  const occasion = [step, ...claims].join();
  const state = shown(occasion);
  buzz(occasion, claims.length > 0);
  // A claim may appear just where the referee is about to tap.
  if (!state.rested) afterDraw(() => document.querySelectorAll(".claim button").forEach(rest));
  state.rested = true;
  return html`<div class="claims" role="alert">${claims.map((worm) => row(step, worm))}</div>`;
}
