// Da ist der Wurm drin on the start page, which has none of this game's stylesheets.
import { choice, numbers, toggle, worded } from "../../screens/referee/controls.js";
import { html } from "../../ui/draw.js";
import { badge } from "../../ui/identity.js";
import { t } from "../../ui/words.js";

const WORMS = ["gritty", "toni", "rudy", "silver"];
// Shown as hints only: a field that is left empty is not sent.
const USUAL_CM = { daisy: 18, strawberry: 34, compost: 47, edge: 52 };
const draft = { players: 4, long: false, dice: "app" };
/** @type {Record<string, string>} */
const typed = {};

/** @param {Partial<typeof draft>} changes */
const change = (changes) => Object.assign(draft, changes);

const marksInUse = () => Object.entries(USUAL_CM).filter(([mark]) => draft.long || mark !== "edge");

/** @param {[string, number]} usual */
function distance([mark, cm]) {
  const keep = (/** @type {import("../../screens/referee/controls.js").Typed} */ { target }) => {
    typed[mark] = target.value;
  };
  return html`<label class="field short">${t(`drin.mark.${mark}`)}
    <input type="number" inputmode="numeric" min="1" placeholder=${cm} .value=${typed[mark] ?? ""} @input=${keep}>
  </label>`;
}

/** @type {Offer[]} */
export const offers = [
  {
    id: "wurm_drin",
    picture: () => html`<span class="badges">${WORMS.map(badge)}</span>`,
    options: () => html`
      ${choice(t("drin.setup.players"), numbers(2, WORMS.length), draft.players, (players) => change({ players }))}
      ${choice(t("drin.setup.dice"), worded("drin.setup.dice", ["app", "real"]), draft.dice, (dice) => change({ dice }))}
      ${toggle(t("drin.setup.long"), draft.long, (long) => change({ long }))}
      <p class="whole hint">${t("drin.setup.youngest")}</p>
      <fieldset class="whole">
        <legend>${t("drin.setup.marks")}</legend>
        <div class="row">${marksInUse().map(distance)}</div>
        <p class="hint">${t("drin.setup.invented")}</p>
      </fieldset>`,
    fields() {
      const given = marksInUse().flatMap(([mark]) => (typed[mark] ? [[mark, +typed[mark]]] : []));
      return { game: "wurm_drin", ...draft, marks: Object.fromEntries(given) };
    },
  },
];
