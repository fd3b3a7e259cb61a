// Teams of those who came late, with or without names.
import { live } from "../../../net/live.js";
import { html, nothing, redraw } from "../../../ui/draw.js";
import { said, t } from "../../../ui/words.js";
import { openDaySheet } from "../day/overview.js";
import { query } from "../day/query.js";
import { headCount } from "../frame/controls.js";
import { finish } from "../frame/sheet.js";
import { spareOf } from "./someone.js";

/** @typedef {{members: number[], setter: number | null}} Formation */

/** @param {Overview} day @param {Formation} team */
function lineUp(day, { members, setter }) {
  const everyone = setter === null ? members : [...members, setter];
  const names = everyone.flatMap((id) => day.people.find((each) => each.id === id)?.name ?? []);
  const unnamed = everyone.length - names.length;
  const who = [...names, ...(unnamed ? [t("late.unnamed", { n: unnamed })] : [])];
  return html`<li><b>${t("late.team", { size: members.length })}</b> ${who.join(" · ")}</li>`;
}

function lateTeams() {
  const proposals = /** @type {ReturnType<typeof query<{teams: Formation[]}>>} */ (query());
  const outlooks = /** @type {ReturnType<typeof query<Outlook>>} */ (query());
  let typed = "";
  const type = (/** @type {import("../frame/controls.js").Typed} */ { target }) => {
    typed = target.value;
    redraw();
  };
  openDaySheet((day) => {
    const count = headCount(typed);
    const listed = spareOf(day).filter(({ id }) => !day.settings.officials.includes(id)).length;
    const { answer, problem, busy } = proposals(
      `proposal?late=1&count=${count}`,
      undefined,
      live.beat?.day,
    );
    const outlook = answer && outlooks("outlook", JSON.stringify(answer), live.beat?.day);
    const obstacle = outlook?.problem || ((typed || listed) && problem);
    return {
      title: t("late"),
      body: html`<p class="hint">${t(listed ? "late.hint" : "late.hint.no_names")}</p>
        <label class="field short">${t("late.count")}<input type="number" min="0" @input=${type}></label>
        ${obstacle ? html`<p class="problem" role="alert">${obstacle}</p>` : nothing}
        <ul class="late">${answer?.teams.map((team) => lineUp(day, team))}</ul>
        ${outlook?.answer ? html`<p role="status">${outlook.answer.sentences.map(said).join(" ")}</p>` : nothing}
        <button class="go" ?disabled=${busy || !outlook?.answer || outlook.busy} @click=${() => finish("add_teams", answer)}>${
          answer ? t("late.add", { n: answer.teams.length }) : t("late.add.none")
        }</button>`,
    };
  });
}

export const lateTeamsButton = () =>
  html`<button aria-haspopup="dialog" @click=${lateTeams}>${t("late")}</button>`;

/** Above all else on the page, or those who were just added would be left to watch.
 * @param {Overview} day */
export const lateTeamsOffer = ({ latecomers }) =>
  latecomers
    ? html`<div class="card heading">
        <h2>${t("late.waiting", { n: latecomers })}</h2>
        <button class="offered" aria-haspopup="dialog" @click=${lateTeams}>${t("late")}</button>
      </div>`
    : nothing;
