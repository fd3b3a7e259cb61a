// One lost or torn thing again. Only what the event has now can be chosen.
import { live } from "../../../net/live.js";
import { html, nothing, redraw } from "../../../ui/draw.js";
import { word } from "../../../ui/identity.js";
import { language, t } from "../../../ui/words.js";
import { isOffered } from "../day/phones.js";
import { query } from "../day/query.js";
import { choice, worded } from "../frame/controls.js";

/** Whether each thing is one person's, and whether it is a team's own and not passed on.
 * @type {Record<string, {part: string, hat?: boolean, own?: boolean}>} */
const THINGS = {
  badge: { part: "badges", hat: true },
  label: { part: "labels", hat: true, own: true },
  dial: { part: "dials" },
  pocket: { part: "pocket-cards" },
  hat: { part: "hats", hat: true },
  named: { part: "hats", hat: true, own: true },
  cards: { part: "cards" },
  slip: { part: "slips", own: true },
  ticket: { part: "tickets", hat: true, own: true },
};
const ALL = 0;
const offers = /** @type {ReturnType<typeof query<Preview>>} */ (query());
/** What was last tapped. Each falls back to the first on offer once it is gone. */
const wish = { thing: "badge", heat: 0, team: "", hat: ALL };

/** @template {keyof typeof wish} F
 * @param {F} field */
const pick = (field) => (/** @type {(typeof wish)[F]} */ value) => {
  wish[field] = value;
  redraw();
};

/** @param {Reprintable[]} races @param {Reprintable} chosen */
const raceField = (races, chosen) =>
  html`<label class="field">${t("printing.heat")}<select @change=${(/** @type {{target: HTMLSelectElement}} */ { target }) => pick("heat")(races[target.selectedIndex].heat ?? 0)}>
    ${races.map((race) => html`<option .selected=${race === chosen}>${race.title}</option>`)}
  </select></label>`;

export function reprint() {
  const asked = JSON.stringify({ parts: ["pad"], samples: 0, lang: language });
  const { answer, problem } = offers("preview", asked, live.beat?.day);
  if (!answer) return { order: undefined, choices: html`<p>${problem || t("connecting")}</p>` };
  const things = Object.keys(THINGS).filter((each) => isOffered(THINGS[each].part));
  const thing = things.includes(wish.thing) ? wish.thing : things[0];
  const { part, own, hat: personal } = THINGS[thing];
  const races = own && answer.races.length ? answer.races : [answer.one_set];
  const race = races.find(({ heat }) => heat === wish.heat) ?? races[0];
  const colours = Object.keys(race.hats);
  const team = colours.includes(wish.team) ? wish.team : colours[0];
  const hats = (personal && race.hats[team]) || [];
  const hat = hats.includes(wish.hat) ? wish.hat : ALL;
  /** @type {[string, string][]} */
  const teams = colours.map((colour) => [colour, word(colour)]);
  /** @type {[number, string][]} */
  const numbers = [ALL, ...hats].map((n) => [n, n === ALL ? t("printing.hat.all") : String(n)]);
  return {
    order: { parts: [part], one_set: !own, heat: race.heat, team, hat: hat || undefined },
    choices: html`${choice(t("printing.thing"), worded("printing.thing", things), thing, pick("thing"))}
      <div class="options">
        ${races.length > 1 ? raceField(races, race) : nothing}
        ${choice(t("printing.team"), teams, team, pick("team"))}
        ${hats.length ? choice(t("printing.hat"), numbers, hat, pick("hat")) : nothing}
      </div>`,
  };
}
