// The ways to play Würmeln, for the start page, and the extra dice for scheduled races.

import { today } from "../../screens/referee/day/overview.js";
import { choice, toggle, worded } from "../../screens/referee/frame/controls.js";
import { lineUp, playerRows, seatsField } from "../../screens/referee/roster/players.js";
import { html, nothing } from "../../ui/draw.js";
import { badge } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { faceOptions } from "./parts.js";

/** @typedef {RaceOptions["faces"][number]} Face */
/** @typedef {Pick<Settings, "extra_dice" | "blocked" | "dice">} DiceSettings */
/** @typedef {(changes: Partial<DiceSettings>) => unknown} ChangeDice */

const draft = {
  /** 0 until the referee picks another number than the standard one. */
  worms: 0,
  size: 0,
  setter: false,
  assistants: false,
  extra_dice: /** @type {DiceSettings["extra_dice"]} */ ("fixed"),
  dice: /** @type {DiceSettings["dice"]} */ ("app"),
  /** The referee's own blocked faces, the latest pick first. @type {Face[]} */
  blocked: [],
};

/** The pages that use this are drawn only once the day has been fetched. */
export const allowed = () => /** @type {Overview} */ (today()).race_options;

/** @param {number[]} values
 * @returns {[number, number][]} */
const plain = (values) => values.map((value) => [value, value]);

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
  return diceChoices(now, rows, change);
}

/** The worms of each player.
 * @param {string[]} colours @param {boolean} twoEach */
export const seatsOf = (colours, twoEach) =>
  twoEach ? [colours.slice(0, 2), colours.slice(2)] : colours.map((colour) => [colour]);

/** @param {string} format @param {string[]} [shown] The badges of its picture, if not all.
 * @returns {Offer} */
function offer(format, shown) {
  const live = format === "live";
  const colours = () =>
    format === "two_player"
      ? allowed().two_player
      : allowed().colours.slice(0, live ? draft.worms || undefined : lineUp().count);
  const seats = () => seatsOf(colours(), format === "two_player");
  const size = () => draft.size || allowed().standard_size;
  const dice = () => allowed().dice_counts[colours().length];
  const change = (/** @type {Partial<typeof draft>} */ changes) => Object.assign(draft, changes);
  const worms = () =>
    choice(
      t("setup.worms"),
      plain(Object.keys(allowed().dice_counts).map(Number)),
      colours().length,
      (worms) => (live ? change({ worms }) : Object.assign(lineUp(), { count: worms })),
    );
  const people =
    () => html`${choice(t("setup.size"), plain(allowed().sizes), size(), (size) => change({ size }))}
    ${toggle(t("setup.setters"), draft.setter, (setter) => change({ setter }))}
    ${toggle(t("setup.assistants"), draft.assistants, (assistants) => change({ assistants }))}`;
  return {
    id: format,
    picture: () => html`<span class="badges">${(shown ?? allowed().colours).map(badge)}</span>`,
    options: () => html`
      ${format === "two_player" ? nothing : worms()}
      ${live ? people() : playerRows(seats())}
      ${dice() ? diceOptions(draft, dice(), change) : nothing}`,
    fields() {
      const { setter, assistants } = draft;
      return {
        game: "wuermeln",
        format,
        worms: colours().map((colour) => (live ? { colour, size: size(), setter } : { colour })),
        assistants: live && assistants,
        seats: live ? undefined : seatsField(seats()),
        ...diceFields(draft, dice()),
      };
    },
  };
}

export const offers = [
  offer("live"),
  offer("table", ["red", "blue", "yellow"]),
  offer("lawn", ["green", "yellow", "purple"]),
  offer("two_player", ["red", "blue"]),
];
