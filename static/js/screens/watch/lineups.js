// Who wears which hat, one team at a time, large enough for the back of the hall.
import { html, nothing } from "../../ui/draw.js";
import { paint, shape, word } from "../../ui/identity.js";
import { said, t } from "../../ui/words.js";
import { pacer } from "./pacing.js";

const TEAM_MS = 6000;
// Two columns of five.
const MOST_HATS = 10;
const pace = pacer();

/** @param {Wearer} wearer */
const row = ({ hat, name, setter }) =>
  html`<li><b class=${setter ? "setter" : ""}>${hat}</b>
    <span class="name">${name || t("hat", { hat })}</span>
    ${setter ? html`<small>${t("lineups.setter")}</small>` : nothing}</li>`;

/** @param {Lineup[]} teams */
export function lineups(teams) {
  const pages = teams.flatMap((each) => {
    const cut = each.line.length > MOST_HATS ? Math.ceil(each.line.length / 2) : MOST_HATS;
    const parts = [each.line.slice(0, cut), each.line.slice(cut)];
    return parts.filter((line) => line.length).map((line) => ({ ...each, line }));
  });
  const shown = pace(pages.length, pages.length, TEAM_MS);
  const { race, colour, team, line } = pages[shown];
  return html`<main class="slide lineups" .style=${paint(colour)}>
    <h1><span>${said(race)}</span><small>${shown + 1}/${pages.length}</small></h1>
    <section>
      <h2>${shape(colour)}<span>${word(colour)}</span>${team ? html`<span class="name">· ${said(team)}</span>` : nothing}</h2>
      <ol .style=${`--rows:${Math.ceil(line.length / 2)}`}>${line.map(row)}</ol>
    </section>
  </main>`;
}
