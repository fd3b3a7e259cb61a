// A person's page between races: their hat, what comes next, their neighbours and their results.
import { html, nothing, svg } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { badge, outline, paint, word } from "../../ui/identity.js";
import { mascot } from "../../ui/mascot.js";
import { expectedStart, isAWayOff } from "../../ui/timetable.js";
import { said, t } from "../../ui/words.js";
import { neighbours } from "./neighbours.js";

/** The hat to look for, with its number and its team's shape.
 * @param {string} colour @param {number} number */
const topHat = (colour, number) =>
  html`<svg class="top-hat" viewBox="0 0 120 120" aria-hidden="true">${svg`
    <path d="M26 100L19 12q41-14 82 0l-7 88z" />
    <rect x="4" y="98" width="112" height="16" rx="8" />
    <text x="60" y="64">${number}</text>
    <path class="mark" transform="translate(49 71) scale(.22)" d=${outline(colour)} />`}</svg>`;

/** @param {Agenda} agenda */
function when(agenda) {
  if (!agenda.race) return [];
  const { title, fixture, track } = agenda.race;
  return [said(title), expectedStart(agenda, fixture), track && t("track", { track })];
}

/** @param {string} colour @param {number} hat @param {Agenda} agenda */
const ticket = (colour, hat, agenda) =>
  html`<section class="ticket">${topHat(colour, hat)}
    <div><h2>${t("own.hat", { worm: word(colour), hat })}</h2>
      ${when(agenda).map((text) => (text ? html`<p>${text}</p>` : nothing))}</div>
  </section>`;

/** Whether it is time to line up.
 * @param {Agenda | null | undefined} agenda */
export const isCalled = (agenda) => agenda?.status === "ready" && !isAWayOff(agenda);

/** @param {Agenda} agenda */
function status(agenda) {
  const { status, race } = agenda;
  if (status === "ready" && !isCalled(agenda)) return t("own.first");
  if (status !== "later") return t(`own.${status}`);
  return race?.ahead ? t("own.later", { n: race.ahead }) : t("own.soon");
}

/** @param {View} view @param {Agenda} agenda */
function cues({ notice }, agenda) {
  const [urgent, champion] = [isCalled(agenda), agenda.place?.champion];
  // After a cancelled race the next one still stands.
  const news = champion || (notice && !agenda.race) ? [] : [status(agenda)];
  return html`<div class="cues" role="status">
    ${notice ? html`<p class="cue urgent">${said(notice)}</p>` : nothing}
    ${news.map((text) => html`<p class="cue ${urgent ? "urgent" : ""}">${icon("flag")}${text}</p>`)}
    ${agenda.news.map((text) => html`<p class="cue ${champion ? "urgent" : ""}">${icon("flag")}${said(text)}</p>`)}
    ${agenda.hats.map((text) => html`<p class="cue hats">${icon("hat")}${said(text)}</p>`)}
  </div>`;
}

/** @param {OwnResult} result */
const outcome = ({ colour, winner }) =>
  colour === winner ? t("own.won") : t("own.lost", { worm: word(winner) });

/** @param {Me} me @param {TeamPlace | null | undefined} place */
function results({ results }, place) {
  if (!results.length) return nothing;
  return html`<section class="panel results"><h2>${t("own.results")}</h2>
    ${place && !place.final ? html`<p>${t("own.place", { rank: place.rank, of: place.of })}</p>` : nothing}
    <ol>${results.map(
      (each) => html`<li class=${each.colour === each.winner ? "won" : ""}>
        ${badge(each.colour)}<span>${said(each.title)}${each.guest ? ` (${t("guest")})` : ""}</span><b>${outcome(each)}</b>
      </li>`,
    )}</ol>
  </section>`;
}

/** @param {View} view @param {Me} me @param {Agenda} agenda */
function placed(view, me, agenda) {
  const [last] = me.results;
  const fresh = agenda.just_raced && last?.race === view.race;
  return html`${
    fresh
      ? html`<p class="outcome" .style=${paint(last.winner)}>${mascot()}
          <span><small>${said(last.title)}</small><b>${outcome(last)}</b></span></p>`
      : nothing
  }
    ${agenda.status === "done" && last ? nothing : ticket(me.colour ?? "", me.hat ?? 0, agenda)}
    ${cues(view, agenda)}
    ${agenda.race || !last ? neighbours(agenda.line, me) : nothing}`;
}

/** @param {Me} me */
function unplaced({ spare, called }) {
  const state = spare ? "spare" : "welcome";
  return html`<div class="wait" role="status">${mascot()}
    <h2>${t(`own.${state}`, { name: called })}</h2><p>${t(`own.${state}.more`)}</p></div>`;
}

/** @param {View} view @param {Me} me */
export const day = (view, me) =>
  html`${view.agenda ? placed(view, me, view.agenda) : unplaced(me)}
    ${results(me, view.agenda?.place)}
    ${me.approved ? nothing : html`<p class="hint">${t("own.unapproved")}</p>`}`;
