// Names that were typed on phones, which the hall gets only once the referee has seen them.
import { send } from "../../../net/commands.js";
import { html, nothing } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { t } from "../../../ui/words.js";
import { card } from "../frame/controls.js";
import { go } from "../frame/place.js";
import { chip } from "../roster/person.js";

// Only names that are in sight can be approved, and the banner has room for about this many letters.
const BANNER_LETTERS = 80;

/** @param {Overview} day */
const unapproved = ({ people }) => people.filter((person) => !person.approved);

/** @param {ListedPerson[]} people */
function approveAll(people) {
  const ids = people.map(({ id }) => id);
  return html`<button class="go" data-meaning=${ids.join()} @click=${() => send("approve_names", { people: ids })}>
    ${icon("check")}${t("approval.all", { n: ids.length })}</button>`;
}

/** For the People page.
 * @param {Overview} day */
export function approvalCard(day) {
  const people = unapproved(day);
  if (!people.length) return nothing;
  const content = html`<div class="row approval">${approveAll(people)}${people.map(chip)}</div>`;
  return card(t("approval.waiting", { n: people.length }), content, t("approval.hint"));
}

/** For the other pages. A race is not interrupted: its calls go by the hat until then.
 * @param {Overview} day @param {string} page */
export function approvalBanner(day, page) {
  const people = unapproved(day);
  if (!people.length || page === "people" || page === "race") return nothing;
  const names = people.map(({ name }) => name).join(", ");
  const fit = names.length <= BANNER_LETTERS;
  return html`<aside class="warning">
    <p><b>${t("approval.waiting", { n: people.length })}</b>${fit ? `: ${names}` : ""}</p>
    ${fit ? approveAll(people) : html`<button @click=${() => go("people")}>${t("approval.look")}</button>`}
  </aside>`;
}
