// Choosing what to print, with a preview and a count of sheets.

import { explain } from "../../../net/api.js";
import { toJson } from "../../../net/json.js";
import { live } from "../../../net/live.js";
import { fetchJson } from "../../../net/retry.js";
import { html, nothing, redraw } from "../../../ui/draw.js";
import { tell } from "../../../ui/notice.js";
import { t } from "../../../ui/words.js";
import { today } from "../day/overview.js";
import { isOffered } from "../day/phones.js";
import { query } from "../day/query.js";
import { card, choice, download, fileButton, toggle, toggled, worded } from "../frame/controls.js";
import { nextStep } from "../frame/navigation.js";
import { inkAndPaper, leftOut, setStyle, style } from "../print/paper.js";
import { reprint } from "../print/reprint.js";

/** The parts that each switch or field bears on. It is shown, and sent, only with one of them.
 * @type {Record<string, string[]>} */
const OPTIONS = {
  each: ["hats", "cards"],
  spares: ["hats"],
  backs: ["cards", "pocket-cards"],
  ssid: ["slips"],
  password: ["slips"],
};

const firstPages = /** @type {ReturnType<typeof query<Preview>>} */ (query());
const previews = /** @type {ReturnType<typeof query<Preview>>} */ (query());
/** @type {Record<string, string | boolean>} */
const options = {};
let parts = ["essentials"];
let more = false;
let reprinting = false;

/** @param {string} field */
const applies = (field) => OPTIONS[field].some((part) => parts.includes(part));

function kit() {
  const { each, ...fields } = Object.fromEntries(
    Object.entries(options).filter(([field]) => applies(field)),
  );
  return { ...fields, parts, one_set: !each };
}

/** @param {string} field */
const option = (field) =>
  applies(field)
    ? toggle(t(`printing.${field}`), Boolean(options[field]), (on) => {
        options[field] = on;
      })
    : nothing;

/** @param {string} field */
function text(field) {
  const typed = (/** @type {import("../frame/controls.js").Typed} */ { target }) => {
    options[field] = target.value;
    redraw();
  };
  return html`<label class="field">${t(`printing.${field}`)}<input maxlength=${today()?.longest_wifi ?? nothing} autocomplete="off" autocapitalize="off" .value=${options[field] ?? ""} @change=${typed}></label>`;
}

/** @param {PartsOnOffer} offered */
function partChoices({ usual, others }) {
  const pick = (/** @type {string} */ part) => {
    parts = toggled(parts, part);
    redraw();
  };
  const offer = (/** @type {string} */ part) =>
    html`<button aria-pressed=${parts.includes(part)} @click=${() => pick(part)}>
      <span><b>${t(`print.part.${part}`)}</b><br><small>${t(`printing.about.${part}`)}</small></span>
    </button>`;
  // A part that is chosen is never out of sight.
  const open = more || parts.some((part) => !usual.includes(part));
  const groups = Object.entries(others).map(([group, each]) =>
    choice(t(`printing.${group}`), worded("print.part", each), parts, (part) => {
      more = true;
      pick(part);
    }),
  );
  const unfold = () => {
    more = true;
    redraw();
  };
  return html`<div class="offers">${usual.filter(isOffered).map(offer)}</div>
    ${["each", "spares", "backs"].some(applies) ? html`<div class="options">${["each", "spares", "backs"].map(option)}</div>` : nothing}
    ${applies("ssid") && !today()?.online ? html`<div class="options">${text("ssid")}${text("password")}</div>` : nothing}
    ${open ? groups : html`<div class="row"><button @click=${unfold}>${t("printing.more")}</button></div>`}`;
}

/** It is tried first, as a font that the server refuses would stop every PDF.
 * @param {File} file @param {object | undefined} order */
function useFont(file, order) {
  const reader = new FileReader();
  reader.onload = async () => {
    const font = String(reader.result).split(",")[1];
    try {
      await fetchJson("preview", toJson({ ...order, font, samples: 0 }));
      tell("");
      setStyle({ font });
    } catch (error) {
      tell(explain(error));
    }
  };
  reader.readAsDataURL(file);
}

/** @param {Preview["unprintable"]} names @param {object | undefined} order */
const trouble = (names, order) =>
  html`<div class="problem stack" role="alert">
    <b>${t("printing.by_hand", { n: names.length })}</b>
    ${leftOut(names)}
    ${names.some(({ reason }) => reason === "glyphs") ? html`<div class="row">${fileButton(t("printing.font"), ".ttf,.ttc", (file) => useFont(file, order))}</div>` : nothing}
  </div>`;

/** The first page is asked for by itself, as it comes much sooner than all the samples.
 * @param {{parts: string[]} | undefined} order */
function preview(order) {
  if (!order) return { answer: undefined, problem: "", busy: true };
  if (!order.parts.length) return { answer: undefined, problem: t("printing.none"), busy: false };
  const edition = live.beat?.day;
  const first = firstPages("preview", toJson({ ...order, samples: 1 }), edition);
  if (first.busy || !first.answer || first.answer.pages === 1) return first;
  const all = previews("preview", toJson(order), edition);
  return all.busy ? first : all;
}

/** @param {View} _view @param {Overview} day
 * @returns {Panel} */
export function print(_view, day) {
  parts = parts.filter(isOffered);
  const single = reprinting ? reprint() : undefined;
  const chosen = single ? single.order : kit();
  const order = chosen && { ...chosen, ...style() };
  const { answer, problem, busy } = preview(order);
  const pictures = answer?.pictures.map(
    (picture, index) =>
      html`<img src="data:image/png;base64,${picture}" alt=${t("printing.page", { n: index + 1 })}>`,
  );
  const heading = answer ? t("printing.sheets", { n: answer.sheets }) : t("printing.preview");
  const sheets = html`<div class="preview" tabindex="0" role="group" aria-label=${t("printing.preview")} aria-busy=${busy}>${problem ? html`<p class="problem">${problem}</p>` : pictures}</div>
    ${answer?.notes.map((note) => html`<p>${note}</p>`)}
    ${inkAndPaper()}`;
  const missing = answer?.unprintable.length;
  const switchOver = () => {
    reprinting = !reprinting;
    redraw();
  };
  return {
    body: html`<section class="card stack">${single ? single.choices : partChoices(day.print_parts)}</section>
      ${answer?.warning ? html`<p class="problem" role="alert">${answer.warning}</p>` : nothing}
      ${missing ? trouble(answer.unprintable, order) : nothing}
      ${card(heading, sheets, t("printing.hint"))}`,
    beside: html`<b role="status">${answer ? heading : ""}${missing ? html`<br>${t("printing.missing", { n: missing })}` : nothing}</b>
      <button @click=${switchOver}>${t(single ? "printing.whole" : "printing.reprint")}</button>
      <button class="offered" ?disabled=${!answer} @click=${() => download("print", "wuermeln.pdf", toJson(order))}>${t("printing.download")}</button>`,
    main: [nextStep("print")],
  };
}
