// The bar that never scrolls away: undo on the left and the main button on the right.
import { send } from "../../net/commands.js";
import { html, nothing } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { once, resting } from "../../ui/taps.js";
import { said, t } from "../../ui/words.js";

/** @param {Action} action @param {number} _index @param {Action[]} all */
const mainButton = ({ label, name, act }, _index, all) =>
  html`<button class=${act ? "go" : "idle"} aria-disabled=${resting || !act} aria-label=${name ?? nothing}
    aria-keyshortcuts=${all.length > 1 ? label : "N"} @click=${act && once(act)}>${label}</button>`;

/** @param {Phrase | null | undefined} what */
const undoButton = (what) =>
  html`<button class="undo ${what ? "" : "idle"}" aria-disabled=${resting || !what} aria-keyshortcuts="U"
    @click=${what ? once(() => send("undo")) : undefined}>
    ${icon("undo")}<span><b>${t("undo")}</b> <small>${what ? said(what) : t("undo.nothing")}</small></span>
  </button>`;

let choices = 0;

/** @param {Panel} panel @param {View | undefined} race */
export function actions({ main, beside }, race) {
  // A phone may make the choice just as the referee reaches for it.
  if (choices > 1 && main.length === 1) once(() => {})();
  choices = main.length;
  return html`<footer class="actions">
    ${race ? undoButton(race.undo) : nothing}
    <div class="beside">${beside}</div>
    <div class="main">${main.map(mainButton)}</div>
  </footer>`;
}
