// The room's measures, which both the plan and the course follow.
import { send } from "../../../net/commands.js";
import { html } from "../../../ui/draw.js";
import { FOOT_M, t } from "../../../ui/words.js";

/** A setting that is saved on leaving the field, and may be empty.
 * @param {string} label @param {string} name @param {number | null} value
 * @param {number} [unit] What 1 in the field is worth. Without it, numbers are whole. */
export function numberSetting(label, name, value, unit) {
  const save = (/** @type {import("../frame/controls.js").Typed} */ { target }) =>
    target.reportValidity() &&
    send("configure", { [name]: target.value ? target.valueAsNumber * (unit ?? 1) : null });
  return html`<label class="field short">${label}
    <input type="number" step=${unit ? "any" : 1} @change=${save}
      .value=${value ? String(Math.round((10 * value) / (unit ?? 1)) / 10) : ""}>
  </label>`;
}

/** @param {Overview} day */
export function roomFields({ settings: { units, room_m, room_width_m } }) {
  const unit = units === "ft" ? FOOT_M : 1;
  return html`${numberSetting(t(`course.room.${units}`), "room_m", room_m, unit)}
    ${numberSetting(t(`course.width.${units}`), "room_width_m", room_width_m, unit)}`;
}
