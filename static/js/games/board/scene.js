// One frame of the table: the pieces, the bids beside them, and the marks that help to steer.
import { nothing, svg } from "../../ui/draw.js";
import { paint } from "../../ui/identity.js";
import { face, failure } from "../wuermeln/parts.js";
import { at, bubble, confetti, goalLine, post, shadow, worm } from "./art.js";
import { isBegun, SIDES, wins } from "./draft.js";
import { apart } from "./spots.js";
import { handle } from "./steering.js";

/** @param {string} kind @param {Spot} spot @param {number} radius */
const ring = (kind, spot, radius) =>
  svg`<g transform=${at(spot)}><circle class="board-${kind}" r=${radius} /></g>`;

/** Under the pieces: where the worm lay, the way on offer, and what can be dragged.
 * @param {MoveDraft} draft @param {Pieces} pieces */
function guides(draft, pieces) {
  const { view, worm, tool, swing } = draft;
  const { worms, posts } = /** @type {Pieces} */ (view.floor);
  const offer = tool === "steer" && !isBegun(draft) ? view.shortest : undefined;
  const pivots = swing ? [posts[SIDES.indexOf(swing.pivot)]] : posts;
  const held = tool === "swing" ? pieces.posts : [handle(draft)];
  return svg`<g .style=${paint(worm)}>
    ${worms[worm].map((spot) => ring("was", spot, 0.4))}
    ${tool === "swing" ? pivots.map((spot) => ring("orbit", spot, apart(posts[0], posts[1]))) : nothing}
    ${held.map((spot) => ring("handle", spot, 1))}
    <g class="board-offer">${offer?.squirm?.map((spot) => svg`<circle transform=${at(spot)} r=".3" />`)}</g>
    ${offer?.path.map(
      (spot, index) =>
        svg`<g class="board-offer" transform=${at(spot)}><circle r=".43" /><text y=".2">${index + 1}</text></g>`,
    )}
  </g>`;
}

/** The bids stay beside the worms until these have moved. A failed one goes with the reveal.
 * @param {BoardView} view @param {Pieces} pieces @param {Happening | undefined} happening */
function bids(view, pieces, happening) {
  const row = happening?.row ?? view.pad.find(({ turn }) => turn === view.turn && !view.winner);
  if (!row) return nothing;
  /** @type {(string | undefined)[]} */
  const moves = view.laid.filter(({ turn }) => turn === row.turn).map((each) => each.worm);
  const revealing = happening?.kind === "reveal" || (!happening && view.phase === "choosing");
  const gone = happening ? moves.indexOf(happening.worm) + 1 : moves.length;
  return Object.entries(row.bids).map(([colour, card]) => {
    const fate = failure(row, colour);
    const over = fate || moves.slice(0, gone).includes(colour);
    return over && !revealing ? nothing : bubble(colour, pieces.worms[colour], face(card), fate);
  });
}

/** @param {BoardView} view @param {Pieces} pieces As they are drawn in this frame.
 * @param {Happening | undefined} happening @param {MoveDraft | undefined} draft */
export function scene(view, pieces, happening, draft) {
  const worms = Object.entries(pieces.worms);
  const winner = happening ? null : view.winner;
  const row = happening?.row ?? view.pad.find(({ turn }) => turn === view.turn && !winner);
  const mood = (/** @type {string} */ colour) =>
    colour === winner ? "glad" : failure(row, colour) ? "dazed" : "awake";
  const left =
    draft?.tool === "steer" && isBegun(draft) && !wins(draft) && draft.number - draft.path.length;
  return svg`${goalLine(pieces.posts)}
    ${draft ? guides(draft, pieces) : nothing}
    ${worms.map(([, body]) => shadow(body))}
    ${worms.map(([colour, body]) => worm(colour, body, mood(colour)))}
    ${pieces.posts.map(post)}
    ${draft ? nothing : bids(view, pieces, happening)}
    ${draft && left ? bubble(draft.worm, pieces.worms[draft.worm], `+${left}`) : nothing}
    ${draft?.cursor ? ring("cursor", draft.cursor, 0.2) : nothing}
    ${winner ? confetti(pieces.worms[winner][0], Object.keys(pieces.worms)) : nothing}`;
}
