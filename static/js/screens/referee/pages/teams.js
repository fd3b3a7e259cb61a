// The teams side by side and to scale. Two taps swap two people.
import { send } from "../../../net/commands.js";
import { html, nothing, redraw, set } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { paint, shape, teamTitle } from "../../../ui/identity.js";
import { distance, said, t } from "../../../ui/words.js";
import { showCodes } from "../codes.js";
import { card, choice, nameField } from "../controls.js";
import { go } from "../place.js";
import { plan } from "./plan.js";
import { nextFixture } from "./schedule.js";

/** @typedef {{team?: number, hat?: number, person?: number}} Place */

// A child of 120 cm still gets a touch target of 48 px.
const PIXELS_PER_CM = 0.4;
const state = { planning: false, heat: 0, held: /** @type {Place | undefined} */ (undefined) };

/** @param {Place} place */
const isHeld = (place) => JSON.stringify(place) === JSON.stringify(state.held);

/** @param {Place} second */
function touch(second) {
  const first = isHeld(second) ? undefined : state.held;
  state.held = state.held ? undefined : second;
  if (first) send("swap_places", { first, second });
  redraw();
}

/** @param {Day} day @param {Fixture} heat */
export const heatInvitations = (day, heat) =>
  Object.entries(heat.teams).map(([worm, number]) => ({
    role: /** @type {const} */ ("team"),
    number,
    key: day.teams[number]?.key,
    label: teamTitle(day.board, number, worm),
    worm,
  }));

/** @param {Day} day */
function pixelsPerCm(day) {
  const least = Math.min(
    ...Object.values(day.teams).flatMap((each) => each.members.map((m) => m.stretch_cm)),
  );
  return Math.max(PIXELS_PER_CM, 48 / least);
}

/** @param {Day} day @param {string} colour @param {number} team @param {number} scale */
function column(day, colour, team, scale) {
  const { members, fixed } = day.teams[team];
  const line = members.filter((member) => !member.setter);
  const cm = line.reduce((sum, member) => sum + member.stretch_cm, 0);
  /** @param {Member} member */
  const link = ({ hat, name, setter, child, tall, stretch_cm }) =>
    html`<button class=${setter ? "setter" : ""} ?disabled=${fixed} aria-pressed=${isHeld({ team, hat })}
      .style=${setter ? "" : `height:${stretch_cm * scale}px`} @click=${() => touch({ team, hat })}>
      <b>${hat}</b><span><span class="name">${name || t("hat", { hat })}</span>
      <small>${setter ? t("setter") : child ? t("kind.child") : tall ? t("kind.tall") : ""}</small></span>
    </button>`;
  return html`<div class="squad" .style=${paint(colour)}>
    <h3><span class="name">${shape(colour)} ${t(`worm.${colour}`)}</span><small>${distance(cm / 100, day.settings.units, 2)}</small></h3>
    <div>${members.map(link)}</div>
    ${nameField(t("team.name"), day.board.teams[team].name, (name) => send("rename", { team, name }))}
  </div>`;
}

/** @param {Day} day */
function officials(day) {
  const spare = day.people.filter((person) => !person.placed);
  if (!spare.length) return nothing;
  const buttons = spare.map(
    ({ id, name }) =>
      html`<button class="person" aria-pressed=${isHeld({ person: id })} @click=${() => touch({ person: id })}><span class="name">${name}</span></button>`,
  );
  return card(
    t("teams.officials"),
    html`<div class="row">${buttons}</div>`,
    t("teams.officials.hint"),
  );
}

/** @param {View} _view @param {Day} day
 * @returns {Panel} */
export function teams(_view, day) {
  const heats = day.board.fixtures.filter(({ stage, id }) => stage === "heat" || id === 1);
  const keep = set(state, { planning: false, heat: 0, held: undefined });
  if (state.planning || !heats.length) {
    const begun = heats.some((heat) => heat.race);
    const panel = plan(day, keep);
    return {
      ...panel,
      body: html`${begun ? html`<p class="problem">${t("teams.replaces")}</p>` : nothing}${panel.body}`,
      beside: heats.length ? html`<button @click=${keep}>${t("cancel")}</button>` : nothing,
    };
  }
  const heat = heats[state.heat] ?? heats[0];
  const titles = heats.map(
    (each, index) => /** @type {[number, string]} */ ([index, said(each.title)]),
  );
  const scale = pixelsPerCm(day);
  const codes = () => showCodes((_, now) => heatInvitations(now, heat));
  return {
    body: html`${heats.length > 1 ? choice(t("teams.heats"), titles, state.heat, (index) => Object.assign(state, { heat: index })) : nothing}
      <p class="hint" role="status">${t(heat.race ? "teams.fixed" : state.held ? "teams.swap_with" : "teams.swap")}</p>
      <div class="squads">${Object.entries(heat.teams).map(([colour, team]) => column(day, colour, team, scale))}</div>
      ${officials(day)}`,
    beside: html`<button @click=${set(state, { planning: true })}>${t("teams.again")}</button>
      <button @click=${codes}>${icon("code")}${t("codes")}</button>`,
    main: [
      (heats.some((each) => each.race) && nextFixture(day)) || {
        label: t("teams.next"),
        act: () => go("course"),
      },
    ],
  };
}
