// The bar that never scrolls away: undo on the left and the main button on the right.
import { send } from "../../net/commands.js";
import { afterDraw, html, nothing, redraw } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { rest } from "../../ui/taps.js";
import { said, t } from "../../ui/words.js";

/** The labels of the actions under way. One may take several requests, and must not start twice.
 * @type {Set<string>} */
const busy = new Set();
let offered = "";

/** @param {Action} action */
async function perform({ label, act }) {
  if (!act || busy.has(label)) return;
  busy.add(label);
  try {
    await act();
  } finally {
    busy.delete(label);
    redraw();
  }
}

/** @param {Action} action @param {number} _index @param {Action[]} all */
function mainButton(action, _index, all) {
  const { label, name, act } = action;
  return html`<button class=${act ? "go" : "idle"} aria-disabled=${!act || busy.has(label)} aria-label=${name ?? nothing}
    aria-keyshortcuts=${all.length > 1 ? label : "N"} @click=${() => perform(action)}>${label}</button>`;
}

/** @param {Phrase | null | undefined} what */
const undoButton = (what) =>
  html`<button class="undo ${what ? "" : "idle"}" aria-disabled=${!what} aria-keyshortcuts="U"
    @click=${what ? () => send("undo") : undefined}>
    ${icon("undo")}<span><b>${t("undo")}</b> <small>${what ? said(what) : t("undo.nothing")}</small></span>
  </button>`;

/** A phone may change what the main button does just as the referee reaches for it.
 * @param {Action[]} main */
function restOnChange(main) {
  const now = main.flatMap(({ label, act }) => (act ? label : [])).join();
  if (offered && now && now !== offered)
    afterDraw(() => document.querySelectorAll(".actions .main button").forEach(rest));
  offered = now;
}

/** @param {Panel} panel @param {View | undefined} race */
export function actions({ main, beside, restMs }, race) {
  restOnChange(race ? main : []);
  return html`<footer class="actions" data-meaning=${race?.step ?? ""}>
    ${race ? undoButton(race.undo) : nothing}
    <div class="beside">${beside}</div>
    <div class="main" data-rest-ms=${restMs ?? nothing}>${main.map(mainButton)}</div>
  </footer>`;
}
