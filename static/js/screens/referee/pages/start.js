// Every way to play, with the live race first and already chosen.
import { offers as board } from "../../../games/board/setup.js";
import { offers as wuermeln } from "../../../games/wuermeln/setup.js";
import { offers as wurmDrin } from "../../../games/wurm_drin/setup.js";
import { html, nothing, scoped, set } from "../../../ui/draw.js";
import { said, t } from "../../../ui/words.js";
import { boardOf, isPlanned, isPractice } from "../day/overview.js";
import { nextFixture, teamTag, upcoming } from "../day/upcoming.js";
import { choice, toggle } from "../frame/controls.js";
import { go, toRace, visit } from "../frame/place.js";

const [LIVE, ...SMALL] = wuermeln;
/** An entry of several offers asks which among its options.
 * @type {Offer[][]} */
const ENTRIES = [[LIVE], SMALL, board, wurmDrin];
const visits = scoped(() => ({
  offer: /** @type {Offer | undefined} */ (undefined),
  sameTeams: true,
  newStandings: false,
  otherTeams: false,
}));

/** @param {Offer} offer */
function begin(offer) {
  const { sameTeams, newStandings } = visits(visit);
  const carryOn = offer === LIVE ? { same_players: sameTeams } : { new_standings: newStandings };
  return toRace("start", { ...offer.fields(), ...carryOn });
}

/** The switch for what goes on from earlier games, where anything does.
 * @param {Offer} offer @param {Overview} day @param {boolean} afterLiveRace */
function goingOn(offer, day, afterLiveRace) {
  const state = visits(visit);
  if (offer === LIVE ? !afterLiveRace : !day.players.kinds.includes(offer.id)) return nothing;
  const [label, field] =
    offer === LIVE
      ? /** @type {const} */ (["start.same_players", "sameTeams"])
      : /** @type {const} */ (["players.new_standings", "newStandings"]);
  return html`<div class="whole">${toggle(t(label), state[field], (on) => Object.assign(state, { [field]: on }))}</div>`;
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
  const last = day.players.last_game;
  const cancelled = !view.game && !isPlanned(day) && last?.race === day.races[0]?.id && last?.kind;
  const again = ENTRIES.flat().find(({ id }) => id === (playing || cancelled));
  const offer = state.offer ?? again ?? LIVE;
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
  return {
    body: html`${entries}
      <section class="card options" aria-label=${t("options")}>
        ${SMALL.includes(offer) ? smallGames(offer) : nothing}
        ${offer.options()}
        ${goingOn(offer, day, playing === "live")}
      </section>
      ${real && !view.winner && !view.notice ? html`<p class="hint">${t("start.open_race", { race: said(view.title) })}</p>` : nothing}`,
    beside:
      offer === LIVE && !isPlanned(day)
        ? html`<button @click=${() => go("people")}>${t("start.with_people")}</button>`
        : nothing,
    main: [{ label: t(`offer.${offer.id}.start`), act: () => begin(offer) }],
  };
}
