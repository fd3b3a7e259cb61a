// One person in a team: a name, a no-show and who fills in, or a latecomer.
import { html, nothing } from "../../../ui/draw.js";
import { paint } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { openDaySheet, shownTeam } from "../day/overview.js";
import { nameField, toggle } from "../frame/controls.js";
import { finish } from "../frame/sheet.js";
import { nameHat, picker } from "./someone.js";

/** @param {number} team */
export function addSomeone(team) {
  const someone = picker();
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
  const someone = picker();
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
      body: html`${nameField(t("hat.name"), member.name, (name) => nameHat(team, hat, name, !stays))}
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
