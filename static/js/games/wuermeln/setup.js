// The small games of Würmeln on the start page, and the extra dice of any race.

import { today } from "../../screens/referee/day/overview.js";
import { choice, worded } from "../../screens/referee/frame/controls.js";
import { folded } from "../../screens/referee/frame/folded.js";
import { lineUp, playerRows, seatsField } from "../../screens/referee/roster/players.js";
import { html, nothing } from "../../ui/draw.js";
import { badge } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { faceOptions } from "./parts.js";

/** @typedef {RaceOptions["faces"][number]} Face */
/** @typedef {Pick<Settings, "extra_dice" | "blocked" | "dice">} DiceSettings */
/** @typedef {(changes: Partial<DiceSettings>) => unknown} ChangeDice */

/** For the next race. `blocked` has the referee's own faces, the latest pick first.
 * @type {DiceSettings} */
export const diceRules = { extra_dice: "fixed", dice: "app", blocked: [] };

/** The pages that use this are drawn only once the day has been fetched. */
export const allowed = () => /** @type {Overview} */ (today()).race_options;

/** @param {number[]} values
 * @returns {[number, number][]} */
export const plain = (values) => values.map((value) => [value, value]);

/** @param {Face[]} picked @param {number} dice */
const filledUp = (picked, dice) => [...new Set([...picked, ...allowed().faces])].slice(0, dice);

/** @param {DiceSettings} now @param {Shown} faces The choice of fixed faces. @param {ChangeDice} change */
const diceChoices = (now, faces, change) => html`<div class="whole">
    ${choice(t("setup.extra_dice"), worded("setup.rule", allowed().extra_dice), now.extra_dice, (extra_dice) => change({ extra_dice }))}
    <p class="hint">${t(`setup.rule.${now.extra_dice}.about`)}</p>
  </div>
  ${now.extra_dice === "fixed" ? faces : nothing}
  ${["before", "after"].includes(now.extra_dice) ? choice(t("setup.dice"), worded("setup.dice", ["app", "real"]), now.dice, (dice) => change({ dice })) : nothing}`;

/** For one race, whose number of dice is known.
 * @param {DiceSettings} now @param {number} dice @param {ChangeDice} change */
export function diceOptions(now, dice, change) {
  const faces = filledUp(now.blocked, dice);
  const block = (/** @type {Face} */ face) => change({ blocked: filledUp([face, ...faces], dice) });
  return diceChoices(
    now,
    choice(t("setup.blocked"), faceOptions(allowed().faces), faces, block),
    change,
  );
}

/** The same, for a page that has no other fold. Five worms have no extra dice.
 * @param {DiceSettings} rules Changed in place. @param {number} dice */
export function foldedDice(rules, dice) {
  const change = (/** @type {Partial<DiceSettings>} */ changes) => Object.assign(rules, changes);
  return dice ? folded(t("options.more"), diceOptions(rules, dice, change)) : nothing;
}

/** The fields of `start` for what `diceOptions` shows.
 * @param {DiceSettings} now @param {number} count */
export const diceFields = ({ extra_dice, dice, blocked }, count) => ({
  extra_dice,
  dice,
  blocked: extra_dice === "fixed" ? filledUp(blocked, count) : undefined,
});

/** Scheduled races differ in size, so each face says which of them it is blocked in.
 * @param {DiceSettings} now @param {ChangeDice} change */
export function scheduleDice(now, change) {
  const counts = Object.entries(allowed().dice_counts);
  const faces = filledUp(now.blocked, Math.max(...counts.map(([, dice]) => dice)));
  const rows = faces.map((old, index) => {
    const worms = Math.max(...counts.filter(([, dice]) => dice > index).map(([n]) => Number(n)));
    // A face that is picked in the other row changes places with this one.
    const block = (/** @type {Face} */ face) =>
      change({ blocked: faces.map((each) => (each === old ? face : each === face ? old : each)) });
    const label = t(index ? "setup.blocked.second" : "setup.blocked.first", { worms });
    return choice(label, faceOptions(allowed().faces), old, block);
  });
  return folded(t("options.more"), diceChoices(now, rows, change));
}

/** The worms of each player.
 * @param {string[]} colours @param {boolean} twoEach */
export const seatsOf = (colours, twoEach) =>
  twoEach ? [colours.slice(0, 2), colours.slice(2)] : colours.map((colour) => [colour]);

/** @param {string} format @param {string[]} shown The badges of its picture.
 * @returns {Offer} */
function offer(format, shown) {
  const forTwo = format === "two_player";
  const colours = () =>
    forTwo ? allowed().two_player : allowed().colours.slice(0, lineUp().count);
  const seats = () => seatsOf(colours(), forTwo);
  const dice = () => allowed().dice_counts[colours().length];
  const worms = () =>
    choice(
      t("setup.worms"),
      plain(Object.keys(allowed().dice_counts).map(Number)),
      colours().length,
      (count) => Object.assign(lineUp(), { count }),
    );
  return {
    id: format,
    picture: () => html`<span class="badges">${shown.map(badge)}</span>`,
    options: () =>
      html`${forTwo ? nothing : worms()}${playerRows(seats())}${foldedDice(diceRules, dice())}`,
    fields: () => ({
      game: "wuermeln",
      format,
      worms: colours().map((colour) => ({ colour })),
      seats: seatsField(seats()),
      ...diceFields(diceRules, dice()),
    }),
  };
}

export const offers = [
  offer("table", ["red", "blue", "yellow"]),
  offer("lawn", ["green", "yellow", "purple"]),
  offer("two_player", ["red", "blue"]),
];
