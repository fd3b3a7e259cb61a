// The ways to play Würmeln, for the start page.
import { choice, numbers, toggle, worded } from "../../screens/referee/controls.js";
import { html, nothing } from "../../ui/draw.js";
import { badge } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { COLOURS } from "./parts.js";

const FACES = ["3", "4", "5", "6", "7", "X"];
const RULES = ["none", "fixed", "before", "after"];
const draft = {
  worms: 5,
  size: 7,
  setter: false,
  assistants: false,
  extra_dice: "fixed",
  dice: "app",
};
/** The referee's own blocked faces, the latest pick first. @type {string[]} */
let blocked = [];

/** @param {string[]} picked @param {number} dice */
const filledUp = (picked, dice) => [...new Set([...picked, ...FACES])].slice(0, dice);

/** @param {DiceSettings} now @param {number} dice @param {(changes: Partial<DiceSettings>) => unknown} change */
export function diceOptions(now, dice, change) {
  const faces = filledUp(now.blocked, dice);
  const block = (/** @type {string} */ face) =>
    change({ blocked: filledUp([face, ...faces], dice) });
  return html`<div class="whole">
      ${choice(t("setup.extra_dice"), worded("setup.rule", RULES), now.extra_dice, (extra_dice) => change({ extra_dice }))}
      <p class="hint">${t(`setup.rule.${now.extra_dice}.about`)}</p>
    </div>
    ${
      now.extra_dice === "fixed"
        ? choice(
            t("setup.blocked"),
            FACES.map((face) => [face, face]),
            faces,
            block,
          )
        : nothing
    }
    ${["before", "after"].includes(now.extra_dice) ? choice(t("setup.dice"), worded("setup.dice", ["app", "real"]), now.dice, (dice) => change({ dice })) : nothing}`;
}

/** @param {string} format @param {string[]} shown
 * @returns {Offer} */
function offer(format, shown) {
  const colours = () => COLOURS.slice(0, format === "two_player" ? 4 : draft.worms);
  const dice = () => Math.min(2, COLOURS.length - colours().length);
  /** @param {Partial<typeof draft & DiceSettings>} changes */
  const change = ({ blocked: faces = blocked, ...rest }) => {
    blocked = faces;
    Object.assign(draft, rest);
  };
  const people =
    () => html`${choice(t("setup.size"), numbers(3, 10), draft.size, (size) => change({ size }))}
    ${toggle(t("setup.setters"), draft.setter, (setter) => change({ setter }))}
    ${toggle(t("setup.assistants"), draft.assistants, (assistants) => change({ assistants }))}`;
  return {
    id: format,
    picture: () => html`<span class="badges">${shown.map(badge)}</span>`,
    options: () => html`
      ${format === "two_player" ? nothing : choice(t("setup.worms"), numbers(2, 5), draft.worms, (worms) => change({ worms }))}
      ${format === "live" ? people() : nothing}
      ${dice() ? diceOptions({ ...draft, blocked }, dice(), change) : nothing}`,
    fields() {
      const { size, setter, assistants, extra_dice } = draft;
      const live = format === "live";
      return {
        game: "wuermeln",
        format,
        worms: colours().map((colour) => (live ? { colour, size, setter } : { colour })),
        assistants: live && assistants,
        extra_dice,
        dice: draft.dice,
        blocked: extra_dice === "fixed" ? filledUp(blocked, dice()) : undefined,
      };
    },
  };
}

export const offers = [
  offer("live", COLOURS),
  offer("table", ["red", "blue", "yellow"]),
  offer("lawn", ["green", "yellow", "purple"]),
  offer("two_player", ["red", "blue"]),
];
