// Entering real extra dice.
import { choice } from "../../../screens/referee/frame/controls.js";
import { finish, openSheet } from "../../../screens/referee/frame/sheet.js";
import { html } from "../../../ui/draw.js";
import { t } from "../../../ui/words.js";
import { faceOptions } from "../parts.js";

/** @param {"dice" | "reveal"} type The command that carries them.
 * @param {string} title @param {string} save */
function diceSheet(type, title, save) {
  /** @type {string[]} */
  const faces = [];
  openSheet((/** @type {WuermelnView} */ view) => {
    const { count } = view.dice;
    const dice = Array.from({ length: count }, (_, index) =>
      choice(
        t("dice.die", { n: count, number: index + 1 }),
        faceOptions(view.faces),
        faces[index],
        (face) => {
          faces[index] = face;
        },
      ),
    );
    const body = html`${dice}<button class="go" ?disabled=${faces.filter(Boolean).length < count}
      @click=${() => finish(type, { faces })}>${save}</button>`;
    return { title, body };
  }, "step");
}

/** @param {"dice" | "reveal"} type */
export const enterDice = (type) =>
  diceSheet(type, t("dice.enter"), t(type === "dice" ? "dice.open_bidding" : "reveal"));

export const correctDice = () => diceSheet("dice", t("dice.correct"), t("correction.save"));
