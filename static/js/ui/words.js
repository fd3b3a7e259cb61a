// The catalogue in this device's language. referee/catalogue.py reads the same files.

import { loadJson } from "../net/assets.js";
import { html, redraw } from "./draw.js";
import { inPocket } from "./edition.js";
import { recall, remember } from "./memory.js";

/** @type {Language} */
export let language = (recall("language") || navigator.language).startsWith("de") ? "de" : "en";
/** @type {string[]} */
const areas = [];
/** @type {Record<Language, Record<string, string>>} */
const texts = { en: {}, de: {} };

/** @param {string[]} names @param {Language} to */
async function fetchAreas(names, to) {
  const files = await Promise.all(names.map((name) => loadJson(`locales/${to}/${name}.json`)));
  Object.assign(texts[to], ...files);
}

/** @param {string[]} names */
export async function loadWords(...names) {
  areas.push(...names);
  await fetchAreas(names, language);
  document.documentElement.lang = language;
}

/** Where a variant has a text under `VARIANT.KEY`, it takes the place of the one under `KEY`. */
export const variants = {
  in_pocket: inPocket,
  cards_only: false,
  walking: false,
  online:
    !inPocket && (location.protocol === "https:" || /\/e\/[A-Z]{6}\//.test(location.pathname)),
};

/** @param {string} key */
const varied = (key) =>
  Object.entries(variants)
    .map(([variant, on]) => on && texts[language][`${variant}.${key}`])
    .find(Boolean);

/** When `n` is 1, the text under `KEY.one` is preferred.
 * @param {string} key
 * @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
  const keys = values.n === 1 ? [`${key}.one`, key] : [key];
  const text =
    keys.map(varied).find(Boolean) || keys.map((each) => texts[language][each]).find(Boolean);
  if (text === undefined) console.error(`No text for ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, gap) => String(values[gap]));
}

/** @param {Phrase} phrase */
export const said = (phrase) => phrase[language];

/** @param {number} number @param {number} [digits] */
export const decimal = (number, digits = 0) =>
  number.toLocaleString(language, { maximumFractionDigits: digits });

export const FOOT_M = 0.3048;

/** @param {number} metres @param {"m" | "ft" | undefined} units @param {number} [digits] */
export const distance = (metres, units, digits = 0) =>
  units === "ft"
    ? `${decimal(metres / FOOT_M, digits)}\u00a0ft`
    : `${decimal(metres, digits)}\u00a0m`;

export function languageButton() {
  const other = language === "en" ? "de" : "en";
  const change = async () => {
    await fetchAreas(areas, other);
    document.documentElement.lang = language = other;
    remember("language", other);
    redraw();
  };
  return html`<button class="language" lang=${other} @click=${change}>${t("other_language")}</button>`;
}
