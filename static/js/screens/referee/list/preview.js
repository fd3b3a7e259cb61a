// What a list was taken to say, for the referee to check before anyone is added.
import { afterDraw, html, nothing, redraw, scoped, set } from "../../../ui/draw.js";
import { said, t } from "../../../ui/words.js";
import { ask, finish } from "../frame/sheet.js";
import { isMarked, table } from "./table.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../frame/controls.js").Typed} Typed */

// A tablet draws no more at once, and more unused columns push the used ones out of sight.
const [ROWS_AT_ONCE, MOST_UNUSED] = [100, 2];
const MOST_NAMED = 4;
const lookAt = scoped(() => ({ only: "", rows: ROWS_AT_ONCE, unfolded: false }));

/** @param {Draft} draft @param {ListQuestion} question */
const asking = (draft, { text, answers }) =>
  html`<section class="asking" role="alert"><h2>${said(text)}</h2><div class="row">${answers.map(
    ({ label, choices }) =>
      html`<button @click=${() => draft.choose(choices)}>${said(label)}</button>`,
  )}</div></section>`;

/** The classes that no cell of a class column shows, as they come from a title.
 * @param {Reading} reading */
function titledClasses({ people, rows, table: columns }) {
  const own = columns.filter(({ field }) => field === "class");
  const inCells = new Set(rows.flatMap(({ cells }) => own.map(({ position }) => cells[position])));
  const all = people.flatMap(({ class: label }) => (label && !inCells.has(label) ? label : []));
  return [...new Set(all)].map((label) =>
    t("list.in_class", { label, n: all.filter((each) => each === label).length }),
  );
}

/** @param {Draft} draft @param {Reading} reading */
function summary(draft, reading) {
  const { people, rows, already_here, removed_earlier, unticked_earlier } = reading;
  const look = lookAt(draft);
  const children = rows.filter((row) => row.ticked && row.child).length;
  /** @param {string} only */
  const show = (only) => {
    look.only = look.only === only ? "" : only;
    if (look.only === "marked")
      afterDraw(() =>
        document.querySelector(".odd")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
      );
    redraw();
  };
  /** @param {string} only @param {number} n */
  const filter = (only, n) =>
    n || look.only === only
      ? html`<button class=${only} aria-pressed=${look.only === only}
          @click=${() => show(only)}>${t(`list.only.${only}`, { n })}</button>`
      : nothing;
  const facts = [
    children ? t("list.children", { n: children }) : "",
    ...titledClasses(reading),
    already_here ? t("list.already_here", { n: already_here }) : "",
    removed_earlier ? t("list.removed_earlier", { n: removed_earlier }) : "",
    unticked_earlier ? t("list.unticked_earlier", { n: unticked_earlier }) : "",
  ];
  return html`<div class="found"><h2>${t(already_here ? "list.new" : "people.understood", { n: people.length })}</h2>
      <span class="hint">${facts.filter(Boolean).join(" · ")}</span></div>
    ${filter("marked", rows.filter(isMarked).length)}
    ${filter("out", rows.filter((row) => !row.ticked).length)}`;
}

/** People of the event whom this newer export no longer expects.
 * @param {Draft} draft @param {Overview} day @param {"cancelled_since" | "missing_since"} why */
function leavers(draft, day, why) {
  const people = day.people.filter(({ id }) => draft.reading?.[why].includes(id));
  if (!people.length) return nothing;
  const [n, names] = [people.length, people.map(({ name }) => name)];
  const some = names.slice(0, MOST_NAMED).join(", ") + (n > MOST_NAMED ? ", …" : "");
  const label = t("list.remove", { n });
  const remove = async () =>
    (await finish("remove_people", { people: people.map(({ id }) => id) })) && draft.read();
  const text = t("list.remove.text", { names: names.join(", ") });
  return html`<div class="row leavers"><p>${t(`list.${why}`, { n, names: some })}</p>
    <button @click=${() => ask({ title: label, text, yes: label }, remove)}>${label}</button></div>`;
}

/** @template T
 * @param {string} label @param {[T, string][]} options @param {T} chosen @param {(value: T) => void} choose */
