// Typing in turns that were kept on paper: one tap or key for each cell, left to right.
import { choice, numbers } from "../../../screens/referee/frame/controls.js";
import { finish, openSheet } from "../../../screens/referee/frame/sheet.js";
import { html, nothing, redraw, scoped, set } from "../../../ui/draw.js";
import { word } from "../../../ui/identity.js";
import { recall, remember } from "../../../ui/memory.js";
import { t } from "../../../ui/words.js";
import { face, running } from "../parts.js";
import { sheetPad, wormColumn } from "./sheet_pad.js";

/** @typedef {{cells: Record<string, string>, moved: Record<string, number>, winner?: string}} Row */
/** @typedef {{rows: Record<number, Row>, turn: number, column: number}} Draft */

const NUMBER = "number";
const drafts = scoped(() => /** @type {Draft} */ ({ rows: {}, turn: 0, column: 0 }));

/** All steps of a race begin alike, until a backup is restored. Another event's may too, but its
 * teams have other keys.
 * @param {WuermelnView} view */
const owner = (view) => `${view.step.split(".")[0]}/${view.keys?.[Object.keys(view.worms)[0]]}`;

/** Rows are kept on the device by their turn, so that they outlive a reload and an undo.
 * @param {WuermelnView} view */
function draftOf(view) {
  const draft = drafts(view.step);
  if (!draft.turn) {
    const kept = JSON.parse(recall("typed_turns") || "{}");
    draft.rows = kept.owner === owner(view) ? kept.rows : {};
    draft.turn = view.turn;
    while (running(view).every((colour) => draft.rows[draft.turn]?.cells[colour])) draft.turn += 1;
  }
  remember("typed_turns", JSON.stringify({ owner: owner(view), rows: draft.rows }));
  return draft;
}

/** @param {Draft} draft */
function rowOf(draft, turn = draft.turn) {
  draft.rows[turn] ??= { cells: {}, moved: {} };
  return draft.rows[turn];
}

/** The turns from the open one to the last with something typed, or to `atLeast`.
 * @param {WuermelnView} view @param {Draft} draft */
function turnsOf(view, { rows }, atLeast = 0) {
  const typed = Object.entries(rows).filter(([, row]) => Object.values(row.cells).some(Boolean));
  const last = Math.max(atLeast, ...typed.map(([turn]) => Number(turn)));
  return numbers(view.turn, last).map(([turn]) => turn);
}

/** @param {WuermelnView} view */
const diceColumns = ({ dice }) =>
  numbers(1, ["before", "after"].includes(dice.rule) ? dice.count : 0).map(([number]) => ({
    name: String(number),
    title: t("dice.die", { n: dice.count, number }),
  }));

/** @param {WuermelnView} view */
const columns = (view) => [
  ...running(view).map(wormColumn),
  ...diceColumns(view),
  { name: NUMBER, title: t("paper.number") },
];

/** @param {WuermelnView} view @param {Draft} draft @param {string} value */
function enter(view, draft, value) {
  const [all, { cells, moved }] = [columns(view), rowOf(draft)];
  cells[all[draft.column].name] = value;
  delete moved[all[draft.column].name];
  draft.column += 1;
  // Only a guess at where to go next. The server judges whether the X stood alone.
  const oneX = running(view).filter((colour) => cells[colour] === "X").length === 1;
  if (draft.column >= all.length - (oneX ? 0 : 1))
    Object.assign(draft, { turn: draft.turn + 1, column: 0 });
  redraw();
}

/** @param {WuermelnView} view @param {Draft} draft */
function rubOut(view, draft) {
  const names = columns(view).map(({ name }) => name);
  while (!rowOf(draft).cells[names[draft.column]] && (draft.column || draft.turn > view.turn)) {
    if (draft.column) draft.column -= 1;
    else Object.assign(draft, { turn: draft.turn - 1, column: names.length - 1 });
  }
  delete rowOf(draft).cells[names[draft.column]];
  delete rowOf(draft).moved[names[draft.column]];
  redraw();
}

