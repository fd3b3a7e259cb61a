// The pad in a sheet, with a button for each cell.
import { afterDraw, html, nothing } from "../../../ui/draw.js";
import { paint, shape, word } from "../../../ui/identity.js";
import { t } from "../../../ui/words.js";

/** @typedef {{name: string, title: string, worm?: boolean}} Column */
/** @typedef {{text: Shown, current: boolean, pick: () => void}} Cell */

/** @param {string} colour
 * @returns {Column} */
export const wormColumn = (colour) => ({ name: colour, title: word(colour), worm: true });

/** @param {Column[]} columns @param {number[]} turns
 * @param {(turn: number, name: string, column: number) => Cell | undefined} cellAt */
export function sheetPad(columns, turns, cellAt) {
  afterDraw(() =>
    document.querySelector(".paper [aria-current=true]")?.scrollIntoView({ block: "nearest" }),
  );
  /** @param {number} turn @param {Column} column @param {number} index */
  const cell = (turn, { name, title }, index) => {
    const at = cellAt(turn, name, index);
    if (!at) return html`<td></td>`;
    return html`<td><button aria-current=${at.current} @click=${at.pick}>
      <span class="unseen">${t("turn", { turn })}, ${title}</span> ${at.text}
    </button></td>`;
  };
  return html`<div class="paper"><table>
    <thead><tr><th scope="col">${t("pad.turn")}</th>${columns.map(
      ({ name, title, worm }) =>
        html`<th scope="col" .style=${paint(name)}>${worm ? shape(name) : nothing} ${title}</th>`,
    )}</tr></thead>
    <tbody>${turns.map(
      (turn) =>
        html`<tr><th scope="row">${turn}</th>${columns.map((column, index) => cell(turn, column, index))}</tr>`,
    )}</tbody>
  </table></div>`;
}
