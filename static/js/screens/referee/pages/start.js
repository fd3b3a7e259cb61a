// Every way to play, with the standard race already chosen.
import { offers as board } from "../../../games/board/setup.js";
import { offers as wuermeln } from "../../../games/wuermeln/setup.js";
import { offers as wurmDrin } from "../../../games/wurm_drin/setup.js";
import { send } from "../../../net/commands.js";
import { html, nothing, set } from "../../../ui/draw.js";
import { said, t } from "../../../ui/words.js";
import { go } from "../place.js";
import { nextFixture } from "./schedule.js";

/** @type {Offer[]} */
const OFFERS = [...wuermeln, ...board, ...wurmDrin];
const state = { offer: OFFERS[0] };

/** @param {Offer} offer */
async function begin(offer) {
  if (!(await send("start", offer.fields()))) return;
  await offer.started?.();
  go("race");
}

/** @param {View} view @param {Day} day
 * @returns {Panel} */
export function start(view, day) {
  const { offer } = state;
  const offers = OFFERS.map(
    (each) => html`<button aria-pressed=${each === offer} @click=${set(state, { offer: each })}>
      ${each.picture()}<span><b>${t(`offer.${each.id}`)}</b> <small>${t(`offer.${each.id}.about`)}</small></span>
    </button>`,
  );
  const open = view.game && !view.winner && (view.race ?? 0) > 0;
  // This page's own button makes new teams, so planned ones are offered beside it.
  const planned = nextFixture(day);
  const other = planned
    ? { label: t("start.planned", { action: planned.label }), act: planned.act }
    : { label: t("start.with_people"), act: () => go("people") };
  return {
    body: html`<div class="offers">${offers}</div>
      <section class="card options" aria-label=${t("options")}>${offer.options()}</section>
      ${open ? html`<p class="hint">${t("start.open_race", { race: said(view.title) })}</p>` : nothing}`,
    beside: html`<button @click=${other.act}>${other.label}</button>`,
    main: [{ label: t(`offer.${offer.id}.start`), act: () => begin(offer) }],
  };
}
