// The room's measures, which both the plan and the course follow.
import { noChange } from "lit-html";
import { send, submit } from "../../../net/commands.js";
import { html, nothing, redraw } from "../../../ui/draw.js";
import { FOOT_M, t } from "../../../ui/words.js";

const PAUSE_MS = 600;
/** The setting whose field is being typed in, which an answer must not write over. */
let typing = "";
let pause = 0;

/** A setting that may be empty. It is saved at each pause in typing, so that the page follows it,
 * and a refusal is told only on leaving the field.
 * @param {string} label @param {string} name @param {number | null} value
 * @param {number} [unit] What 1 in the field is worth. Without it, numbers are whole. */
export function numberSetting(label, name, value, unit) {
  /** @param {HTMLInputElement} field */
  const setting = (field) => ({ [name]: field.value ? field.valueAsNumber * (unit ?? 1) : null });
  /** @param {import("../frame/controls.js").Typed} event */
  const type = ({ target }) => {
    typing = name;
    clearTimeout(pause);
    if (!target.checkValidity()) return;
    pause = setTimeout(() => submit("configure", setting(target)).catch(() => {}), PAUSE_MS);
  };
  /** @param {import("../frame/controls.js").Typed} event */
  const save = ({ target }) => {
    clearTimeout(pause);
    if (target.reportValidity()) send("configure", setting(target));
  };
  const leave = () => {
    typing = "";
    redraw();
  };
  const saved = value ? String(Math.round((10 * value) / (unit ?? 1)) / 10) : "";
  return html`<label class="field short">${label}
    <input type="number" step=${unit ? "any" : 1} @input=${type} @change=${save} @blur=${leave}
      .value=${typing === name && document.activeElement?.matches("input") ? noChange : saved}>
  </label>`;
}

/** The course as it is marked on the floor, and the turns to expect on it.
 * @param {Overview} day */
export function courseField({ settings: { units, course_m }, course, turns }) {
  return html`<div class="taped">
    ${numberSetting(t(`course.marked.${units}`), "course_m", course_m, units === "ft" ? FOOT_M : 1)}
    <p aria-live="polite">${course ? t("course.turns", { hold: t(`course.${course.hold}`), n: turns }) : nothing}</p>
  </div>`;
}

/** @param {Overview} day */
export function roomFields({ settings: { units, room_m, room_width_m } }) {
  const unit = units === "ft" ? FOOT_M : 1;
  return html`${numberSetting(t(`course.room.${units}`), "room_m", room_m, unit)}
    ${numberSetting(t(`course.width.${units}`), "room_width_m", room_width_m, unit)}`;
}
