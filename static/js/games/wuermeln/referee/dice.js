// Entering real extra dice.
import { choice } from "../../../screens/referee/controls.js";
import { finish, openSheet } from "../../../screens/referee/sheet.js";
import { html } from "../../../ui/draw.js";
import { t } from "../../../ui/words.js";
import { FACES } from "../parts.js";

/** @param {"dice" | "reveal"} type The command that carries them. */
export function enterDice(type) {
  /** @type {string[]} */
  const faces = [];
  openSheet((/** @type {RaceView} */ { dice: { count } }) => {
    const dice = Array.from({ length: count }, (_, index) =>
      choice(
        t("dice.die", { n: count, number: index + 1 }),
        FACES.map((face) => [face, face]),
        faces[index],
        (face) => {
          faces[index] = face;
        },
      ),
    );
    const body = html`${dice}<button class="go" ?disabled=${faces.filter(Boolean).length < count}
      @click=${() => finish(type, { faces })}>${t(type === "dice" ? "dice.open_bidding" : "reveal")}</button>`;
    return { title: t("dice.enter"), body };
  }, "step");
}
