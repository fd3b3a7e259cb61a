// Bidding: a row for each team, with who is ready and six faces for its card.

import { send } from "../../../net/commands.js";
import { devices } from "../../../screens/referee/day/overview.js";
import { cardsOnly } from "../../../screens/referee/day/phones.js";
import { callList } from "../../../ui/calls.js";
import { html, nothing, redraw, scoped } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { paint, shape, word } from "../../../ui/identity.js";
import { t } from "../../../ui/words.js";
import { running, teamName, votesFor, wearer, whyNot } from "../parts.js";
import { isSealed, replaceSealed, shownCard, uncover } from "./cards.js";
import { openTeam } from "./team.js";

// Cards on their way to the server, so that fast typing moves on to the next team.
const entering = scoped(() => new Set());

/** @param {WuermelnView} view @param {string} colour @param {string} face */
async function enterCard(view, colour, face) {
  if (isSealed(view.worms[colour])) return replaceSealed(colour, face);
  const teams = entering(view.step).add(colour);
  if (await send("bid", { worm: colour, face })) uncover(view, [colour]);
  teams.delete(colour);
  redraw();
}

/** @param {WuermelnView} view @param {string} colour */
function status(view, colour) {
  const { withdrawn, ready, card, closed } = view.worms[colour];
  const n = devices("team", view.teams[colour].id);
  /** @param {string} look @param {Parameters<typeof icon>[0]} picture @param {string} key */
  const chip = (look, picture, key) =>
    html`<span class="status ${look}">${icon(picture)}${t(key)}</span>`;
  if (withdrawn) return chip("", "close", "withdrawn");
  const passed = shownCard(view, colour) === "pass";
  if (card) return chip("ready", "card", passed ? "status.pass" : "status.card");
  if (ready) return chip("ready", "check", "ready");
  if (cardsOnly()) return nothing;
  return n && !closed
    ? chip("", "phone", "thinking")
    : chip("", "card", n ? "status.closed" : "status.no_phone");
}

/** The leading nominee, while a vote is under way.
 * @param {WormView} worm */
function tally(worm) {
  const [nominee] = [...worm.line].sort((a, b) => votesFor(worm, b) - votesFor(worm, a));
  const votes = votesFor(worm, nominee);
  if (!votes) return nothing;
  return html`<span class="status tally">${icon("vote")}${t("vote.leading", { hat: nominee, votes, need: worm.majority ?? 0 })}</span>`;
}

/** @param {WuermelnView} view @param {string} colour @param {boolean} keyed Whether keys go to it. */
function row(view, colour, keyed) {
  const [worm, team] = [view.worms[colour], teamName(view, colour)];
  const faces = view.faces.map((face) => {
    const why = whyNot(view, colour, face);
    const name = [`${word(colour)} ${face}`, why && t(`pad.${why}`)].filter(Boolean).join(", ");
    return html`<button class=${why} aria-label=${name} aria-pressed=${shownCard(view, colour) === face}
      aria-keyshortcuts=${keyed ? face : nothing} ?disabled=${worm.withdrawn || !view.may.includes("bid")}
      @click=${() => enterCard(view, colour, face)}>${face} ${why && html`<small>${t(`pad.${why}`)}</small>`}</button>`;
  });
  return html`<div class="bidder ${worm.ready ? "ready" : ""}" .style=${paint(colour)}>
    <button class="plate" aria-haspopup="dialog" @click=${() => openTeam(colour)}>
      <span class="line"><b>${shape(colour)} ${word(colour)}</b> ${status(view, colour)}</span>
      ${team ? html`<span class="line"><span class="name">${team}</span></span>` : nothing}
      <span class="line">
        ${worm.holder ? html`<span class="name">${icon("die")} ${wearer(view, colour, worm.holder)}</span>` : nothing}
        ${tally(worm)}
      </span>
    </button>
    ${faces}
  </div>`;
}

/** @param {WuermelnView} view */
export function grid(view) {
  const keyed = running(view).find(
    (colour) => !view.worms[colour].ready && !entering(view.step).has(colour),
  );
  // The grid itself shows the bars.
  return html`${callList(view.calls.filter((call) => call.kind !== "bar"))}
    ${Object.keys(view.worms).map((colour) => row(view, colour, colour === keyed))}`;
}
