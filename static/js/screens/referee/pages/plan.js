// From people, minutes and the room to a plan, and from the plan to balanced teams.

import { explain } from "../../../net/api.js";
import { send } from "../../../net/commands.js";
import { fetchJson } from "../../../net/retry.js";
import { html, nothing, redraw, scoped, set } from "../../../ui/draw.js";
import { inPocket } from "../../../ui/edition.js";
import { tell } from "../../../ui/notice.js";
import { said, t } from "../../../ui/words.js";
import { adoptZone, occasionButton } from "../day/occasion.js";
import { query } from "../day/query.js";
import { numberSetting, roomFields } from "../day/room.js";
import { card, choice, headCount, numbers, toggle, worded } from "../frame/controls.js";
import { visit } from "../frame/place.js";

const plans = /** @type {ReturnType<typeof query<DayPlan[]>>} */ (query());
// The count follows the day's until the referee types one.
const inputs = scoped(() => ({ typed: /** @type {string | undefined} */ (undefined), listed: 0 }));
// The races and the final follow the time until the referee picks them.
const wishes = scoped(() => ({ races_each: "", final: "" }));
const frames = scoped(() => ({ teams: "", format: "" }));
const picks = scoped(() => ({ shape: "" }));

/** Those who sign up meanwhile were counted already, unless there are more than the count.
 * @param {ReturnType<typeof inputs>} input @param {number} listed */
function followList(input, listed) {
  if (listed > input.listed && listed > Number(input.typed)) input.typed = undefined;
  input.listed = listed;
}

/** @param {Overview} day */
const present = (day) => day.checked_in || day.people.length;

/** A count that the list covers is not kept, so that the next plan follows the list.
 * @param {Overview} day @param {number} count */
async function keepCount(day, count) {
  const head_count = count > day.people.length ? count : null;
  return head_count === day.settings.head_count || send("configure", { head_count });
}

/** @param {DayPlan} plan */
function describe(plan) {
  const { sizes, format, races_each, longest_wait, minutes_over } = plan;
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const kind = format === "league" && plan.final ? "league_final" : format;
  /** @param {unknown[]} parts */
  const line = (...parts) => html`<small>${parts.filter(Boolean).join(" · ")}</small>`;
  return html`<b>${t("plan.teams", { n: sizes.length, size: least === most ? most : `${least}–${most}` })}</b>
    ${line(t(`plan.format.${kind}`, { n: races_each }))}
    ${line(
      t("plan.duration", { n: plan.minutes }),
      longest_wait ? t("plan.wait", { n: longest_wait }) : t("plan.no_wait"),
    )}
    ${line(
      plan.classes.length && t("plan.by_class"),
      plan.setters && t("plan.setters"),
      plan.some_setters && t("plan.some_setters", { n: plan.some_setters }),
      plan.assistants && t("plan.assistants", { n: plan.assistants }),
    )}
    ${minutes_over ? html`<small class="warning">${t("plan.over", { n: minutes_over })}</small>` : nothing}
    ${plan.fits ? nothing : html`<small class="warning">${t("plan.too_large")}</small>`}`;
}

/** People may sign up, or a field be saved, between showing a plan and making it.
 * @param {DayPlan} plan
 * @param {{teams: {members: number[], setter: number | null}[], races_each?: number, races?: number, final?: boolean}} made */
const isMadeOf = (plan, { teams, races_each, races, final }) =>
  teams.map((team) => team.members.length).join() === plan.sizes.join() &&
  teams.every((team) => team.setter !== null) === plan.setters &&
  (races_each ?? races ?? 1) === plan.races_each &&
  final === (plan.format === "league" ? plan.final : undefined);

/** @param {DayPlan} plan @param {ReturnType<typeof wishes>} wish @param {Overview} day */
function adjustments(plan, wish, day) {
  const fix = (/** @type {number} */ n) => Object.assign(wish, { races_each: String(n) });
  const final = (/** @type {boolean} */ on) => Object.assign(wish, { final: String(Number(on)) });
  const courses = (/** @type {number} */ n) => send("configure", { courses: n });
  return html`<div class="options">
    ${plan.format === "knockout" ? nothing : choice(t("plan.races_each"), numbers(1, plan.most_races_each), plan.races_each, fix)}
    ${plan.format === "series" || inPocket ? nothing : choice(t("plan.courses"), numbers(1, 2), day.settings.courses, courses)}
    ${plan.format === "league" ? toggle(t("plan.final"), plan.final, final) : nothing}
  </div>
  <p class="hint">${said(plan.assumes)}</p>`;
}

