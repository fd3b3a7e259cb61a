// One team: its name, its code, and whether it is still here.

import { send } from "../../../net/commands.js";
import { html, nothing } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { paint } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { isPlanned, openDaySheet, shownTeam } from "../day/overview.js";
import { withPhones } from "../day/phones.js";
import { nameField } from "../frame/controls.js";
import { finish } from "../frame/sheet.js";
import { showCodes, teamInvitation } from "../hall/codes.js";

/** @param {number} team */
export function openTeam(team) {
  const code = () => showCodes((_, now) => [teamInvitation(now, team) ?? []].flat());
  openDaySheet((day, view) => {
    if (!day.teams[team]) return undefined;
    const { title, name, colour, away } = shownTeam(day, team);
    const redrawn = !away && day.board.style === "league" ? t("team.leave.league") : "";
    const lanes = view.game === "wuermeln" && !view.winner && !view.void ? view.teams : {};
    const racing = !away && Object.values(lanes ?? {}).some(({ id }) => id === team);
    const attendance = html`<p class="hint">${t(away ? "team.back.hint" : "team.leave.hint")} ${redrawn}
        ${racing ? t("team.leave.racing") : nothing}</p>
      <button @click=${() => finish("mark_away", { team, away: !away })}>${t(away ? "team.back" : "team.leave")}</button>`;
    return {
      title: said(title),
      style: paint(colour),
      body: html`${nameField(t("team.name"), name, (typed) => send("rename", { team, name: typed }))}
        ${withPhones(html`<button @click=${code}>${icon("code")}${t("codes.show")}</button>`)}
        ${isPlanned(day) && day.board.teams[team] ? attendance : nothing}`,
    };
  });
}
