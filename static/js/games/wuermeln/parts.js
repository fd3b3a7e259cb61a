// Small pieces that the tablet, the phone and the projector all draw.
import { html } from "../../ui/draw.js";
import { t } from "../../ui/words.js";

export const COLOURS = ["red", "yellow", "blue", "green", "purple"];
export const FACES = ["3", "4", "5", "6", "7", "X"];

/** @param {string} card */
export const face = (card) => (card === "pass" ? "–" : card);

/** @param {number} number */
export const hat = (number) => html`<span class="hat">${number}</span>`;

/** "Hat 5" or "Hat 5, Maria".
 * @param {RaceView} view @param {string} colour @param {number} number */
export const wearer = (view, colour, number) =>
  [t("hat", { hat: number }), view.teams[colour].names[number]].filter(Boolean).join(", ");

/** The line as it stands on the floor, head first.
 * @param {Worm} worm */
export const lineNow = (worm) => worm.line_after ?? worm.line;

/** Everyone with a hat, the setter last.
 * @param {Worm} worm */
export const crew = (worm) => [...lineNow(worm), ...(worm.setter ? [worm.setter] : [])];

/** @param {RaceView} view */
export const running = (view) => Object.keys(view.worms).filter((c) => !view.worms[c].withdrawn);

/** @param {RaceView} view @param {string} colour @param {string} card */
export const whyNot = (view, colour, card) =>
  view.worms[colour].barred.includes(card)
    ? "barred"
    : view.blocked.includes(card)
      ? "blocked"
      : "";

/** @param {Worm} worm @param {number} nominee */
export const votesFor = (worm, nominee) =>
  Object.values(worm.votes ?? {}).filter((vote) => vote === nominee).length;

/** Why a revealed bid failed, if it did.
 * @param {PadRow | undefined} row @param {string} colour */
export const failure = (row, colour) =>
  row?.clashed?.includes(colour) ? "clashed" : row?.void?.includes(colour) ? "void" : "";

/** The bids of this turn, once they are revealed.
 * @param {RaceView} view */
export const revealed = ({ pad, turn }) => pad.find((row) => row.turn === turn);
