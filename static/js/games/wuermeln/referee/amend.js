// Correcting a bid of an earlier turn, and reading what would have gone differently.

import { choice } from "../../../screens/referee/frame/controls.js";
import { closeSheet, finish, openSheet } from "../../../screens/referee/frame/sheet.js";
import { html, nothing, set } from "../../../ui/draw.js";
import { word } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { cardOptions, face, faceOptions } from "../parts.js";
import { sheetPad, wormColumn } from "./sheet_pad.js";

/** @typedef {{turn: number, worm: string, face: string, number: string}} Amendment */

/** @param {WuermelnView} view */
export const earlierTurns = ({ pad, turn }) => pad.filter((row) => row.turn < turn);

function showDifferences() {
  openSheet((/** @type {WuermelnView} */ { amended = [], calls }) => {
    const again = calls.filter(({ kind }) => kind === "bid_again").map(({ text }) => text);
    const [title, ...rest] = [...amended, ...again].map(said);
    const body = html`<ul class="differences">${rest.map((sentence) => html`<li>${sentence}</li>`)}</ul>
      <button class="go" @click=${closeSheet}>${t("amend.done")}</button>`;
    return { title, body };
  }, "step");
}

/** @param {WuermelnView} view @param {PadRow} row @param {Amendment} draft */
function choices(view, row, draft) {
  const ask = t("amend.ask", { worm: word(draft.worm), turn: draft.turn });
  const withX = Object.values({ ...row.bids, [draft.worm]: draft.face }).includes("X");
  const numbers = faceOptions(view.faces.filter(Number));
  const save = async () => {
    const number = (withX && Number(draft.number)) || undefined;
    if (await finish("amend", { ...draft, number })) showDifferences();
  };
  const changed = draft.face !== row.bids[draft.worm] || draft.number;
  /** @param {string} number */
  const playAs = (number) =>
    Object.assign(draft, { number: number === draft.number ? "" : number });
  return html`<div class="row spread">
      ${choice(ask, cardOptions(view), draft.face, (card) => Object.assign(draft, { face: card }))}
      ${withX ? choice(t("amend.number"), numbers, draft.number, playAs) : nothing}
    </div>
    <button class="go" ?disabled=${!changed} @click=${save}>${t("correction.save")}</button>`;
}

export function amend() {
  /** @type {Amendment} */
  const draft = { turn: 0, worm: "", face: "", number: "" };
  openSheet((/** @type {WuermelnView} */ view) => {
    const rows = earlierTurns(view);
    /** @param {number} turn @param {string} worm */
    const cell = (turn, worm) => {
      const { bids, x } = rows[turn - 1];
      if (!bids[worm]) return undefined;
      return {
        text: html`${face(bids[worm])}${bids[worm] === "X" && x ? html`<sub>${x}</sub>` : nothing}`,
        current: turn === draft.turn && worm === draft.worm,
        pick: set(draft, { turn, worm, face: bids[worm], number: "" }),
      };
    };
    const turns = rows.map((row) => row.turn);
    const body = html`${sheetPad(Object.keys(view.worms).map(wormColumn), turns, cell)}
      <div class="amending stack">${draft.turn ? choices(view, rows[draft.turn - 1], draft) : html`<p class="hint">${t("amend.hint")}</p>`}</div>`;
    return { title: t("amend"), body, wide: true };
  }, "step");
}
