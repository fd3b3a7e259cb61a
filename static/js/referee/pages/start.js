// Every way to play, with the standard race already chosen.
import { offers as wuermeln } from "../../games/wuermeln/setup.js";
import { offers as wurmDrin } from "../../games/wurm_drin/setup.js";
import { html, nothing, set } from "../../shared/draw.js";
import { said, t } from "../../shared/words.js";
import { go, toRace } from "../place.js";

/** @type {Offer[]} */
const OFFERS = [...wuermeln, ...wurmDrin];
const state = { offer: OFFERS[0] };

/** @param {View} view
 * @returns {Panel} */
export function start(view) {
  const { offer } = state;
  const offers = OFFERS.map(
    (each) => html`<button aria-pressed=${each === offer} @click=${set(state, { offer: each })}>
      ${each.picture()}<span><b>${t(`offer.${each.id}`)}</b> <small>${t(`offer.${each.id}.about`)}</small></span>
    </button>`,
  );
  const open = view.game && !view.winner && (view.race ?? 0) > 0;
  return {
    body: html`<div class="offers">${offers}</div>
      <section class="card options" aria-label=${t("options")}>${offer.options()}</section>
      ${open ? html`<p class="hint">${t("start.open_race", { race: said(view.title) })}</p>` : nothing}`,
    beside: html`<button @click=${() => go("people")}>${t("start.with_people")}</button>`,
    main: [{ label: t(`offer.${offer.id}.start`), act: () => toRace("start", offer.fields()) }],
  };
}
