// The pad's last lines in a lane, for teams that bid with cards and have no phone to look at.
import { html, nothing } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { t } from "../../../ui/words.js";
import { face, failure } from "../parts.js";

const TURNS = 3;

/** @param {PadRow} row @param {string} colour */
function bid(row, colour) {
  const fate = failure(row, colour);
  return html`<span class="bid ${fate}">${face(row.bids[colour] ?? "")}${fate && html`<span class="unseen">${t(`pad.${fate}`)}</span>`}</span>`;
}

/** The oldest bid comes first.
 * @param {WuermelnView} view @param {string} colour */
export function recent({ pad, worms, teams }, colour) {
  const { barred, holder, withdrawn } = worms[colour];
  if (withdrawn) return nothing;
  const name = holder && teams[colour].names[holder];
  return html`<div class="recent">
    <div class="last-bids"><span class="unseen">${t("lane.bids")}</span>${pad.slice(-TURNS).map((row) => bid(row, colour))}</div>
    <div class="not-again">${barred.length ? html`<span class="unseen">${t("pad.barred")}</span><b>${icon("lock")}${barred.join("")}</b>` : nothing}</div>
    <div class="holder">${holder ? html`<span class="unseen">${t("pad.die")}</span>${icon("die")}<b>${holder}</b>` : nothing}
      ${name ? html`<small class="name">${name}</small>` : nothing}</div>
  </div>`;
}

/** @param {WuermelnView} view */
export const recentHeadings = ({ format, pad }) =>
  html`<div class="recent" aria-hidden="true">
    <small>${pad.length ? t("lane.bids") : ""}</small><small>${pad.length ? t("pad.barred") : ""}</small><small>${format === "live" ? t("pad.die") : ""}</small>
  </div>`;
