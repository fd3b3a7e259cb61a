// What is kept: earlier races, exports and backups, and the ways to let go of it.
import { html, nothing } from "../../../ui/draw.js";
import { tag } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { card, download } from "../controls.js";
import { downloadParts } from "../paper.js";
import { onward, toRace } from "../place.js";
import { ask, finish } from "../sheet.js";
import { backupCard } from "./backups.js";

function exports() {
  // Excel splits by semicolons where the comma is the decimal sign.
  const separator = (1.5).toLocaleString().includes(",") ? ";" : ",";
  const csv = `export?format=csv&separator=${encodeURIComponent(separator)}`;
  const files = {
    csv: () => download(csv, "wuermeln.csv"),
    json: () => download("export?format=json", "wuermeln.json"),
    results: () => downloadParts("results", ["results"]),
    certificates: () => downloadParts("certificates", ["certificates"]),
  };
  return html`<div class="row">${Object.entries(files).map(
    ([name, fetch]) => html`<button @click=${fetch}>${t(`records.${name}`)}</button>`,
  )}</div>`;
}

/** @param {Day} day */
const races = (day) =>
  html`<ul class="roll">${day.races.map(
    ({ id, title, winner }) => html`<li>
      <b>${said(title)}</b>${winner ? tag(winner) : html`<span class="hint">${t("records.unfinished")}</span>`}
      <button aria-label=${t("fixture.open.name", { race: said(title) })} @click=${() => toRace("follow", { race: id })}>${t("fixture.open")}</button>
    </li>`,
  )}</ul>`;

/** @param {string} type */
function grave(type) {
  const title = t(`records.${type}`);
  const confirm = () =>
    ask({ title, text: t(`records.${type}.text`), yes: title }, () => finish(type));
  return html`<button @click=${confirm}>${title}</button>`;
}

/** @param {View} view @param {Day} day
 * @returns {Panel} */
export function records(view, day) {
  return {
    body: html`${card(t("records.export"), exports(), t("records.export.hint"))}
      <div class="columns">
        ${backupCard(day)}
        ${card(t("records.end"), html`<div class="row">${grave("erase_names")}${grave("new_event")}</div>`)}
      </div>
      ${day.races.length ? card(t("records.races"), races(day)) : nothing}`,
    main: [onward(view)],
  };
}
