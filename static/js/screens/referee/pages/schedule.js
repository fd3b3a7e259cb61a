// Heats, finals and series, the standings, and what the projectors show.
import { send } from "../../../net/commands.js";
import { html, nothing } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { tag, teamTitle } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { card, choice, numbers, toggled, worded } from "../controls.js";
import { devices } from "../day.js";
import { go, onward, toRace } from "../place.js";
import { finish, openSheet } from "../sheet.js";

const SCREENS = ["race", "next", "bracket", "standings", "podium", "replay"];
const LONGEST_SERIES = 7;

/** The button that starts the first race that can start.
 * @param {Day} day
 * @returns {Action | undefined} */
export function nextFixture({ board, track }) {
  const running = board.fixtures.find((f) => f.race && !f.winner && f.track === track);
  if (running) {
    const label = t("fixture.resume", { race: said(running.title) });
    return { label, act: () => toRace("follow", { race: running.race }) };
  }
  const next = board.fixtures.find((fixture) => !fixture.race && !fixture.obstacle);
  if (!next) return undefined;
  const label = t("fixture.start", { race: said(next.title) });
  return { label, act: () => toRace("start_fixture", { fixture: next.id }) };
}

/** @param {Board} board @param {Fixture} fixture */
function entry(board, { id, title, teams, awaits, race, winner, flagged, obstacle, track }) {
  const names = { race: said(title) };
  const begin = html`<button ?disabled=${obstacle} aria-label=${t(race ? "fixture.again.name" : "fixture.start", names)}
    @click=${() => toRace("start_fixture", { fixture: id })}>${t(race ? "fixture.again" : "start")}</button>`;
  const open = html`<button aria-label=${t("fixture.open.name", names)} @click=${() => toRace("follow", { race })}>${t("fixture.open")}</button>`;
  return html`<li class="fixture">
    <h3>${said(title)}${race && !winner ? html`<small>${t("fixture.running", { track: track ?? 1 })}</small>` : nothing}</h3>
    <div class="row">
      ${Object.entries(teams).map(([colour, team]) => {
        const name = tag(colour, teamTitle(board, team, colour));
        return team === winner
          ? html`<span class="won">${icon("flag")}<span class="unseen">${t("fixture.winner")}</span>${name}</span>`
          : name;
      })}
      ${awaits.map((earlier) => html`<span class="hint">${t("winner_of", { race: said(earlier) })}</span>`)}
      ${flagged ? html`<p class="problem">${t("fixture.flagged")}</p>` : nothing}
      ${obstacle && !awaits.length ? html`<p class="hint">${said(obstacle)}</p>` : nothing}
    </div>
    <div class="row">${!race || flagged ? begin : nothing}${race ? open : nothing}</div>
  </li>`;
}

/** @param {Day} day */
function lastChance({ board, beaten }) {
  const state = { teams: /** @type {number[]} */ ([]) };
  const options = beaten.map((id) => /** @type {[number, string]} */ ([id, teamTitle(board, id)]));
  openSheet(() => ({
    title: t("last_chance"),
    body: html`${choice(t("last_chance.pick"), options, state.teams, (id) => Object.assign(state, { teams: toggled(state.teams, id) }))}
      <button class="go" ?disabled=${state.teams.length < 2 || state.teams.length > 5}
        @click=${() => finish("last_chance", state)}>${t("last_chance.add")}</button>`,
  }));
}

/** @param {Day} day */
function races(day) {
  const { fixtures } = day.board;
  if (!fixtures.length) {
    return html`<p>${t("schedule.none")}</p><div class="row"><button @click=${() => go("teams")}>${t("plan.form")}</button></div>`;
  }
  return html`<ul>${fixtures.map((fixture) => entry(day.board, fixture))}</ul>
    ${fixtures[0].stage === "series" ? choice(t("series"), numbers(1, LONGEST_SERIES), fixtures.length, (n) => send("series", { races: n })) : nothing}
    ${day.beaten.length > 1 ? html`<div class="row"><button @click=${() => lastChance(day)}>${t("last_chance")}</button></div>` : nothing}`;
}

/** @param {Board} board */
function standings(board) {
  const knockout = board.standings.some((row) => row.reached);
  const columns = ["rank", "team", "wins", "races", ...(knockout ? ["reached"] : [])];
  return html`<div class="table"><table>
    <thead><tr>${columns.map((column) => html`<th scope="col">${t(`standings.${column}`)}</th>`)}</tr></thead>
    <tbody>${board.standings.map(
      ({ rank, team, wins, races, reached }) => html`<tr>
        <td>${rank}</td><td>${tag(board.teams[team].colour, teamTitle(board, team))}</td>
        <td>${wins}</td><td>${races}</td>${reached ? html`<td>${said(reached)}</td>` : nothing}
      </tr>`,
    )}</tbody>
  </table></div>`;
}

/** @param {Day} day */
function projectors(day) {
  const tracks = [1, 2].filter((track) => track === day.track || devices("watch", track));
  return tracks.map((track) =>
    choice(
      t(tracks.length > 1 ? "projector.of" : "projector.shows", { track }),
      worded("screen", SCREENS),
      day.tracks[track].screen,
      (screen) => send("show", { screen, track }),
    ),
  );
}

/** @param {View} view @param {Day} day
 * @returns {Panel} */
export function schedule(view, day) {
  return {
    body: html`<section class="card stack">${projectors(day)}</section>
      ${card(t("schedule.races"), races(day))}
      ${day.board.standings.length ? card(t("screen.standings"), standings(day.board)) : nothing}`,
    main: [nextFixture(day) ?? onward(view)],
  };
}
