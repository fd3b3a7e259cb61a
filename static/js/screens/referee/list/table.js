// The list as it came, with a choice above each column and a tick before each row.
import { html, nothing } from "../../../ui/draw.js";
import { decimal, said, t } from "../../../ui/words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../frame/controls.js").Typed} Typed */

const SHOWN_LETTERS = 60;

/** @param {string} text */
const brief = (text) => (text.length > SHOWN_LETTERS ? `${text.slice(0, SHOWN_LETTERS)}…` : text);

/** @param {ListRow} row */
export const isMarked = (row) => Object.keys(row.problems).length > 0;

/** @param {ListColumn} column */
const labelOf = ({ heading, letter }) => brief(heading) || t("list.column", { letter });

/** @param {Draft} draft @param {Reading} reading @param {ListColumn} column */
function heading(draft, { fields }, column) {
  const field = draft.choices.columns?.[column.position] ?? column.field;
  const assign = (/** @type {Typed} */ { target }) =>
    draft.assign(column.position, fields[Number(target.value)]);
  return html`<th scope="col" class=${field === "ignore" ? "unused" : ""}>
    <label>${labelOf(column)}<select @change=${assign}>${fields.map(
      (each, index) =>
        html`<option value=${index} .selected=${each === field}>${t(`list.field.${each}`)}</option>`,
    )}</select></label>
  </th>`;
}

/** @param {Draft} draft @param {ListRow} row @param {ListColumn} column */
function cell(draft, row, column) {
  const { position } = column;
  // Until the question is answered, what is wrong with a cell is not known.
  const problem = draft.reading?.question ? undefined : row.problems[position];
  const mended = draft.choices.cells?.[row.key]?.[position];
  const text = mended ?? row.cells[position] ?? "";
  if (!problem && mended === undefined)
    return html`<td class=${column.field === "ignore" ? "unused" : ""}>${brief(text)}</td>`;
  return html`<td class=${problem ? "odd" : ""}>
    <input aria-label=${t("list.cell", { column: labelOf(column), row: row.row })} aria-invalid=${Boolean(problem)}
      autocomplete="off" .value=${text} @change=${(/** @type {Typed} */ { target }) => draft.mend(row.key, position, target.value)}>
    ${problem ? html`<small>${said(problem)}</small>` : nothing}
  </td>`;
}

/** @param {Draft} draft @param {ListRow} row */
function outcome(draft, row) {
  if (row.why) return html`<span class="why">${said(row.why)}</span>`;
  const rename = (/** @type {Typed} */ { target }) =>
    draft.choose({ called: { [row.key]: target.value } });
  return html`<input aria-label=${t("list.called", { row: row.row })} autocomplete="off" @change=${rename}
      placeholder=${row.called || t("list.hat_only")} .value=${draft.choices.called?.[row.key] ?? row.called}>
    <span class="build">${row.child ? html`<small>${t("kind.child")}</small>` : nothing}
      <span>${row.measured ? "" : "~"}${decimal(row.stretch_cm)}\u00a0cm</span></span>`;
}

/** @param {Draft} draft @param {Reading} reading @param {ListRow} row */
function verdict(draft, { question }, row) {
  if (question) return html`<th scope="row"><div>${row.row}</div></th>`;
  const tick = (/** @type {Typed} */ { target }) =>
    draft.choose({ ticks: { [row.key]: target.checked } });
  const ticked = Boolean(row.name) && (draft.choices.ticks?.[row.key] ?? row.ticked);
  return html`<th scope="row" class=${isMarked(row) ? "marked" : ""}><div>
    <label class="tick"><input type="checkbox" aria-label=${t("list.tick", { row: row.row, name: row.name })}
      ?disabled=${!row.name} .checked=${ticked} @change=${tick}>${row.row}</label>
    ${outcome(draft, row)}
  </div></th>`;
}

/** @param {Draft} draft @param {Reading} reading @param {ListColumn[]} columns
 * @param {ListRow[]} rows @param {Shown} below */
export const table = (draft, reading, columns, rows, below) =>
  html`<div class="table" tabindex="0" role="region" aria-label=${t("people.list")} aria-busy=${Boolean(draft.pending)}><table>
    <thead><tr>
      <th scope="col">${t(reading.question ? "list.row" : "person.called")}</th>
      ${columns.map((column) => heading(draft, reading, column))}
    </tr></thead>
    <tbody>${rows.map(
      (row) => html`<tr class=${row.ticked || reading.question ? "" : "out"}>
        ${verdict(draft, reading, row)}${columns.map((column) => cell(draft, row, column))}
      </tr>`,
    )}</tbody>
  </table>${below}</div>`;
