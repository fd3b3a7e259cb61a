// Every way to play, with the live race first and already chosen.
import { offers as board } from "../../../games/board/setup.js";
import { offers as wuermeln } from "../../../games/wuermeln/setup.js";
import { offers as wurmDrin } from "../../../games/wurm_drin/setup.js";
import { send } from "../../../net/commands.js";
import { html, nothing, scoped, set } from "../../../ui/draw.js";
import { said, t } from "../../../ui/words.js";
import { boardOf, isPlanned, isPractice } from "../day/overview.js";
import { nextFixture, teamTag, upcoming } from "../day/upcoming.js";
import { choice, toggle } from "../frame/controls.js";
import { go, visit } from "../frame/place.js";

const [LIVE, ...SMALL] = wuermeln;
/** An entry of several offers asks which among its options.
 * @type {Offer[][]} */
const ENTRIES = [[LIVE], SMALL, board, wurmDrin];
const visits = scoped(() => ({
  offer: /** @type {Offer | undefined} */ (undefined),
  samePlayers: true,
  otherTeams: false,
}));

/** @param {Offer} offer @param {boolean} same_players */
async function begin(offer, same_players) {
  if (!(await send("start", { ...offer.fields(), same_players }))) return;
  go("race");
}

/** @param {Offer[]} offers @param {Offer} chosen */
function entry(offers, chosen) {
  const [offer] = offers;
  const [id, on] = [offers === SMALL ? "small" : offer.id, offers.includes(chosen)];
  return html`<button aria-pressed=${on} @click=${set(visits(visit), on ? {} : { offer })}>
    ${offer.picture()}<span><b>${t(`offer.${id}`)}</b> <small>${t(`offer.${id}.about`)}</small></span>
  </button>`;
}

/** @param {Offer} chosen */
function smallGames(chosen) {
  const options = SMALL.map(
    (each) => /** @type {[Offer, string]} */ ([each, t(`offer.${each.id}`)]),
  );
  return html`<div class="whole">
    ${choice(t("offer.small.which"), options, chosen, (offer) => Object.assign(visits(visit), { offer }))}
    <p class="hint">${t(`offer.${chosen.id}.about`)}</p>
  </div>`;
}

/** @param {View} view @param {Overview} day
 * @returns {Panel} */
export function start(view, day) {
  const state = visits(visit);
  const real = view.game && !isPractice(view);
  const afterSideGame = real && boardOf(view, day).style === "rematches";
  // The game on this tablet is offered again, so that one option is quickly changed.
  const playing = afterSideGame && ("format" in view ? view.format : view.game);
  const offer = state.offer ?? ENTRIES.flat().find(({ id }) => id === playing) ?? LIVE;
  const entries = html`<div class="offers games">${ENTRIES.map((each) => entry(each, offer))}</div>`;
  const [fixture, planned] = [upcoming(day), nextFixture(day)];
  if (offer === LIVE && fixture && planned && !state.otherTeams) {
    return {
      body: html`${entries}<section class="card stack">
        <h2>${t("start.planned", { race: said(fixture.title) })}</h2>
        <div class="row">${Object.entries(fixture.teams).map(([colour, team]) => teamTag(day.board, team, colour))}</div>
        <div class="row"><button @click=${set(state, { otherTeams: true })}>${t("start.other_teams")}</button></div>
      </section>`,
      main: [planned],
    };
  }
  const keep = (/** @type {boolean} */ samePlayers) => Object.assign(state, { samePlayers });
  return {
    body: html`${entries}
      <section class="card options" aria-label=${t("options")}>
        ${SMALL.includes(offer) ? smallGames(offer) : nothing}
        ${offer.options()}
        ${afterSideGame ? html`<div class="whole">${toggle(t("start.same_players"), state.samePlayers, keep)}</div>` : nothing}
      </section>
      ${real && !view.winner && !view.notice ? html`<p class="hint">${t("start.open_race", { race: said(view.title) })}</p>` : nothing}`,
    beside:
      offer === LIVE && !isPlanned(day)
        ? html`<button @click=${() => go("people")}>${t("start.with_people")}</button>`
        : nothing,
    main: [{ label: t(`offer.${offer.id}.start`), act: () => begin(offer, state.samePlayers) }],
  };
}
