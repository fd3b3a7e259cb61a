// What lies on the table: sections, tokens, the die as it fell, and the supply.
import { html, nothing } from "../../ui/draw.js";
import { badge, word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { cube, head } from "./art.js";

const PILED = { plenty: 3, few: 1, none: 1 };

/** The player's name if there is one, or else the worm's.
 * @param {GardenView} view @param {string} worm */
export const who = (view, worm) => view.teams[worm].name || word(worm);

/** @param {GardenView} view @param {string} colour */
export const sectionName = (view, colour) =>
  t("drin.section", { colour: t(`drin.colour.${colour}`), n: view.supply[colour].size });

/** A section is always a colour, a pattern and a number.
 * @param {string} colour @param {number} cm */
export const section = (colour, cm) =>
  html`<span class="drin-section drin-${colour}" .style="--cm:${cm}"><b>${cm}</b></span>`;

/** @param {string} kind @param {string} [owner] */
export const token = (kind, owner) =>
  html`<span class="drin-token drin-${kind}">${owner ? badge(owner) : nothing}</span>`;

/** A finished worm's pieces from the head backwards.
 * @param {GardenView} view @param {Piece[]} pieces */
export const body = (view, pieces) =>
  pieces.map(({ kind, cm }) =>
    kind in view.first
      ? html`<span class="drin-section drin-prize" .style="--cm:${cm}">${token(kind)}</span>`
      : section(kind, cm),
  );

/** @param {GardenView} view @param {string} colour */
export const dieFace = (view, colour) =>
  html`<span class="drin-die drin-${colour}"><b>${view.supply[colour].size}</b></span>`;

/** Who rolled last, and what.
 * @param {GardenView} view */
export function lastRoll(view) {
  const { last } = view;
  if (!last) return html`<div class="drin-rolled">${cube()}</div>`;
  const label = t("drin.die", { section: sectionName(view, last.rolled) });
  // Each worm has a slot of its own, so that every roll makes a new die, which tumbles in.
  return Object.keys(view.worms).map((worm) =>
    worm === last.worm
      ? html`<div class="drin-rolled" role="img" aria-label=${label}>${head(worm)}${dieFace(view, last.rolled)}</div>`
      : nothing,
  );
}

/** @param {GardenView} view */
export const supply = (view) =>
  html`<ul class="drin-supply" aria-label=${t("drin.supply")}>${Object.entries(view.supply).map(
    ([colour, { size, left }]) =>
      html`<li><span class="drin-pile drin-${left}" role="img" aria-label=${t(`drin.left.${left}`, { section: sectionName(view, colour) })}>
        ${Array(PILED[left]).fill(section(colour, size))}
      </span></li>`,
  )}</ul>`;
