// Da ist der Wurm drin on the start page, which has none of this game's stylesheets.

import { today } from "../../screens/referee/day/overview.js";
import { choice, toggle, worded } from "../../screens/referee/frame/controls.js";
import { lineUp, playerRows, seatsField } from "../../screens/referee/roster/players.js";
import { html } from "../../ui/draw.js";
import { badge } from "../../ui/identity.js";
import { t } from "../../ui/words.js";

// Only what the referee has changed is sent.
/** @type {Partial<GardenOffer>} */
const changed = {};
/** @type {Record<string, string>} */
const typed = {};

/** @param {typeof changed} changes */
const change = (changes) => Object.assign(changed, changes);

/** The start page is not drawn before the day is known. */
const setup = () => ({ .../** @type {Overview} */ (today()).garden, ...changed });

/** As many as played last, if the garden has room for them. */
function seats() {
  const { worms, players } = setup();
  return worms.slice(0, lineUp().count ?? players).map((worm) => [worm]);
}

/** @param {GardenOffer} chosen */
const marksInUse = ({ marks, long }) =>
  Object.entries(marks).filter(([mark]) => long || mark !== "edge");

/** A field of the type `number` would pass off what it cannot read as empty.
 * @param {[string, number]} usual */
function distance([mark, cm]) {
  const keep = (
    /** @type {import("../../screens/referee/frame/controls.js").Typed} */ { target },
  ) => {
    typed[mark] = target.value;
  };
  return html`<label class="field short">${t(`drin.mark.${mark}`)}
    <input inputmode="numeric" autocomplete="off" placeholder=${cm} .value=${typed[mark] ?? ""} @input=${keep}>
  </label>`;
}

function options() {
  const now = setup();
  const counts = now.player_counts.map((n) => /** @type {[number, Shown]} */ ([n, n]));
  return html`
    ${choice(t("drin.setup.players"), counts, seats().length, (count) => Object.assign(lineUp(), { count }))}
    ${choice(t("drin.setup.dice"), worded("drin.setup.dice", now.kinds_of_dice), now.dice, (dice) => change({ dice }))}
    ${toggle(t("drin.setup.long"), now.long, (long) => change({ long }))}
    ${playerRows(seats())}
    <p class="whole hint">${t("drin.setup.youngest")}</p>
    <fieldset class="whole">
      <legend>${t("drin.setup.marks")}</legend>
      <div class="row">${marksInUse(now).map(distance)}</div>
      <p class="hint">${t("drin.setup.invented")}</p>
    </fieldset>`;
}

/** What is no number goes as null, and the server says what is allowed. */
function fields() {
  const given = marksInUse(setup()).filter(([mark]) => typed[mark]?.trim());
  const marks = Object.fromEntries(given.map(([mark]) => [mark, Number(typed[mark])]));
  return {
    game: "wurm_drin",
    ...changed,
    marks,
    players: seats().length,
    seats: seatsField(seats()),
  };
}

/** @type {Offer[]} */
export const offers = [
  {
    id: "wurm_drin",
    picture: () => html`<span class="badges">${setup().worms.map(badge)}</span>`,
    options,
    fields,
  },
];