/** @param {WuermelnView} view @param {Draft} draft */
function typedTurns(view, draft) {
  const dice = diceColumns(view);
  return turnsOf(view, draft).map((turn, index, all) => {
    const { cells, moved, winner } = rowOf(draft, turn);
    return {
      bids: Object.fromEntries(running(view).map((colour) => [colour, cells[colour]])),
      number: Number(cells[NUMBER]) || undefined,
      faces: dice.length ? dice.map(({ name }) => cells[name]).filter(Boolean) : undefined,
      moved,
      winner: index === all.length - 1 ? winner : undefined,
    };
  });
}

/** @param {WuermelnView} view @param {Draft} draft */
const table = (view, draft) =>
  sheetPad(columns(view), turnsOf(view, draft, draft.turn), (turn, name, column) => {
    const { cells, moved } = rowOf(draft, turn);
    return {
      text: html`${face(cells[name] ?? "")}${name in moved ? html`<small>→${moved[name]}</small>` : nothing}`,
      current: turn === draft.turn && column === draft.column,
      pick: set(draft, { turn, column }),
    };
  });

/** @param {WuermelnView} view @param {Draft} draft */
function keypad(view, draft) {
  const { name } = columns(view)[draft.column];
  /** @param {string} value @param {string} label @param {string} shortcut @param {boolean} usable */
  const key = (value, label, shortcut, usable) =>
    html`<button aria-keyshortcuts=${shortcut} ?disabled=${!usable} @click=${() => enter(view, draft, value)}>${label}</button>`;
  return html`<div class="keypad" data-repeats>
    ${view.faces.map((card) => key(card, card, card, card !== "X" || name !== NUMBER))}
    ${name in view.worms ? key("pass", t("pass"), "P", true) : key("", t("paper.skip"), "P", true)}
    <button aria-keyshortcuts="Backspace" @click=${() => rubOut(view, draft)}>${t("paper.rub_out")}</button>
  </div>`;
}

/** For a typed bid under the cursor: how far its worm got.
 * @param {WuermelnView} view @param {Draft} draft */
function stuck(view, draft) {
  const [{ name }, { cells, moved }] = [columns(view)[draft.column], rowOf(draft)];
  if (!(name in view.worms && cells[name]) || cells[name] === "pass") return undefined;
  const most = Math.max(...view.faces.map(Number).filter(Boolean));
  const number = Number(cells[name]) || Number(cells[NUMBER]) || most;
  return choice(t("paper.short"), numbers(0, number - 1), moved[name], (fewer) => {
    if (moved[name] === fewer) delete moved[name];
    else moved[name] = fewer;
  });
}

/** @param {WuermelnView} view @param {Draft} draft */
function winner(view, draft) {
  const turn = turnsOf(view, draft, view.turn).pop();
  const row = rowOf(draft, turn);
  /** @type {[string, string][]} */
  const worms = running(view).map((colour) => [colour, word(colour)]);
  const ask = t("paper.winner", { turn: turn ?? view.turn });
  return choice(ask, [["", t("paper.nobody")], ...worms], row.winner ?? "", (colour) => {
    row.winner = colour || undefined;
  });
}

export function typeInPaper() {
  openSheet((/** @type {WuermelnView} */ view) => {
    const draft = draftOf(view);
    const turns = typedTurns(view, draft);
    const won = turns[turns.length - 1]?.winner;
    const save = won
      ? t("paper.save_win", { n: turns.length, worm: word(won) })
      : t("paper.save", { n: turns.length });
    const body = html`<p class="hint">${t("paper.hint")}</p>
      ${table(view, draft)}${keypad(view, draft)}
      <div class="row spread">${stuck(view, draft)}${winner(view, draft)}</div>
      <button class="go" aria-keyshortcuts="N" ?disabled=${!turns.length} @click=${() => finish("paper", { turns })}>${save}</button>`;
    return { title: t("paper"), body, wide: true };
  }, "step");
}
