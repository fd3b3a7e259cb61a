// The sheets for people: what a list was understood to say, and one person's details.
import { html, nothing } from "../../ui/draw.js";
import { decimal, t } from "../../ui/words.js";
import { submitted } from "./controls.js";
import { closeSheet, finish, openSheet } from "./sheet.js";

const FIELDS = /** @type {const} */ (["name", "span_cm", "height_cm", "kind", "group", "team"]);
const KINDS = ["child", "adult", "tall"];

/** @param {Details} person @param {keyof Details} field */
function cell(person, field) {
  const value = person[field];
  if (typeof value === "number") return decimal(value);
  return value && field === "kind" ? t(`kind.${value}`) : value;
}

/** @param {{people: Details[], ignored: string[]}} reading @param {() => void} saved */
export function showReading({ people, ignored }, saved) {
  const [n, fields] = [people.length, FIELDS.filter((field) => people.some((each) => each[field]))];
  const save = async () => (await finish("add_people", { people })) && saved();
  const table = html`<div class="table" tabindex="0" role="region" aria-label=${t("people.list")}><table>
    <thead><tr>${fields.map((field) => html`<th scope="col">${t(`person.${field}`)}</th>`)}</tr></thead>
    <tbody>${people.map((each) => html`<tr>${fields.map((field) => html`<td>${cell(each, field)}</td>`)}</tr>`)}</tbody>
  </table></div>`;
  openSheet(() => ({
    title: t("people.understood", { n }),
    wide: fields.length > 2,
    body: html`${table}
      ${ignored.length ? html`<p class="hint">${t("people.ignored", { columns: ignored.join(", ") })}</p>` : nothing}
      <div class="pair">
        <button @click=${closeSheet}>${t("cancel")}</button>
        <button class="go" @click=${save}>${t("people.save", { n })}</button>
      </div>`,
  }));
}

/** @param {Person} person */
export function editPerson(person) {
  const save = submitted((form) => {
    const cm = (/** @type {string} */ field) => Number(form.get(field)) || null;
    const details = {
      ...Object.fromEntries(form),
      span_cm: cm("span_cm"),
      height_cm: cm("height_cm"),
      kind: form.get("kind") || null,
    };
    finish("edit_person", { person: person.id, details });
  });
  /** @param {keyof Details} field */
  const input = (field) => {
    const value = String(person[field] ?? "");
    if (field.endsWith("_cm"))
      return html`<input name=${field} type="number" min="60" max="250" step="any" .value=${value}>`;
    if (field !== "kind")
      return html`<input name=${field} maxlength="100" ?required=${field === "name"} .value=${value}>`;
    return html`<select name="kind"><option value="">–</option>${KINDS.map(
      (kind) =>
        html`<option value=${kind} ?selected=${kind === value}>${t(`kind.${kind}`)}</option>`,
    )}</select>`;
  };
  const remove = () => finish("remove_people", { people: [person.id] });
  openSheet(() => ({
    title: person.name,
    body: html`<form class="pair" @submit=${save}>
      ${FIELDS.map((field) => html`<label class="field">${t(`person.${field}`)}${input(field)}</label>`)}
      <button type="button" @click=${remove}>${t("person.remove")}</button>
      <button class="go">${t("save")}</button>
    </form>`,
  }));
}
