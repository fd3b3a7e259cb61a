// How long the course is, and a drawing of the floor to mark it out by.
import { send } from "../../../net/commands.js";
import { html, nothing, svg } from "../../../ui/draw.js";
import { paint } from "../../../ui/identity.js";
import { distance, t } from "../../../ui/words.js";
import { courseField, roomFields } from "../day/room.js";
import { card, choice, worded } from "../frame/controls.js";
import { nextStep } from "../frame/navigation.js";
import { downloadParts } from "../print/paper.js";

const [LEFT, WIDTH] = [20, 760];

/** @param {CourseLayout} course @param {Overview} day */
function drawing(
  { start_m, length_m, floor_m, paces, lanes },
  { settings: { units }, race_options },
) {
  const x = (/** @type {number} */ metres) => LEFT + (WIDTH * metres) / floor_m;
  const [start, goal] = [x(start_m), x(start_m + length_m)];
  const colours = race_options.colours.slice(0, lanes);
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
    ${span(x(0), x(floor_m), 232, t("course.floor", { length: distance(floor_m, units, 1) }))}`}
  </svg>`;
}

const MEASURES = /** @type {const} */ (["start_m", "side_m", "lane_m", "goal_m"]);

/** @param {CourseLayout} course @param {Overview} day */
const measures = (course, { settings: { units } }) =>
  html`<ul class="measures">${MEASURES.map(
    (name) => html`<li><b>${distance(course[name], units, 1)}</b> ${t(`course.${name}`)}</li>`,
  )}</ul>`;

/** @param {Overview} day @param {CourseLayout} option @param {CourseLayout} chosen */
function offer({ settings: { units } }, { hold, shortened, length_m, floor_m, too_long }, chosen) {
  const sizes = { length: distance(length_m, units, 1), floor: distance(floor_m, units, 1) };
  return html`<button aria-pressed=${hold === chosen.hold && length_m === chosen.length_m}
    @click=${() => send("set_course", { hold, shortened })}><span>
    <b>${t(`course.${hold}${shortened ? ".shortened" : ""}`)}</b>
    <small>${t("course.needs", sizes)} ${too_long ? t("course.too_long") : ""}</small>
  </span></button>`;
}

/** @param {View} _view @param {Overview} day
 * @returns {Panel} */
export function course(_view, day) {
  const { units, courses } = day.settings;
  const chosen = day.course ?? day.courses[0];
  const narrow = { n: courses, width: distance(chosen.width_m, units, 1) };
  const room = html`<div class="options">
      ${roomFields(day)}
      ${choice(t("units"), worded("units", ["m", "ft"]), units, (picked) => send("configure", { units: picked }))}
      ${courseField(day)}
    </div>
    ${day.courses.some(({ length_m }) => length_m === chosen.length_m) ? nothing : html`<p>${t("course.taped")}</p>`}
    <div class="offers">${day.courses.map((option) => offer(day, option, chosen))}</div>
    ${chosen.too_long ? html`<p class="problem">${t("course.does_not_fit")}</p>` : nothing}
    ${chosen.narrow ? html`<p class="problem">${t("course.narrow", narrow)}</p>` : nothing}`;
  return {
    body: html`${card(t("course.mark"), html`${drawing(chosen, day)}${measures(chosen, day)}`)}${card(t("course.room"), room)}`,
    beside: html`<button @click=${() => downloadParts("course", ["roster", "course"])}>${t("course.print")}</button>`,
    main: [nextStep("course")],
  };
}
