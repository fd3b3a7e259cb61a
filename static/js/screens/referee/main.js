// The tablet: a bar on top, the race or a page of the day, and the actions below.

import { keyed } from "lit-html/directives/keyed.js";
import { subscribe } from "../../net/live.js";
import { callsAloud } from "../../ui/calls.js";
import { html, nothing } from "../../ui/draw.js";
import { inPocket } from "../../ui/edition.js";
import { run } from "../../ui/shell.js";
import { announce } from "../../ui/voice.js";
import { t, variants } from "../../ui/words.js";
import { isPlanned, today } from "./day/overview.js";
import { cardsOnly } from "./day/phones.js";
import { actions } from "./frame/actions.js";
import { firstPage, pageBar, raceBar } from "./frame/navigation.js";
import { place } from "./frame/place.js";
import { sheet } from "./frame/sheet.js";
import { raceUndo, setupUndo } from "./frame/undo.js";
import { approvalBanner } from "./hall/approval.js";
import { heldUp, podiumToHoldUp } from "./hall/podium.js";
import { notOnProjector } from "./hall/projector.js";
import { staleAddress } from "./pages/check.js";
import { expiry, keepListed } from "./pages/hosted.js";
import { pageNamed } from "./pages/index.js";
import { race, voidRace } from "./pages/race.js";
import "./frame/consent.js";
import "./frame/shortcuts.js";

/** @param {View} view @param {Overview | undefined} day */
function currentPage(view, day) {
  if (place === "podium") return "standings";
  if (pageNamed(place) && (place !== "schedule" || isPlanned(day))) return place;
  return view.game && place !== "schedule" ? "race" : firstPage("race", day);
}

/** @param {View} view @param {GameScreen | undefined} game */
function tablet(view, game) {
  variants.cards_only = cardsOnly();
  const day = today();
  const page = currentPage(view, day);
  const racing = page === "race" && game !== undefined;
  announce(view);
  if (day) keepListed(day);
  const podium = inPocket && place === "podium" && podiumToHoldUp();
  if (podium) return heldUp(podium);
  /** @type {Panel} */
  let panel = { body: html`<p>${t("connecting")}</p>`, main: [] };
  if (racing) panel = race(view, day, game);
  else if (day) panel = (pageNamed(page)?.draw ?? voidRace)(view, day);
  const undo = racing ? raceUndo(view, day) : pageNamed(page)?.undo ? setupUndo(day) : nothing;
  const content = html`<main class=${racing ? "race" : page === "race" ? "page" : `page ${page}`}>${panel.body}${day && !racing && page !== "records" ? expiry(day) : nothing}${callsAloud(view)}</main>`;
  // A new element for each page, so that no field and no scrolling carries over.
  return html`${racing ? raceBar(view, day, panel.pastTurn) : pageBar(view, day, page)}
    ${day ? [staleAddress(day), approvalBanner(day, page)] : nothing}
    ${racing ? notOnProjector(view) : nothing}
    <div class="desk">${keyed(page, content)}</div>
    ${actions(panel, undo, racing ? view : undefined)}
    ${sheet(view)}`;
}

/** @param {(view: View) => Shown} [above] What an edition draws above every page. */
export function start(above = () => nothing) {
  /** @type {typeof tablet} */
  const page = (view, game) => html`${above(view)}${tablet(view, game)}`;
  // The start page offers the second game in its own words, before any view asks for them.
  return run("referee", subscribe, page, ["print", "wurm_drin"]);
}
