// The garden that every screen shows: a covered tunnel for each worm, two slits and the compost.
import { html, nothing } from "../../ui/draw.js";
import { paint, shape, word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { cube, head, rosette } from "./art.js";
import { body, section, token } from "./pieces.js";

// Leaves the compost heap some width when the winner has only just reached it.
const BEYOND = 1.08;

/** @param {GardenView} view */
const slits = (view) => Object.keys(view.first);

/** In play the marks stand where there is room for them. Uncovered, the garden is to scale.
 * @param {GardenView} view */
function scale({ lengths, marks, finish }) {
  if (!lengths) return "";
  const span = Math.max(...Object.values(lengths), BEYOND * finish);
  const places = Object.entries(marks).map(
    ([mark, cm]) => `--at-${mark}:calc(${cm} * var(--step));`,
  );
  return `--span:${span};${places.join("")}`;
}

/** @param {GardenView} view @param {string} worm */
const backers = ({ worms }, worm) => Object.keys(worms).filter((each) => worms[each].bet === worm);

/** What the lane's picture shows, for a screen reader.
 * @param {GardenView} view @param {string} worm */
function description(view, worm) {
  const at = (/** @type {string} */ mark) => ({ at: t(`drin.at.${mark}`) });
  const furthest = view.worms[worm].seen.slice(-1)[0];
  const worms = backers(view, worm).map(word).join(", ");
  return [
    `${word(worm)}:`,
    furthest ? t("drin.lane.seen", at(furthest)) : t("drin.lane.hidden"),
    ...slits(view)
      .filter((slit) => view.first[slit] === worm)
      .map((s) => t("drin.lane.first", at(s))),
    worms && t("drin.lane.backed", { worms }),
  ].join(" ");
}

/** @param {GardenView} view @param {string} worm */
function plate(view, worm) {
  const [cm, { name }] = [view.lengths?.[worm], view.teams[worm]];
  return html`<div class="drin-plate">
    ${cm === undefined ? head(worm) : html`<b class="drin-length">${cm}<small> cm</small></b>`}
    <p class=${name ? "drin-named" : ""}>
      <b>${name || word(worm)}</b>${name ? html` <small>${word(worm)}</small>` : nothing}
    </p>
    <span class="drin-sign">${shape(worm)}</span>
    ${view.to_play === worm ? cube() : nothing}
  </div>`;
}

/** The head is at the furthest mark that it has reached. Those behind it show its body.
 * @param {GardenView} view @param {string} worm @param {string} mark */
function slit(view, worm, mark) {
  const { seen } = view.worms[worm];
  const passing = seen.some((each) => each === mark)
    ? html`<span class="drin-passing"></span>`
    : nothing;
  return html`<span class="drin-slit drin-at-${mark}">
    ${seen[seen.length - 1] === mark ? html`<span class="drin-passing drin-peeking">${head(worm)}</span>` : passing}
    ${view.first[mark] === worm ? rosette() : nothing}
  </span>`;
}

/** What the latest turn pushed in still shows in the tunnel's mouth.
 * @param {GardenView} view @param {string} worm */
function mouth({ last, supply }, worm) {
  const pushed = last?.worm === worm && last.section;
  return html`<span class="drin-mouth">
    ${pushed ? section(pushed, supply[pushed].size) : nothing}
    ${last?.decided && last.right.some((each) => each === worm) ? token(last.decided) : nothing}
  </span>`;
}

/** @param {GardenView} view @param {string} worm */
function covered(view, worm) {
  const open = view.token;
  const bets = open ? backers(view, worm).map((owner) => token(open, owner)) : [];
  return html`${mouth(view, worm)}
    ${[...slits(view), "compost"].map((mark) => slit(view, worm, mark))}
    <span class="drin-bets drin-before-${open} drin-of-${bets.length}">${bets}</span>`;
}

/** @param {GardenView} view @param {string} worm @param {number} index */
function lane(view, worm, index) {
  const pieces = view.pieces?.[worm];
  const state = view.to_play === worm ? "drin-active" : view.winner === worm ? "drin-winner" : "";
  return html`<li class="drin-lane ${state}" .style="${paint(worm)}--lane:${index}">
    ${plate(view, worm)}
    <div class="drin-tunnel" role="img" aria-label=${description(view, worm)}>
      ${pieces ? html`<span class="drin-whole">${body(view, pieces).reverse()}${head(worm, view.winner === worm)}</span>` : nothing}
      <span class="drin-soil"></span>
      ${pieces ? nothing : covered(view, worm)}
    </div>
  </li>`;
}

/** @param {GardenView} view */
export const garden = (view) =>
  html`<section class="drin-garden ${view.long ? "drin-long" : ""} ${view.winner ? "drin-uncovered" : ""}"
    .style=${scale(view)} aria-label=${t("drin.garden")}>
    <div class="drin-sky"></div>
    <div class="drin-scenery">
      ${slits(view).map((mark) => html`<span class="drin-bed drin-at-${mark}"></span>`)}
      <span class="drin-heap"></span>
      ${view.long ? html`<span class="drin-edge"></span>` : nothing}
    </div>
    <ol class="drin-lanes">${Object.keys(view.worms).map((worm, index) => lane(view, worm, index))}</ol>
  </section>`;
