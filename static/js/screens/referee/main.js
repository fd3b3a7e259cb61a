// The tablet: a bar on top, the race or a page of the event, and the actions below.

import { socket } from "../../net/socket.js";
import { callsAloud } from "../../ui/calls.js";
import { countdown } from "../../ui/countdown.js";
import { html, nothing } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { run } from "../../ui/shell.js";
import { announce, soundButtons } from "../../ui/voice.js";
import { languageButton, said, t } from "../../ui/words.js";
import { actions } from "./actions.js";
import { raceInvitations, showCodes } from "./codes.js";
import { today } from "./day.js";
import { check, staleAddress } from "./pages/check.js";
import { course } from "./pages/course.js";
import { people } from "./pages/people.js";
import { print } from "./pages/print.js";
import { race } from "./pages/race.js";
import { records } from "./pages/records.js";
import { schedule } from "./pages/schedule.js";
import { settings } from "./pages/settings.js";
import { start } from "./pages/start.js";
import { teams } from "./pages/teams.js";
import { go, place } from "./place.js";
import { sheet } from "./sheet.js";
import "./shortcuts.js";

/** In the order in which an event needs them.
 * @type {Record<string, (view: View, day: Day) => Panel>} */
const PAGES = { start, people, teams, course, print, check, schedule, records, settings };
let lastPage = "schedule";

/** @param {View} view @param {Day | undefined} day */
function currentPage(view, day) {
  if (place in PAGES) return place;
  if (view.notice) return "schedule";
  return view.game ? "race" : day?.board.fixtures.length ? "schedule" : "start";
}

/** @param {View} view @param {Day | undefined} day @param {string} page */
function bar(view, day, page) {
  const racing = page === "race";
  const menu = day?.board.fixtures.length || lastPage !== "schedule" ? lastPage : "start";
  const title = racing ? said(view.title) : t(`page.${page}`);
  return html`<header class="bar">
    ${
      view.game
        ? html`<button aria-keyshortcuts="M" @click=${() => go(racing ? menu : "race")}>
            ${icon(racing ? "menu" : "flag")}<span>${racing ? t("menu") : said(view.title)}</span>
          </button>`
        : html`<b class="brand">${t("app")}</b>`
    }
    <h1 class="name">${title}${racing && !view.winner && view.turn ? ` · ${t("turn", { turn: view.turn })}` : ""}</h1>
    ${countdown(view)}
    ${racing ? soundButtons(view) : languageButton()}
    ${racing ? html`<button aria-keyshortcuts="C" @click=${() => showCodes(raceInvitations)}>${icon("code")}<span>${t("codes")}</span></button>` : nothing}
  </header>`;
}

/** @param {string} page */
const navigation = (page) =>
  html`<nav class="pages">${Object.keys(PAGES).map(
    (each) =>
      html`<button aria-current=${each === page && "page"} @click=${() => go(each)}>${t(`page.${each}`)}</button>`,
  )}</nav>`;

/** @param {View} view @param {GameScreen | undefined} game */
function tablet(view, game) {
  const day = today();
  const page = currentPage(view, day);
  const racing = page === "race" && game !== undefined;
  if (place in PAGES) lastPage = place;
  announce(view);
  /** @type {Panel} */
  let panel = { body: html`<p>${t("connecting")}</p>`, main: [] };
  if (racing) panel = race(view, day, game);
  else if (day) panel = PAGES[page](view, day);
  return html`${bar(view, day, page)}
    ${day ? staleAddress(day) : nothing}
    <div class="desk">
      ${racing ? nothing : navigation(page)}
      <main class=${racing ? "race" : `page ${page}`}>${panel.body}${callsAloud(view)}</main>
    </div>
    ${actions(panel, racing ? view : undefined)}
    ${sheet(view)}`;
}

// The start page offers the second game in its own words, before any view asks for them.
run("referee", socket, tablet, ["print", "wurm_drin"]);
