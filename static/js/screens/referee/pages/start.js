// New game: the live race, and every other way to play behind one link.
import { offers as board } from "../../../games/board/setup.js";
import { crowdFields, headCount, isCounted, moreOptions } from "../../../games/wuermeln/crowd.js";
import { offers as SMALL } from "../../../games/wuermeln/setup.js";
import { offers as wurmDrin } from "../../../games/wurm_drin/setup.js";
import { html, nothing, scoped, set } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { said, t } from "../../../ui/words.js";
import { boardOf, isPlanned, isPractice } from "../day/overview.js";
import { courseField } from "../day/room.js";
import { nextFixture, teamTag, upcoming } from "../day/upcoming.js";
import { choice, toggle } from "../frame/controls.js";
import { go, toRace, visit } from "../frame/place.js";
import { inviteSwitch, tallyCard } from "../hall/stand.js";

/** An entry of several offers asks which among its options.
 * @type {Offer[][]} */
const ENTRIES = [SMALL, board, wurmDrin];
const visits = scoped(() => ({
  /** Null is the live race. */
  offer: /** @type {Offer | null | undefined} */ (undefined),
  samePlayers: /** @type {boolean | undefined} */ (undefined),
  newStandings: false,
  otherTeams: false,
}));

/** @param {string} label @param {Offer | null} offer */
const linkTo = (label, offer) =>
  html`<button class=${offer ? "other-games" : ""} @click=${set(visits(visit), { offer })}>${label}${icon("more")}</button>`;

const otherGames = () => linkTo(t("start.other_games"), SMALL[0]);

/** @param {View} view @param {Overview} day @param {boolean} afterLiveRace
 * @returns {Panel} */
function liveRace(view, day, afterLiveRace) {
  const state = visits(visit);
  const [fixture, planned] = [upcoming(day), nextFixture(day)];
  if (fixture && planned && !state.otherTeams) {
    return {
      body: html`<section class="card stack">
          <h2>${t("start.planned", { race: said(fixture.title) })}</h2>
          <div class="row">${Object.entries(fixture.teams).map(([colour, team]) => teamTag(day.board, team, colour))}</div>
        </section>
        <div class="row"><button @click=${set(state, { otherTeams: true })}>${t("start.other_teams")}</button>${otherGames()}</div>`,
      main: [planned],
    };
  }
  // Those who have practised go on to race. After a race it is usually a new crowd.
  const same = state.samePlayers ?? day.practised;
  const keep = (/** @type {boolean} */ samePlayers) => Object.assign(state, { samePlayers });
  const begin = () => toRace("start", crowdFields(same));
  return {
    body: html`<section class="card stack">
        <div class="heading"><h2>${t("crowd.ask")}</h2>${otherGames()}</div>
        ${headCount()}
        <div class="options">
          ${courseField(day)}
          ${inviteSwitch(view)}
          ${moreOptions(afterLiveRace || day.practised ? html`<div class="whole">${toggle(t("start.same_players"), same, keep)}</div>` : nothing)}
        </div>
      </section>
      ${tallyCard(day)}`,
    beside: isPlanned(day)
      ? nothing
      : html`<button @click=${() => go("people")}>${t("start.with_people")}</button>`,
    main: [isCounted() ? { label: t("offer.live.start"), act: begin } : { label: t("crowd.wait") }],
  };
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

/** @param {Offer} offer @param {Overview} day
 * @returns {Panel} */
function otherGame(offer, day) {
  const state = visits(visit);
  const afresh = (/** @type {boolean} */ newStandings) => Object.assign(state, { newStandings });
  const begin = () => toRace("start", { ...offer.fields(), new_standings: state.newStandings });
  return {
    body: html`<div class="offers games">${ENTRIES.map((each) => entry(each, offer))}</div>
      <section class="card options" aria-label=${t("options")}>
        ${SMALL.includes(offer) ? smallGames(offer) : nothing}
        ${offer.options()}
        ${day.players.kinds.includes(offer.id) ? html`<div class="whole">${toggle(t("players.new_standings"), state.newStandings, afresh)}</div>` : nothing}
      </section>`,
    beside: linkTo(t("offer.live"), null),
    main: [{ label: t(`offer.${offer.id}.start`), act: begin }],
  };
}

/** @param {View} view @param {Overview} day
 * @returns {Panel} */
export function start(view, day) {
  const real = view.game && !isPractice(view);
  const afterSideGame = real && boardOf(view, day).style === "rematches";
  // The game on this tablet is offered again, so that one option is quickly changed.
  const playing = afterSideGame && ("format" in view ? view.format : view.game);
  const last = day.players.last_game;
  const cancelled = !view.game && !isPlanned(day) && last?.race === day.races[0]?.id && last?.kind;
  const again = ENTRIES.flat().find(({ id }) => id === (playing || cancelled));
  const { offer = again } = visits(visit);
  const panel = offer ? otherGame(offer, day) : liveRace(view, day, playing === "live");
  if (!real || view.winner || view.notice) return panel;
  const kept = html`<p class="hint">${t("start.open_race", { race: said(view.title) })}</p>`;
  return { ...panel, body: html`${panel.body}${kept}` };
}
