// How long the course is, and a drawing of the floor to mark it out by.
import { COLOURS } from "../../../games/wuermeln/parts.js";
import { send } from "../../../net/commands.js";
import { html, nothing, svg } from "../../../ui/draw.js";
import { paint } from "../../../ui/identity.js";
import { distance, FOOT_M, t } from "../../../ui/words.js";
import { card, choice, worded } from "../controls.js";
import { onward } from "../place.js";
import { downloadParts } from "./print.js";
import { nextFixture } from "./schedule.js";

const [LEFT, WIDTH] = [20, 760];

/** @param {MeasuredCourse} course @param {Day} day */
function drawing({ team_m, length_m, floor_m, paces }, { settings: { units }, board }) {
  const x = (/** @type {number} */ metres) => LEFT + (WIDTH * metres) / floor_m;
  const [start, goal] = [x(team_m), x(team_m + length_m)];
  const colours = board.fixtures.length ? Object.keys(board.fixtures[0].teams) : COLOURS;
  const label = t("course.length", { length: distance(length_m, units, 1), paces });
  /** @param {number} from @param {number} to @param {number} y @param {string} text */
  const span = (from, to, y, text) =>
    svg`<path class="rule" d="M${from} ${y - 7}v14m0-7H${to}m0-7v14" /><text x=${(from + to) / 2} y=${y - 8}>${text}</text>`;
  return html`<svg class="floor" viewBox="0 0 800 250" role="img" aria-label=${label}>${svg`
    <rect x=${LEFT - 10} y="46" width=${WIDTH + 20} height="150" rx="14" />
    ${colours.map((colour, index) => {
      const d = `M${LEFT + 7} ${46 + (150 * (index + 0.5)) / colours.length}H${start - 9}`;
      return svg`<path class="outline" d=${d} /><path class="worm" d=${d} .style=${paint(colour)} />`;
    })}
    <path class="rule" d="M${start} 46v150M${goal} 96v50" stroke-dasharray="8 5" />
    <circle cx=${goal} cy="96" r="8" /><circle cx=${goal} cy="146" r="8" />
    <text class="left" x=${start + 10} y="127">${t("course.start")}</text>
    <text class="right" x=${goal - 14} y="127">${t("course.posts")}</text>
    ${span(start, goal, 32, label)}
    ${span(x(0), x(floor_m), 232, t("course.floor", { length: distance(floor_m, units) }))}`}
  </svg>`;
}

/** @param {Day} day @param {MeasuredCourse} option @param {MeasuredCourse} chosen */
function offer({ settings: { units } }, { hold, shortened, length_m, floor_m, fits }, chosen) {
  const sizes = { length: distance(length_m, units, 1), floor: distance(floor_m, units) };
  return html`<button aria-pressed=${hold === chosen.hold && shortened === chosen.shortened}
    @click=${() => send("set_course", { hold, shortened })}><span>
    <b>${t(`course.${hold}${shortened ? ".shortened" : ""}`)}</b>
    <small>${t("course.needs", sizes)} ${fits ? "" : t("course.too_long")}</small>
  </span></button>`;
}

/** @param {View} view @param {Day} day
 * @returns {Panel} */
export function course(view, day) {
  const { units, room_m } = day.settings;
  const [chosen, unit] = [day.course ?? day.courses[0], units === "ft" ? FOOT_M : 1];
  const measure = (/** @type {import("../controls.js").Typed} */ { target }) =>
    target.reportValidity() &&
    send("configure", { room_m: target.value ? target.valueAsNumber * unit : null });
  const room = html`<div class="options">
      <label class="field short">${t(`course.room.${units}`)}
        <input type="number" min=${Math.ceil(3 / unit)} max="1000" step="any" @change=${measure}
          .value=${room_m ? String(Math.round((room_m / unit) * 10) / 10) : ""}>
      </label>
      ${choice(t("units"), worded("units", ["m", "ft"]), units, (picked) => send("configure", { units: picked }))}
    </div>
    <div class="offers">${day.courses.map((option) => offer(day, option, chosen))}</div>
    ${chosen.fits ? nothing : html`<p class="problem">${t("course.does_not_fit")}</p>`}`;
  return {
    body: html`${card(t("course.mark"), drawing(chosen, day))}${card(t("course.room"), room)}`,
    beside: html`<button @click=${() => downloadParts("course", ["roster", "course"])}>${t("course.print")}</button>`,
    main: [nextFixture(day) ?? onward(view)],
  };
}
