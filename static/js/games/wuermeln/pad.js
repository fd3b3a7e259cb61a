// Every revealed bid, with the die holders and bars that paper would need to carry on.
import { afterDraw, html, nothing, scoped } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { paint, shape, word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { face, failure } from "./parts.js";

const scrolled = scoped(() => new WeakSet());

/** @param {Swing | null | undefined} swing */
function swingMark(swing) {
  if (!swing?.degrees) return nothing;
  const degrees = Math.round(Math.abs(swing.degrees));
  return html`<small class="swung">${swing.degrees > 0 ? "↻" : "↺"}${degrees}°</small>`;
}

/** @param {PadRow} row @param {string} colour @param {boolean} judged False while X picks. */
function cell(row, colour, judged) {
  const [bid, moved] = [row.bids[colour], row.moved[colour] ?? 0];
  if (!bid) return html`<td></td>`;
  const fate = failure(row, colour);
  const number = bid === "X" && !fate ? row.x : undefined;
  const short = judged && !fate && moved !== (number ?? Number(bid));
  return html`<td class=${fate || (moved ? "made" : "")} .style=${paint(colour)}>
    <b>${face(bid)}</b>${number && html`<sub>${number}</sub>`}${short ? html`<sup>→${moved}</sup>` : nothing}
    ${number ? swingMark(row.swing) : nothing}
    ${fate && html`<span class="unseen">${t(`pad.${fate}`)}</span>`}
  </td>`;
}

/** Keeps the newest turn in sight, and leaves a reader who has scrolled back alone.
 * @param {WuermelnView} view */
function followTheLastRow(view) {
  const done = scrolled(`${view.race}/${view.pad.length}/${innerWidth}`);
  for (const box of document.querySelectorAll(".pad")) {
    if (!done.has(box)) box.scrollTop = box.scrollHeight;
    done.add(box);
  }
}

/** @param {WuermelnView} view */
export function pad(view, heading = word) {
  const worms = Object.entries(view.worms);
  const dice = view.dice.count > 0;
  /** @param {Shown} label @param {(worm: WormView) => Shown} of */
  const standing = (label, of) =>
    html`<tr><th scope="row">${label}</th>${worms.map(([, worm]) => html`<td>${of(worm)}</td>`)}${dice ? html`<td></td>` : nothing}</tr>`;
  /** @param {"die" | "lock"} picture @param {string} key */
  const label = (picture, key) => html`${icon(picture)}<small>${t(key)}</small>`;
  afterDraw(() => followTheLastRow(view));
  return html`<section class="pad" tabindex="0" aria-label=${t("pad")}>
    <table>
      <thead><tr>
        <th scope="col"><small>${t("pad.turn")}</small></th>
        ${worms.map(([colour]) => html`<th scope="col" .style=${paint(colour)}>${shape(colour)}<small>${heading(colour)}</small></th>`)}
        ${dice ? html`<th scope="col">${label("die", "pad.blocked")}</th>` : nothing}
      </tr></thead>
      <tbody>${view.pad.map(
        (row) => html`<tr>
          <th scope="row">${row.turn}</th>
          ${worms.map(([colour]) => cell(row, colour, row.turn < view.turn || view.phase !== "choosing"))}
          ${dice ? html`<td class="dice">${row.blocked?.join(" ")}</td>` : nothing}
        </tr>`,
      )}</tbody>
      ${
        view.winner
          ? nothing
          : html`<tfoot>
              ${view.format === "live" ? standing(label("die", "pad.die"), (worm) => worm.holder_after ?? worm.holder) : nothing}
              ${standing(label("lock", "pad.barred"), (worm) => (worm.barred_after ?? worm.barred).join(" "))}
            </tfoot>`
      }
    </table>
    <p class="hint">${t(view.pad.length ? "pad.legend" : "pad.empty")}</p>
  </section>`;
}
