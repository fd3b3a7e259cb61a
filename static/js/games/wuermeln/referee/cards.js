// A card replaces a sealed phone bid for good, so one stray tap must not do that.
import { ask, finish } from "../../../screens/referee/frame/sheet.js";
import { paint, word } from "../../../ui/identity.js";
import { t } from "../../../ui/words.js";

/** @param {WormView} worm */
export const isSealed = ({ ready, card }) => ready && !card;

/** @param {string} colour @param {string} face */
export function replaceSealed(colour, face) {
  const question = {
    title: t("sealed.title", { worm: word(colour) }),
    text: t("sealed.text"),
    yes: face === "pass" ? t("sealed.pass") : t("sealed.yes", { face }),
    style: paint(colour),
  };
  ask(question, () => finish("bid", { worm: colour, face }), "step");
}
