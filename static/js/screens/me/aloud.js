// What a screen reader says of a person's own page without being asked. It names no sealed bid.
import { duty } from "../../games/wuermeln/phone/owner.js";
import { callsAloud } from "../../ui/calls.js";
import { afterDraw, html } from "../../ui/draw.js";
import { word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { neighboursAloud, wearersInRace } from "./neighbours.js";

/** @param {WuermelnView} view */
function task(view) {
  const [colour] = view.yours ?? [];
  if (view.winner) return "";
  if (view.phase === "bidding" && view.worms[colour].ready) return t("team_locked");
  const job = duty(view, colour);
  return job && t(`duty.${job}`);
}

/** Between races, how the last one ended and which hat comes next.
 * @param {View} view @param {Me} me */
function between({ agenda, race }, { colour, hat, results: [last] }) {
  const ended = agenda?.just_raced && last && last.race === race;
  return [
    ended &&
      (last.colour === last.winner ? t("own.won") : t("own.lost", { worm: word(last.winner) })),
    agenda?.race && colour && hat && t("own.hat", { worm: word(colour), hat }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Three regions that stay in the page, since a new one is not read out. Each is read when its own
 * text changes.
 * @param {View} view @param {Me} me @param {boolean} racing */
export function aloud(view, me, racing) {
  const race = racing && view.game === "wuermeln" && /** @type {WuermelnView} */ (view);
  const wearers = race ? wearersInRace(race) : view.agenda?.race ? view.agenda.line : [];
  return html`<p class="unseen" aria-live="polite" aria-atomic="true">${race ? task(race) : between(view, me)}</p>
    <p class="unseen" aria-live="polite" aria-atomic="true">${neighboursAloud(wearers, me)}</p>
    ${callsAloud(racing ? view : { ...view, calls: [] })}`;
}

/** When the focused control goes, as "Lock in" does, the keyboard carries on from the heading. */
export function keepFocus() {
  const focused = document.activeElement;
  afterDraw(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const start = document.querySelector("main h2") ?? document.querySelector("h1");
    if (!(start instanceof HTMLElement)) return;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  });
}
