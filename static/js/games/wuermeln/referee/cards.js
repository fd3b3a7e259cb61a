// Cards on the tablet: covered once they are entered, and never put over a sealed bid unasked.
import { ask, finish } from "../../../screens/referee/frame/sheet.js";
import { html, nothing, redraw, redrawIn, scoped } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { paint, word } from "../../../ui/identity.js";
import { t } from "../../../ui/words.js";

const SHOWN_MS = 1500;
/** By worm, until when its card is face up. The referee carries the tablet past the other teams. */
const faceUp = scoped(() => /** @type {Record<string, number>} */ ({}));

/** @param {WuermelnView} view */
const untilWhen = (view) => faceUp(`${view.race}/${view.turn}`);

/** Turns these cards up for a moment.
 * @param {WuermelnView} view @param {string[]} colours */
export function uncover(view, colours) {
  for (const colour of colours) untilWhen(view)[colour] = performance.now() + SHOWN_MS;
  redraw();
}

/** The worm's bid, while its card is face up.
 * @param {WuermelnView} view @param {string} colour */
export function shownCard(view, colour) {
  const left = (untilWhen(view)[colour] ?? 0) - performance.now();
  if (left <= 0) return undefined;
  redrawIn(left);
  return view.worms[colour].bid;
}

/** @param {WuermelnView} view */
export function peekButton(view) {
  const cards = Object.keys(view.worms).filter((colour) => view.worms[colour].card);
  if (view.phase !== "bidding" || !cards.length) return nothing;
  return html`<button class="peek" aria-label=${t("peek")} aria-keyshortcuts="P" @click=${() => uncover(view, cards)}>
    ${icon("eye")}<span>${t("peek")}</span>
  </button>`;
}

/** @param {WormView} worm */
export const isSealed = ({ ready, card }) => ready && !card;

/** A card replaces a sealed phone bid for good, so one stray tap must not do that.
 * @param {string} colour @param {string} face */
export function replaceSealed(colour, face) {
  const question = {
    title: t("sealed.title", { worm: word(colour) }),
    text: t("sealed.text"),
    yes: face === "pass" ? t("sealed.pass") : t("sealed.yes", { face }),
    style: paint(colour),
  };
  ask(question, () => finish("bid", { worm: colour, face }), "step");
}
