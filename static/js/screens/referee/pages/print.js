// Choosing what to print, with a preview and a count of sheets.
import { COLOURS } from "../../../games/wuermeln/parts.js";
import { live } from "../../../net/live.js";
import { html, nothing, redraw } from "../../../ui/draw.js";
import { word } from "../../../ui/identity.js";
import { language, said, t } from "../../../ui/words.js";
import {
  card,
  choice,
  download,
  fileButton,
  numbers,
  toggle,
  toggled,
  worded,
} from "../controls.js";
import { query } from "../query.js";

/** @typedef {{problem: string}} Unprintable */
/** @typedef {{sheets: number, pictures: string[], unprintable: Unprintable[]}} Preview */

const PARTS = {
  kit: ["cards", "hats", "pad", "signs", "rules", "slips"],
  event: ["roster", "course", "results", "certificates"],
  games: ["rules-small", "rules-two", "rules-table", "rules-wurm-drin", "lawn"],
};
const MOST_HATS = 11;
const previews = /** @type {ReturnType<typeof query<Preview>>} */ (query());
/** The fields of `POST /api/print`. @type {{parts: string[]} & Record<string, unknown>} */
const order = {
  parts: PARTS.kit,
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
};

/** Some parts at once, from another page, on the paper and in the ink chosen here.
 * @param {string} name @param {string[]} parts */
export function downloadParts(name, parts) {
  const { paper, mono, font, numbers_only, lang = language } = order;
  const body = JSON.stringify({ parts, paper, mono, font, numbers_only, lang });
  return download("print", `wuermeln-${name}.pdf`, body);
}

/** @param {string} field */
const setter = (field) => (/** @type {unknown} */ value) => {
  order[field] = value || undefined;
  redraw();
};

/** @param {string} field */
const option = (field) => toggle(t(`printing.${field}`), Boolean(order[field]), setter(field));

/** @param {string} field @param {[string | number, Shown][]} options */
function only(field, options) {
  const pick = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    setter(field)(options[target.selectedIndex - 1]?.[0]);
  return html`<label class="field">${t(`printing.${field}`)}<select @change=${pick}>
    <option>${t("printing.all")}</option>
    ${options.map(([value, text]) => html`<option ?selected=${order[field] === value}>${text}</option>`)}
  </select></label>`;
}

/** @param {string} field */
const text = (field) =>
  html`<label class="field">${t(`printing.${field}`)}<input maxlength="63" autocomplete="off" autocapitalize="off" .value=${order[field] ?? ""}
    @change=${(/** @type {import("../controls.js").Typed} */ { target }) => setter(field)(target.value)}></label>`;

/** @param {File} file */
function useFont(file) {
  const reader = new FileReader();
  reader.onload = () => setter("font")(String(reader.result).split(",")[1]);
  reader.readAsDataURL(file);
}

/** @param {Unprintable[]} names */
const trouble = (names) =>
  html`<div class="problem stack" role="alert">
    <b>${t("printing.unprintable")}</b>
    <ul>${names.map(({ problem }) => html`<li>${problem}</li>`)}</ul>
    <div class="row">${option("numbers_only")}${fileButton(t("printing.font"), ".ttf,.ttc", useFont)}</div>
  </div>`;

/** @param {Day} day */
function options(day) {
  const { parts } = order;
  const heats = day.board.fixtures.filter(
    ({ stage, awaits }) => stage !== "series" && !awaits.length,
  );
  const teams = COLOURS.map((colour) => /** @type {[string, string]} */ ([colour, word(colour)]));
  return html`<div class="options">
      ${choice(t("printing.paper"), worded("printing.paper", ["a4", "letter"]), order.paper, setter("paper"))}
      ${choice(t("printing.lang"), worded("printing.lang", ["en", "de"]), order.lang ?? language, setter("lang"))}
    </div>
    <div class="options">
      ${option("mono")}
      ${parts.includes("cards") ? [option("backs"), option("pocket")] : nothing}
      ${parts.includes("hats") ? option("spares") : nothing}
      ${order.font ? toggle(t("printing.own_font"), true, setter("font")) : nothing}
    </div>
    <div class="options">
      ${
        heats.length
          ? only(
              "heat",
              heats.map((heat) => [heat.id, said(heat.title)]),
            )
          : nothing
      }
      ${only("team", [...teams, ["officials", t("teams.officials")]])}
      ${only("hat", numbers(1, MOST_HATS))}
    </div>
    ${parts.includes("slips") ? html`<div class="options">${text("ssid")}${text("password")}</div>` : nothing}`;
}

/** @param {View} _view @param {Day} day
 * @returns {Panel} */
export function print(_view, day) {
  const body = JSON.stringify({ ...order, lang: order.lang ?? language });
  const nothingChosen = { answer: undefined, problem: t("printing.none"), busy: false };
  const { answer, problem, busy } = order.parts.length
    ? previews("preview", body, live.beat?.day)
    : nothingChosen;
  const blocked = !answer || (answer.unprintable.length > 0 && !order.numbers_only);
  const groups = Object.entries(PARTS).map(([group, parts]) =>
    choice(t(`printing.${group}`), worded("print.part", parts), order.parts, (part) => {
      order.parts = toggled(order.parts, part);
    }),
  );
  const pictures = answer?.pictures.map(
    (picture, index) =>
      html`<img src="data:image/jpeg;base64,${picture}" alt=${t("printing.page", { n: index + 1 })}>`,
  );
  const heading = answer ? t("printing.sheets", { n: answer.sheets }) : t("printing.preview");
  return {
    body: html`${answer?.unprintable.length ? trouble(answer.unprintable) : nothing}
      ${card(heading, html`<div class="preview" tabindex="0" role="group" aria-label=${t("printing.preview")} aria-busy=${busy}>${problem ? html`<p class="problem">${problem}</p>` : pictures}</div>`)}
      <section class="card stack">${groups}</section>
      ${card(t("options"), options(day), t("printing.hint"))}`,
    beside: answer ? html`<b role="status">${heading}</b>` : nothing,
    main: [
      {
        label: t("printing.download"),
        act: blocked ? undefined : () => download("print", "wuermeln.pdf", body),
      },
    ],
  };
}
