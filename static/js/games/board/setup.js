// The board on the start page: who plays each worm.
import { live } from "../../net/live.js";
import { choice, worded } from "../../screens/referee/frame/controls.js";
import {
  lastGame,
  lineUp,
  playerControl,
  seatsField,
} from "../../screens/referee/roster/players.js";
import { html, nothing } from "../../ui/draw.js";
import { badge, word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { allowed, diceFields, foldedDice, seatsOf } from "../wuermeln/setup.js";

const PLAYERS = ["person", "gentle", "cunning"];
const TWO_PLAYER = 0;
/** @type {import("../wuermeln/setup.js").DiceSettings & {worms: number}} */
const draft = { worms: 5, extra_dice: "fixed", dice: "app", blocked: [] };
/** By seat. @type {string[]} */
let players = ["person"];
let takenFrom = "";

/** The page opens with whoever played last, so that only what changes has to be entered. */
function takeOverLastGame() {
  const last = lastGame();
  const now = JSON.stringify(last);
  if (!last || now === takenFrom) return;
  takenFrom = now;
  if (last.kind === "board") {
    draft.worms = last.seats[0].worms.length > 1 ? TWO_PLAYER : last.seats.length;
  } else if (last.seats.some(({ person }) => person)) {
    const fits = draft.worms === TWO_PLAYER && last.seats.length === 2;
    if (!fits) draft.worms = Math.max(draft.worms, last.seats.length);
  } else return;
  players = last.seats.map(({ bot }) => bot ?? "person");
  const { dice, blocked, bots } = /** @type {Partial<BoardView>} */ (live.view);
  if (!bots || !dice || !diceCount()) return;
  Object.assign(draft, { extra_dice: dice.rule, dice: dice.real ? "real" : "app" });
  if (dice.rule === "fixed") Object.assign(draft, { blocked });
}

/** @returns {string[][]} */
function seats() {
  const { colours, two_player: four } = allowed();
  const forTwo = draft.worms === TWO_PLAYER;
  return seatsOf(forTwo ? four : colours.slice(0, draft.worms), forTwo);
}

/** @returns {[number, string][]} */
const counts = () => [
  ...Object.keys(allowed().dice_counts).map((n) => /** @type {[number, string]} */ ([+n, n])),
  [TWO_PLAYER, t("board.setup.two_player")],
];
const diceCount = () => allowed().dice_counts[seats().flat().length];
const playerOf = (/** @type {number} */ seat) => players[seat] ?? "cunning";

/** @param {string[]} seat @param {number} index */
const seatRow = (seat, index) => html`<div class="board-seat">
    <span class="badges">${seat.map(badge)}</span>
    ${choice(seat.map(word).join(" + "), worded("board.setup.seat", PLAYERS), playerOf(index), (player) => Object.assign(players, { [index]: player }))}
    ${playerOf(index) === "person" ? playerControl(lineUp(true).people, index, seat) : nothing}
  </div>`;

/** @type {Offer[]} */
export const offers = [
  {
    id: "board",
    picture: () =>
      html`<span class="badges">${["yellow", "green", "red", "blue"].map(badge)}</span>`,
    options() {
      takeOverLastGame();
      return html`
      ${choice(t("setup.worms"), counts(), draft.worms, (worms) => Object.assign(draft, { worms }))}
      <div class="whole">${seats().map(seatRow)}<p class="hint">${t("board.setup.phones")}</p></div>
      ${foldedDice(draft, diceCount())}`;
    },
    fields() {
      const worms = seats().flatMap((seat, index) =>
        seat.map((colour) => ({
          colour,
          bot: playerOf(index) !== "person",
          gentle: playerOf(index) === "gentle",
        })),
      );
      const ofPeople = seats().map((seat, index) => (playerOf(index) === "person" ? seat : []));
      return {
        game: "wuermeln",
        format: "board",
        two_player: draft.worms === TWO_PLAYER,
        worms,
        seats: seatsField(ofPeople, lineUp(true).people),
        ...diceFields(draft, diceCount()),
      };
    },
  },
];