/** For a referee who wants other teams or another format than the plans offer.
 * @param {ReturnType<typeof frames>} frame */
function freeChoice(frame) {
  const type = (/** @type {import("../frame/controls.js").Typed} */ { target }) => {
    frame.teams = target.value && String(headCount(target.value));
    redraw();
  };
  const formats = worded("plan.kind", ["any", "series", "league", "knockout"]);
  const pick = (/** @type {string} */ format) =>
    Object.assign(frame, { format: format === "any" ? "" : format });
  return html`<div class="options">
    <label class="field short">${t("plan.number")}
      <input type="number" min="2" placeholder=${t("plan.kind.any")} @input=${type}>
    </label>
    ${choice(t("plan.kind"), formats, frame.format || "any", pick)}
  </div>`;
}

/** Keeps the highlight on the same teams while their races are changed.
 * @param {DayPlan} plan */
const shapeOf = ({ sizes, setters, format }) => [sizes, setters, format].join();

/** @param {Overview} day @param {() => void} formed
 * @returns {Panel} */
export function plan(day, formed) {
  const { minutes, room_m, room_width_m, courses } = day.settings;
  const input = inputs(visit);
  followList(input, present(day));
  const typed = input.typed ?? String(day.head_count);
  const count = headCount(typed);
  const [wish, pick] = [wishes(minutes), picks([count, minutes, room_m, room_width_m].join())];
  const frame = frames(visit);
  const asked = new URLSearchParams({ count: String(count), ...wish, ...frame });
  const edition = JSON.stringify([minutes, room_m, room_width_m, courses, day.people]);
  const { answer, problem, busy } = plans(`plans?${asked}`, undefined, edition);
  const index = Math.max(0, answer?.map(shapeOf).indexOf(pick.shape) ?? 0);
  const chosen = answer?.[index];
  const obstacle = problem || (chosen?.obstacle && said(chosen.obstacle));
  const type = (/** @type {import("../frame/controls.js").Typed} */ { target }) => {
    input.typed = target.value;
    redraw();
  };
  const save = (/** @type {import("../frame/controls.js").Typed} */ { target }) =>
    target.checkValidity() && keepCount(day, count);
  const form = async () => {
    try {
      await adoptZone(day);
      const proposal = await fetchJson(`proposal?${asked}&plan=${index}`);
      if (!chosen || !isMadeOf(chosen, proposal)) tell(t("plan.changed"));
      else if ((await keepCount(day, count)) && (await send("form_teams", proposal))) formed();
    } catch (error) {
      tell(explain(error));
    }
  };
  const options = answer?.map(
    (each) =>
      html`<button aria-pressed=${each === chosen} @click=${set(pick, { shape: shapeOf(each) })}><span>${describe(each)}</span></button>`,
  );
  const listed = day.people.length ? "plan.hint" : "plan.hint.no_names";
  const hint = day.checked_in ? "plan.hint.here" : listed;
  return {
    body: card(
      t("plan"),
      html`<div class="options">
          <label class="field short">${t("plan.count")}
            <input type="number" min=${day.fewest_people} max=${day.most_people} .value=${typed} @input=${type} @change=${save}>
          </label>
          ${numberSetting(t("plan.minutes"), "minutes", minutes)}${roomFields(day)}${occasionButton(day)}
        </div>
        ${freeChoice(frame)}
        ${obstacle ? html`<p class="problem" role="alert">${obstacle}</p>` : nothing}
        <div class="offers plans">${options}</div>
        ${chosen ? adjustments(chosen, wish, day) : nothing}`,
      t(hint, { n: present(day) }),
    ),
    main: [{ label: t("plan.form"), act: chosen && !obstacle && !busy ? form : undefined }],
  };
}
