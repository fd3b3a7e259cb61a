// Bidding on a player's own phone, or on one device that is passed round.

import { send } from "../../net/commands.js";
import { html, redraw, scoped, set } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { paint, shape, word } from "../../ui/identity.js";
import { ownStep } from "../../ui/step.js";
import { t } from "../../ui/words.js";
import { whyNot } from "../wuermeln/parts.js";
import { nameOf, seatsOf } from "./players.js";
import { story } from "./story.js";

// One for each of the first turns.
const HINTS = ["board.bid.rule", "board.bid.x"];

/** `holder` is the seat that has the shared device. `again` is a phone's worms that bid anew. */
const stateFor = scoped(
  () => /** @type {{holder: string[], again: string[]}} */ ({ holder: [], again: [] }),
);

/** @param {string} worm
 * @param {{text: string, name: string, why?: string, act: () => unknown}[]} options */
export const dice = (worm, options) =>
  html`<div class="board-dice" .style=${paint(worm)} data-meaning=${worm}>${options.map(
    ({ text, name, why, act }) =>
      html`<button ?disabled=${Boolean(why)} aria-label=${why ? `${name}. ${why}` : name} title=${why || name}
        aria-keyshortcuts=${text} @click=${act}>${text}</button>`,
  )}</div>`;

/** No face stays marked, so that nobody can read a bid off the screen.
 * @param {BoardView} view @param {string} worm @param {boolean} named
 * @returns {Controls} */
function faces(view, worm, named) {
  const state = stateFor(ownStep(view));
  const options = view.faces.map((face) => {
    const why = whyNot(view, worm, face);
    async function act() {
      if (await send("bid", { worm, face }))
        state.again = state.again.filter((each) => each !== worm);
      redraw();
    }
    return { text: face, name: t("bid", { face }), why: why && t(`why.${why}`), act };
  });
  const ask = named ? t("board.bid.named", { who: nameOf(view, worm) }) : t("board.bid");
  const hint = HINTS[view.turn - 1];
  const text = hint ? `${ask} ${t(hint)}` : ask;
  return { cue: { worm, text }, main: [], tools: dice(worm, options) };
}

/** @param {BoardView} view @param {string[]} own
 * @returns {Controls} */
function onPhone(view, own) {
  const state = stateFor(ownStep(view));
  const worm = own.find((each) => !view.worms[each].ready || state.again.includes(each));
  if (worm) return faces(view, worm, own.length > 1);
  const tools = html`<p class="board-locked">${icon("lock")} ${t("locked")}</p>
    <button @click=${set(state, { again: own })}>${t("board.bid.change")}</button>`;
  return { cue: story(view), main: [], tools };
}

/** @param {BoardView} view
 * @returns {Controls} */
function passedRound(view) {
  const [state, seats] = [stateFor(ownStep(view)), seatsOf(view)];
  const isLate = (/** @type {string} */ worm) => !view.worms[worm].ready;
  const seat = seats.length === 1 ? seats[0] : state.holder;
  const worm = seat.find(isLate);
  if (worm) return faces(view, worm, seats.flat().length > 1);
  const buttons = seats
    .filter((each) => each.some(isLate))
    .map((holder) => {
      const who = view.teams[holder[0]].name || holder.map(word).join(" + ");
      return html`<button .style=${paint(holder[0])} aria-label=${t("board.pass.to", { who })}
        @click=${set(state, { holder })}><span>${holder.map(shape)}</span><span class="name">${who}</span></button>`;
    });
  const tools = html`<div class="board-seats">${buttons}</div>`;
  return { cue: { text: t("board.pass") }, main: [], tools };
}

/** @param {BoardView} view */
export const bidding = (view) => (view.yours ? onPhone(view, view.yours) : passedRound(view));