const menu = (label, options, chosen, choose) =>
  html`<select aria-label=${label} @change=${(/** @type {Typed} */ { target }) => choose(options[Number(target.value)][0])}>${options.map(
    ([value, text], index) =>
      html`<option value=${index} .selected=${value === chosen}>${text}</option>`,
  )}</select>`;

/** @param {Draft} draft @param {Reading} reading */
function source(draft, { sheets, sheet, header, header_rows }) {
  /** @type {[string, string][]} */
  const named = sheets.map((name) => [name, t("list.sheet.named", { name })]);
  /** @type {[number, string][]} */
  const rows = header_rows.map((row) => [row, t("list.header.row", { row })]);
  return html`${sheets.length > 1 ? menu(t("list.sheet"), named, sheet, (sheet) => draft.choose({ sheet })) : nothing}
    ${menu(t("list.header"), [[0, t("list.header.none")], ...rows], header, (header) => draft.choose({ header }))}`;
}

/** A row that was just ticked or mended stays in sight.
 * @param {Draft} draft @param {Reading} reading */
function rowsShown(draft, { rows }) {
  const { ticks = {}, cells = {} } = draft.choices;
  const { only } = lookAt(draft);
  if (only === "marked") return rows.filter((row) => isMarked(row) || row.key in cells);
  if (only !== "out") return rows;
  return rows.filter((row) => !row.ticked || row.key in ticks || row.key in cells);
}

/** @param {Draft} draft @param {Reading} reading */
const unusedColumns = (draft, { table: columns, rows }) =>
  columns.filter(
    ({ field, position }) =>
      field === "ignore" &&
      !draft.choices.columns?.[position] &&
      !rows.some((row) => row.problems[position]),
  );

/** @param {Draft} draft @param {Reading} reading @param {Overview} day
 * @param {(added: boolean) => void} close
 * @returns {Panel} */
export function preview(draft, reading, day, close) {
  const { question, ignored, titles } = reading;
  const look = lookAt(draft);
  const [rows, unused] = [rowsShown(draft, reading), unusedColumns(draft, reading)];
  const folds = unused.length > MOST_UNUSED && !question;
  const columns = reading.table.filter((each) => !folds || look.unfolded || !unused.includes(each));
  const rest = rows.length - look.rows;
  const more = html`<button class="more" @click=${set(look, { rows: look.rows + ROWS_AT_ONCE })}>${t("list.more", { n: rest })}</button>`;
  const unfold = html`<button aria-pressed=${look.unfolded} @click=${set(look, { unfolded: !look.unfolded })}>${t("list.unused", { n: unused.length })}</button>`;
  const notes = [
    titles.length ? t("list.titles", { titles: titles.join(", ") }) : "",
    ignored.length && reading.header && !folds
      ? t("people.ignored", { columns: ignored.join(", ") })
      : t("list.private"),
  ];
  const n = reading.people.length;
  // With nobody new, what was said about a list that is in use still holds for its next export.
  const keeps = reading.already_here > 0 && Object.keys(draft.choices).length > 0;
  const idle = keeps ? "list.keep" : "list.nobody";
  const add = async () => (await draft.add()) && close(true);
  return {
    body: html`<div class="listing">
      ${question ? asking(draft, question) : html`<div class="row">${summary(draft, reading)}${folds ? unfold : nothing}</div>`}
      ${leavers(draft, day, "cancelled_since")}${leavers(draft, day, "missing_since")}
      ${draft.problem ? html`<p class="problem" role="alert">${draft.problem}</p>` : nothing}
      ${table(draft, reading, columns, rows.slice(0, look.rows), rest > 0 ? more : nothing)}
      <div class="row source">${source(draft, reading)}<p class="hint">${notes.filter(Boolean).join(" · ")}</p></div>
    </div>`,
    beside: html`<button @click=${() => close(false)}>${t("cancel")}</button>`,
    main: [
      question
        ? { label: t("list.answer") }
        : { label: t(n ? "people.save" : idle, { n }), act: n || keeps ? add : undefined },
    ],
  };
}
