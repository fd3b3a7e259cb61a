// The people on the list, by class and group, and the sheet for one person's details.

import { html, nothing } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { t } from "../../../ui/words.js";
import { withPhones } from "../day/phones.js";
import { submitted } from "../frame/controls.js";
import { finish, openSheet } from "../frame/sheet.js";
import { showPersonsCode } from "../hall/codes.js";

const NUMBERS = /** @type {const} */ (["height_cm", "span_cm", "age"]);
const FIELDS = /** @type {const} */ ([
  "name",
  "called",
  ...NUMBERS,
  "kind",
  "group",
  "team",
  "class",
  "job",
  "note",
]);
const CHOICES = { kind: ["child", "adult", "tall"], job: ["setter", "posts"] };

/** Those with no label come last.
 * @param {ListedPerson[]} people @param {(person: ListedPerson) => string} labelOf
 * @returns {[string, ListedPerson[]][]} */
function sorted(people, labelOf) {
  /** @type {Map<string, [string, ListedPerson[]]>} */
  const found = new Map();
  for (const person of people) {
    const label = labelOf(person);
    const entry = found.get(label.toLowerCase()) ?? [label, []];
    entry[1].push(person);
    found.set(label.toLowerCase(), entry);
  }
  const byLabel = new Intl.Collator(undefined, { numeric: true }).compare;
  return [...found.values()].sort(([a], [b]) => Number(!a) - Number(!b) || byLabel(a, b));
}

/** The note itself stays in the sheet, as others can see the tablet.
 * @param {ListedPerson} person */
const marks = ({ job, note }) =>
  [job && t(`job.${job}`), note && t("person.has_note")].map((text) =>
    text ? html` <small>${text}</small>` : nothing,
  );

/** @param {ListedPerson} person */
export const chip = (person) =>
  html`<button class="person" @click=${() => editPerson(person)}>
    <span class="name">${person.name}</span>${person.child ? html` <small>${t("kind.child")}</small>` : nothing}${marks(person)}
  </button>`;

/** @param {ListedPerson} person */
const together = ({ group, team }) =>
  [team && t("people.team", { team }), group].filter(Boolean).join(" · ");

/** @param {ListedPerson[]} people @param {(person: ListedPerson) => Shown} show */
export function crowd(people, show) {
  /** @param {[string, ListedPerson[]]} group */
  const party = ([label, members]) =>
    label
      ? html`<fieldset class="party"><legend>${label}</legend><div class="row">${members.map(show)}</div></fieldset>`
      : members.map(show);
  const classes = sorted(people, (person) => person.class);
  return classes.map(
    ([label, members]) =>
      html`${label || classes.length > 1 ? html`<h3>${label || t("people.no_class")} <span class="hint">· ${members.length}</span></h3>` : nothing}
        <div class="row parties">${sorted(members, together).map(party)}</div>`,
  );
}

/** @param {ListedPerson} person */
function editPerson(person) {
  const save = submitted((form) => {
    const numbers = NUMBERS.map((field) => [
      field,
      form.get(field) ? Number(form.get(field)) : null,
    ]);
    const chosen = Object.keys(CHOICES).map((field) => [field, form.get(field) || null]);
    const details = Object.fromEntries([...form, ...numbers, ...chosen]);
    finish("edit_person", { person: person.id, details });
  });
  /** @param {typeof FIELDS[number]} field */
  const input = (field) => {
    const value = String(person[field] ?? "");
    if (NUMBERS.some((each) => each === field))
      return html`<input name=${field} type="number" step=${field === "age" ? 1 : "any"} .value=${value}>`;
    if (field === "note") return html`<textarea name="note" rows="2" .value=${value}></textarea>`;
    if (field !== "kind" && field !== "job")
      return html`<input name=${field} autocomplete="off" ?required=${field === "name"} .value=${value}
        placeholder=${field === "called" && !value ? person.shown || t("list.hat_only") : nothing}>`;
    return html`<select name=${field}><option value="">–</option>${CHOICES[field].map(
      (each) =>
        html`<option value=${each} ?selected=${each === value}>${t(field === "job" ? `job.${each}` : `kind.${each}`)}</option>`,
    )}</select>`;
  };
  const remove = () => finish("remove_people", { people: [person.id] });
  openSheet(() => ({
    title: person.name,
    body: html`${withPhones(html`<div class="row"><button @click=${() => showPersonsCode(person.id)}>${icon("code")}${t("person.code")}</button></div>`)}
    <form class="pair details" @submit=${save}>
      ${FIELDS.map((field) => html`<label class="field">${t(`person.${field}`)}${input(field)}</label>`)}
      <button type="button" @click=${remove}>${t("person.remove")}</button>
      <button class="go">${t("save")}</button>
    </form>`,
  }));
}
