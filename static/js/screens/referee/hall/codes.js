// Join codes. They appear only when asked for, and one at a time so that a camera gets the right one.
import { codeOf } from "../../../net/api.js";
import { html, nothing, set } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { paint, shape, word } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { devices, openDaySheet, shownTeam } from "../day/overview.js";
import { ask, finish } from "../frame/sheet.js";
import { pairingButton } from "./pairing.js";

/** The teams of the race on this tablet, its projector and its goal judge.
 * @param {View} view @param {Overview} day
 * @returns {Invitation[]} */
export function raceInvitations(view, day) {
  const { bots = {}, format } = /** @type {Partial<BoardView>} */ (view);
  const player = format !== "live";
  const worms = Object.keys(view.teams).filter((worm) => !(worm in bots));
  const seats = [...new Set(worms.map((worm) => view.teams[worm].id))];
  const teams = seats.map((number) => {
    const own = worms.filter((worm) => view.teams[worm].id === number);
    const key = view.keys?.[own[0]] ?? "";
    const label = (player && view.teams[own[0]].name) || own.map(word).join(" + ");
    return { role: /** @type {const} */ ("team"), number, key, label, worm: own[0], player };
  });
  const onFloor = view.game === "wuermeln" && format !== "board";
  const judge = onFloor ? [screenInvitation(day, "judge", day.track)] : [];
  return [...teams, screenInvitation(day, "watch", day.track), ...judge];
}

/** @param {Overview} day @param {number} number @param {string} [worm] What it wears, if not as now.
 * @returns {Invitation | undefined} */
export function teamInvitation(day, number, worm) {
  if (!day.teams[number]) return undefined;
  const { title, colour } = shownTeam(day, number);
  return {
    role: "team",
    number,
    key: day.teams[number].key,
    label: said(title),
    worm: worm ?? colour,
  };
}

/** @param {Overview} day @param {"referee" | "watch" | "judge"} role @param {number} number
 * @returns {Invitation} */
export function screenInvitation(day, role, number) {
  const label = t(number === 1 ? `codes.${role}` : `codes.${role}.second`);
  return { role, number, key: day.tracks[number][role], label };
}

/** @param {number} number */
export function showPersonsCode(number) {
  showCodes((_, { people }) =>
    people.flatMap(({ id, key, name }) =>
      id === number ? { role: "person", number, key, label: name } : [],
    ),
  );
}

/** @param {Invitation} invitation */
export function connected({ role, number }) {
  const n = devices(role, number);
  return html`<span class="connected ${n ? "yes" : ""}">${icon(n ? "check" : "close")}${n ? t("connected", { n }) : t("not_connected")}</span>`;
}

/** @param {Invitation} invitation @param {() => void} back */
function reissue({ role, number, label }, back) {
  const question = { title: label, text: t("codes.reissue.text"), yes: t("codes.reissue") };
  ask(question, async () => (await finish("reissue", { role, number })) && back());
}

/** @param {Invitation} invitation */
export const holderOf = ({ role, number }) => `${role}:${number}`;

/** The list can change while it is open. A code never turns into somebody else's: the sheet closes.
 * @param {(view: View, day: Overview) => Invitation[]} invitations
 * @param {string} [first] The holder to begin with. */
export function showCodes(invitations, first) {
  const state = { holder: first };
  openDaySheet((day, view) => {
    const all = invitations(view, day);
    state.holder ??= all.map(holderOf)[0];
    const shown = all.find((each) => holderOf(each) === state.holder);
    if (!shown) return undefined;
    const { url } = day.settings;
    const path = `/${day.pages[shown.role]}#${shown.key}`;
    const tabs = all.map(
      (
        each,
      ) => html`<button .style=${paint(each.worm)} aria-pressed=${each === shown} @click=${set(state, { holder: holderOf(each) })}>
        <span>${each.worm ? shape(each.worm) : nothing} ${each.label}</span>${connected(each)}
      </button>`,
    );
    const body = html`<div class="codes">
      ${all.length > 1 ? html`<div class="invitations">${tabs}</div>` : nothing}
      <div class="code">
        <img src=${codeOf(shown.key, url)} alt=${t("codes.picture", { who: shown.label })}>
        <p>${t(`codes.hint.${shown.player ? "player" : shown.role}`)}</p>
        <a href=${path} target="_blank" rel="noopener">${url}${path}</a>
        <div class="row">
          <button @click=${() => reissue(shown, () => showCodes(invitations, state.holder))}>${t("codes.reissue")}</button>
          ${["person", "signup"].includes(shown.role) ? nothing : pairingButton()}
        </div>
      </div>
    </div>`;
    const title = html`${shown.worm ? shape(shown.worm) : nothing} ${shown.label}`;
    return { title, body, style: paint(shown.worm), wide: all.length > 1 };
  });
}
