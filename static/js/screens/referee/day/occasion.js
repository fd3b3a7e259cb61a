// The event's title, its start and its time zone. A break is a later start for the next race.
import { submit } from "../../../net/commands.js";
import { html, nothing } from "../../../ui/draw.js";
import { t } from "../../../ui/words.js";
import { submitted } from "../frame/controls.js";
import { finish } from "../frame/sheet.js";
import { longestName, openDaySheet } from "./overview.js";

const BREAKS = [10, 20, 30, 60];

/** The event's zone, which is this tablet's until one is saved.
 * @param {Overview} day */
const zoneOf = ({ settings }) =>
  settings.time_zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Saves that zone if the event has none. One that the server does not know holds nothing up.
 * @param {Overview} day */
export async function adoptZone(day) {
  if (!day.settings.time_zone)
    await submit("configure", { time_zone: zoneOf(day) }).catch(() => {});
}

/** As `starts_at` has it. Swedish writes dates in that order.
 * @param {number} moment @param {string} timeZone */
const localTime = (moment, timeZone) =>
  new Date(moment).toLocaleString("sv", { timeZone }).slice(0, 16).replace(" ", "T");

/** @param {Overview} day */
const isUnderWay = ({ board }) => !board.finished && board.fixtures.some(({ race }) => race);

/** @param {Overview} day */
function breaks(day) {
  const time_zone = zoneOf(day);
  const pause = (/** @type {number} */ minutes) => () =>
    finish("configure", {
      starts_at: localTime(Date.now() + 60_000 * minutes, time_zone),
      time_zone,
    });
  return html`<fieldset><legend>${t("occasion.break_for")}</legend><div class="row">
    ${BREAKS.map((n) => html`<button type="button" @click=${pause(n)}>${t("occasion.minutes", { n })}</button>`)}
  </div></fieldset>`;
}

function openOccasion() {
  openDaySheet((day) => {
    // The start of a race that has been run is not offered as the end of a break.
    const spent = isUnderWay(day) && !day.board.timetable?.planned;
    const save = submitted((form) => {
      if (spent && !form.get("starts_at")) form.delete("starts_at");
      return finish("configure", Object.fromEntries(form));
    });
    const [{ title, starts_at }, zone] = [day.settings, zoneOf(day)];
    const known = /** @type {any} */ (Intl).supportedValuesOf("timeZone");
    const zones = [...new Set([zone, ...known])].sort();
    return {
      title: t(isUnderWay(day) ? "occasion.break" : "occasion"),
      body: html`${isUnderWay(day) ? breaks(day) : nothing}
      <form class="stack" @submit=${save}>
        <label class="field">${t("occasion.title")}
          <input name="title" maxlength=${longestName()} autocomplete="off" value=${title}>
        </label>
        <label class="field">${t(isUnderWay(day) ? "occasion.goes_on" : "occasion.begins")}
          <input name="starts_at" type="datetime-local" value=${spent ? "" : (starts_at ?? "")}>
        </label>
        <label class="field">${t("occasion.zone")}
          <select name="time_zone">${zones.map((each) => html`<option value=${each} ?selected=${each === zone}>${each.replaceAll("_", " ")}</option>`)}</select>
        </label>
        <p class="hint">${t("occasion.hint")}</p>
        <button class="go">${t("save")}</button>
      </form>`,
    };
  });
}

/** @param {Overview} day */
export const occasionButton = (day) =>
  html`<button aria-haspopup="dialog" @click=${openOccasion}>${t(isUnderWay(day) ? "occasion.break" : "occasion")}</button>`;
