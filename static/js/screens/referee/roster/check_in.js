// The list of people with its search box and a tick for "here", and the gaps that no-shows leave.
import { send } from "../../../net/commands.js";
import { afterDraw, html, nothing, redraw, scoped } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { t } from "../../../ui/words.js";
import { longestName } from "../day/overview.js";
import { submitted } from "../frame/controls.js";
import { visit } from "../frame/place.js";
import { ask, finish } from "../frame/sheet.js";
import { chip, crowd } from "./person.js";
import { named } from "./someone.js";

const searches = scoped(() => ({ typed: "", begun: false }));
const searchBox = () => /** @type {HTMLInputElement} */ (document.querySelector(".search input"));

/** @param {ListedPerson} person @param {boolean} here */
function mark({ id }, here) {
  send("check_in", { people: [id], here });
  // The matches stay for the rest of a family, and the next name is typed over this one.
  if (!searchBox().value) return;
  searchBox().focus();
  searchBox().select();
}

/** @param {ListedPerson} person */
const withTick = (person) =>
  html`<span class="arrival">
    <button aria-pressed=${person.here} aria-label=${t("check_in.here", { name: person.name })}
      @click=${() => mark(person, !person.here)}>${icon("check")}</button>${chip(person)}
  </span>`;

/** @param {Overview} day @param {"check_in.again" | "people.clear"} key
 * @param {string} type @param {object} [fields] */
function forEveryone({ people }, key, type, fields) {
  const question = { title: t(key), text: t(`${key}.text`), yes: t(key) };
  const act = () => finish(type, { people: people.map(({ id }) => id), ...fields });
  return html`<button @click=${() => ask(question, act)}>${t(key)}</button>`;
}

/** @param {Overview} day */
export function peopleList(day) {
  const search = searches(visit);
  const name = search.typed.trim();
  const found = name ? named(day, name, true) : day.people;
  const type = (/** @type {import("../frame/controls.js").Typed} */ { target }) => {
    // The matches must stay above a tablet's keyboard.
    if (!search.begun) afterDraw(() => target.closest("section")?.scrollIntoView());
    Object.assign(search, { typed: target.value, begun: true });
    redraw();
  };
  const enter = submitted(() => name && found.length === 1 && mark(found[0], true));
  const add = () => send("add_people", { people: [{ name }], walk_ups: true });
  const [n, here] = [day.people.length, day.checked_in];
  return html`<section class="card stack ${search.begun ? "searched" : ""}">
    <div class="heading">
      <h2>${t("people.count", { n })}${here ? ` · ${t("check_in.count", { n: here })}` : nothing}</h2>
      <form class="search" @submit=${enter}>
        <input type="search" aria-label=${t("check_in.search")} placeholder=${t("check_in.search")}
          maxlength=${longestName()} autocomplete="off" @input=${type}>
      </form>
    </div>
    <p class="hint">${t(here ? "check_in.hint.begun" : "check_in.hint")}</p>
    ${crowd(found, withTick)}
    <div class="row">
      ${found.length ? nothing : html`<button @click=${add}><span class="name">${t("check_in.add", { name })}</span></button>`}
      ${here && !name ? forEveryone(day, "check_in.again", "check_in", { here: false }) : nothing}
      ${name ? nothing : forEveryone(day, "people.clear", "remove_people")}
    </div>
  </section>`;
}

/** @param {Overview} day */
export function gapsOffer({ gaps }) {
  if (!gaps) return nothing;
  const [type, n] = gaps.fillable ? ["fill_gaps", gaps.fillable] : ["close_gaps", gaps.closable];
  return html`<div class="card heading">
    <h2>${t("gaps.count", { n: gaps.hats })}</h2>
    ${n ? html`<button class="offered" @click=${() => send(type)}>${t(`gaps.${type}`, { n })}</button>` : html`<p class="hint">${t("gaps.stay")}</p>`}
  </div>`;
}
