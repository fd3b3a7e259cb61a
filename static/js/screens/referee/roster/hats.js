// One person in a team: a name, a no-show and who fills in, or a latecomer.
import { send } from "../../../net/commands.js";
import { html, nothing } from "../../../ui/draw.js";
import { paint } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { nameField, submitted, toggle } from "../controls.js";
import { longestName, openDaySheet, shownTeam } from "../day.js";
import { finish } from "../sheet.js";

/** @param {Overview} day */
export const spareOf = (day) => day.people.filter((person) => !person.placed);

/** Someone who is in no team, or someone new, who need not give a name.
 * @param {Overview} day @param {string} label @param {(who: {person?: number, name?: unknown}) => unknown} pick */
const someone = (day, label, pick) =>
  html`<div class="row">${spareOf(day).map(
    ({ id, name }) =>
      html`<button class="person" @click=${() => pick({ person: id })}><span class="name">${name}</span></button>`,
  )}</div>
  <form class="entry" @submit=${submitted((form) => pick({ name: form.get("name") }))}>
    <label class="field">${t("hat.someone_new")}<input name="name" maxlength=${longestName()} autocomplete="off"></label>
    <button>${label}</button>
  </form>`;

/** @param {number} team */
export function addSomeone(team) {
  openDaySheet((day) => {
    const shown = shownTeam(day, team);
    if (!shown) return undefined;
    return {
      title: t("team.add", { team: said(shown.title) }),
      style: paint(shown.colour),
      body: someone(day, t("hat.join"), (who) => finish("place_person", { ...who, team })),
    };
  });
}

/** @param {number} team @param {number} hat */
export function openHat(team, hat) {
  const state = { stays: /** @type {boolean | undefined} */ (undefined) };
  openDaySheet((day) => {
    const member = day.teams[team]?.members.find((each) => each.hat === hat);
    if (!member) return undefined;
    const { title, colour } = shownTeam(day, team);
    // Someone who has raced stays on the list, or their results would lose their name.
    const stays = state.stays ?? day.teams[team].fixed;
    const gone = member.id && !stays ? { people: [member.id] } : undefined;
    const closeUp = () =>
      gone ? finish("remove_people", gone) : finish("close_up", { team, hat });
    const fillIn = (/** @type {object} */ who) =>
      finish("place_person", { ...who, team, hat, remove_wearer: !stays });
    return {
      title: `${said(title)}, ${t("hat", { hat })}`,
      style: paint(colour),
      body: html`${nameField(t("hat.name"), member.name, (name) => send("rename", { team, hat, name }))}
        <h3>${t("hat.missing")}</h3>
        ${
          member.may_close_up
            ? html`<button class="go" @click=${closeUp}>${t(member.setter ? "hat.no_setter" : "hat.close_up")}</button>`
            : html`<p class="hint">${t("hat.too_short")}</p>`
        }
        <h3>${t("hat.who_fills_in")}</h3>
        ${someone(day, t("hat.fill_in"), fillIn)}
        ${member.id ? toggle(t("hat.stays"), stays, (on) => Object.assign(state, { stays: on })) : nothing}`,
    };
  });
}
