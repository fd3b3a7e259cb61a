// Typing in turns that were kept on paper: one tap or key for each cell, left to right.
import { choice, numbers } from "../../../screens/referee/controls.js";
import { finish, openSheet } from "../../../screens/referee/sheet.js";
import { afterDraw, html, nothing, redraw, scoped, set } from "../../../ui/draw.js";
import { paint, shape, word } from "../../../ui/identity.js";
import { t } from "../../../ui/words.js";
import { FACES, face, running } from "../parts.js";

/** @typedef {{cells: Record<string, string>, moved: Record<string, number>}} Row */

const NUMBER = "number";
const newRow = () => /** @type {Row} */ ({ cells: {}, moved: {} });
// What was typed outlives a closed sheet or a refusal, until the race moves on.
const drafts = scoped(() => ({ rows: [newRow()], row: 0, column: 0 }));
/** @typedef {ReturnType<typeof drafts>} Draft */

/** @param {RaceView} view */
const diceColumns = ({ dice }) =>
  ["before", "after"].includes(dice.rule) ? ["1", "2"].slice(0, dice.count) : [];

/** @param {RaceView} view */
const columns = (view) => [...running(view), ...diceColumns(view), NUMBER];

/** @param {RaceView} view @param {Draft} draft @param {string} value */
function enter(view, draft, value) {
  const [names, { cells }] = [columns(view), draft.rows[draft.row]];
  cells[names[draft.column]] = value;
  draft.column += 1;
  // Only a guess at where to go next. The server judges whether the X stood alone.
  const oneX = running(view).filter((colour) => cells[colour] === "X").length === 1;
  if (draft.column >= names.length - (oneX ? 0 : 1))
    Object.assign(draft, { row: draft.row + 1, column: 0 });
  draft.rows[draft.row] ??= newRow();
  redraw();
}

/** @param {RaceView} view @param {Draft} draft */
function rubOut(view, draft) {
  const names = columns(view);
  while (!draft.rows[draft.row].cells[names[draft.column]] && draft.row + draft.column > 0) {
    if (draft.column) draft.column -= 1;
    else Object.assign(draft, { row: draft.row - 1, column: names.length - 1 });
  }
  delete draft.rows[draft.row].cells[names[draft.column]];
  delete draft.rows[draft.row].moved[names[draft.column]];
  redraw();
}

/** @param {RaceView} view @param {Draft} draft */
function turns(view, { rows }) {
  const filled = rows.map((row) => Object.values(row.cells).some(Boolean));
  const dice = diceColumns(view);
  return rows.slice(0, filled.lastIndexOf(true) + 1).map(({ cells, moved }) => ({
    bids: Object.fromEntries(running(view).map((colour) => [colour, cells[colour]])),
    number: Number(cells[NUMBER]) || undefined,
    faces: dice.length ? dice.map((die) => cells[die]).filter(Boolean) : undefined,
    moved,
  }));
}

/** @param {RaceView} view @param {Draft} draft */
function table(view, draft) {
  const names = columns(view);
  const title = (/** @type {string} */ name) =>
    name in view.worms
      ? word(name)
      : name === NUMBER
        ? t("paper.number")
        : t("dice.die", { n: view.dice.count, number: name });
  afterDraw(() =>
    document.querySelector(".paper [aria-current=true]")?.scrollIntoView({ block: "nearest" }),
  );
  return html`<div class="paper"><table>
    <thead><tr><th scope="col">${t("pad.turn")}</th>${names.map(
      (name) =>
        html`<th scope="col" .style=${paint(name)}>${name in view.worms ? shape(name) : nothing} ${title(name)}</th>`,
    )}</tr></thead>
    <tbody>${draft.rows.map(
      ({ cells, moved }, row) =>
        html`<tr><th scope="row">${view.turn + row}</th>${names.map(
          (
            name,
            column,
          ) => html`<td><button aria-current=${row === draft.row && column === draft.column} @click=${set(draft, { row, column })}>
          <span class="unseen">${title(name)}</span> ${face(cells[name] ?? "")}${name in moved ? html`<small>→${moved[name]}</small>` : nothing}
        </button></td>`,
        )}</tr>`,
    )}</tbody>
  </table></div>`;
}

/** @param {RaceView} view @param {Draft} draft */
function keypad(view, draft) {
  const [name, { cells, moved }] = [columns(view)[draft.column], draft.rows[draft.row]];
  const worm = name in view.worms;
  /** @param {string} value @param {string} label @param {string} shortcut @param {boolean} usable */
  const key = (value, label, shortcut, usable) =>
    html`<button aria-keyshortcuts=${shortcut} ?disabled=${!usable} @click=${() => enter(view, draft, value)}>${label}</button>`;
  const shorten = (/** @type {number} */ fewer) => {
    if (moved[name] === fewer) delete moved[name];
    else moved[name] = fewer;
  };
  return html`<div class="keypad">
      ${FACES.map((card) => key(card, card, card, card !== "X" || name !== NUMBER))}
      ${worm ? key("pass", t("pass"), "P", true) : key("", t("paper.skip"), "P", true)}
      <button aria-keyshortcuts="Backspace" @click=${() => rubOut(view, draft)}>${t("paper.rub_out")}</button>
    </div>
    ${worm && cells[name] ? choice(t("paper.short"), numbers(0, 6), moved[name], shorten) : nothing}`;
}

export function typeInPaper() {
  openSheet((/** @type {RaceView} */ view) => {
    const draft = drafts(view.step);
    const typed = turns(view, draft);
    const body = html`<p class="hint">${t("paper.hint")}</p>${table(view, draft)}${keypad(view, draft)}
      <button class="go" aria-keyshortcuts="N" ?disabled=${!typed.length} @click=${() => finish("paper", { turns: typed })}>${t("paper.save", { n: typed.length })}</button>`;
    return { title: t("paper"), body, wide: true };
  }, "step");
}
