// The board on the start page: who plays each worm.
import { live } from "../../net/live.js";
import { longestName } from "../../screens/referee/day/overview.js";
import { choice, worded } from "../../screens/referee/frame/controls.js";
import { html, nothing } from "../../ui/draw.js";
import { badge, word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { allowed, diceFields, diceOptions } from "../wuermeln/setup.js";

const PLAYERS = ["person", "gentle", "cunning"];
const TWO_PLAYER = 0;
/** @type {import("../wuermeln/setup.js").DiceSettings & {worms: number}} */
const draft = { worms: 5, extra_dice: "fixed", dice: "app", blocked: [] };
/** By each seat's first worm. @type {Record<string, string>} */
let players = { red: "person" };
/** @type {Record<string, string>} */
let names = {};
let takenFrom = "";

/** The page opens with whoever is playing now, so that only what changes has to be entered. */
function takeOverPlayers() {
  const view = /** @type {Partial<BoardView>} */ (live.view);
  const teams = view.game && view.format !== "live" ? Object.entries(view.teams ?? {}) : [];
  const now = JSON.stringify([view.race, view.bots, teams]);
  if (!teams.length || now === takenFrom) return;
  takenFrom = now;
  const { bots, dice } = view;
  if (bots && dice) {
    draft.worms =
      new Set(teams.map(([, { id }]) => id)).size < teams.length ? TWO_PLAYER : teams.length;
    players = Object.fromEntries(teams.map(([worm]) => [worm, bots[worm] ?? "person"]));
    names = Object.fromEntries(teams.map(([worm, { name }]) => [worm, name]));
    if (!diceCount()) return;
    Object.assign(draft, { extra_dice: dice.rule, dice: dice.real ? "real" : "app" });
    if (dice.rule === "fixed") Object.assign(draft, { blocked: view.blocked });
    return;
  }
  const people = [...new Map(teams.map(([, { id, name }]) => [id, name])).values()];
  if (people.every((name) => !name || Object.values(names).includes(name))) return;
  draft.worms = Math.max(draft.worms, people.length);
  const { colours } = allowed();
  players = Object.fromEntries(people.map((_, seat) => [colours[seat], "person"]));
  names = Object.fromEntries(people.map((name, seat) => [colours[seat], name]));
}

/** @returns {string[][]} */
function seats() {
  const { colours, two_player: four } = allowed();
  if (draft.worms === TWO_PLAYER) return [four.slice(0, 2), four.slice(2)];
  return colours.slice(0, draft.worms).map((colour) => [colour]);
}

/** @returns {[number, string][]} */
const counts = () => [
  ...Object.keys(allowed().dice_counts).map((n) => /** @type {[number, string]} */ ([+n, n])),
  [TWO_PLAYER, t("board.setup.two_player")],
];
const diceCount = () => allowed().dice_counts[seats().flat().length];
const playerOf = (/** @type {string[]} */ [first]) => players[first] ?? "cunning";

/** @param {string[]} seat */
function seatRow(seat) {
  const [first, who] = [seat[0], seat.map(word).join(" + ")];
  const keep = (
    /** @type {import("../../screens/referee/frame/controls.js").Typed} */ { target },
  ) => {
    names[first] = target.value;
  };
  const label = t("board.setup.name", { worm: who });
  return html`<div class="board-seat">
    <span class="badges">${seat.map(badge)}</span>
    ${choice(who, worded("board.setup.seat", PLAYERS), playerOf(seat), (player) => Object.assign(players, { [first]: player }))}
    ${playerOf(seat) === "person" ? html`<input aria-label=${label} placeholder=${label} maxlength=${longestName()} autocomplete="off" .value=${names[first] ?? ""} @input=${keep}>` : nothing}
  </div>`;
}

/** @type {Offer[]} */
export const offers = [
  {
    id: "board",
    picture: () =>
      html`<span class="badges">${["yellow", "green", "red", "blue"].map(badge)}</span>`,
    options() {
      takeOverPlayers();
      return html`
      ${choice(t("setup.worms"), counts(), draft.worms, (worms) => Object.assign(draft, { worms }))}
      <div class="whole">${seats().map(seatRow)}<p class="hint">${t("board.setup.phones")}</p></div>
      ${diceCount() ? diceOptions(draft, diceCount(), (changes) => Object.assign(draft, changes)) : nothing}`;
    },
    fields() {
      const worms = seats().flatMap((seat) =>
        seat.map((colour) => ({
          colour,
          bot: playerOf(seat) !== "person",
          gentle: playerOf(seat) === "gentle",
        })),
      );
      const people = seats().filter((seat) => playerOf(seat) === "person");
      return {
        game: "wuermeln",
        format: "board",
        two_player: draft.worms === TWO_PLAYER,
        worms,
        names: Object.fromEntries(people.map(([first]) => [first, names[first] ?? ""])),
        ...diceFields(draft, diceCount()),
      };
    },
  },
];
