// A view has the whole turn at once. The projector lets each worm move when it is called.
import { scoped } from "../../../ui/draw.js";

const reached = scoped(() => ({ call: -1 }));

/** The worms whose move is still to be called: by the referee, once they step through the calls,
 * and until then by the headline. Saying a call again takes no move back.
 * @param {WuermelnView} view @param {{kind: string, worms: string[]}} headline */
export function stillToMove({ race, turn, phase, calls, pointed }, { kind, worms }) {
  const furthest = reached([race, turn, phase, pointed === undefined].join());
  // "Last turn" can come at any moment, and says nothing of the moves that are listed before it.
  const shown = calls.findIndex(
    (call) => kind !== "last_turn" && call.kind === kind && call.worms.join() === worms.join(),
  );
  furthest.call = Math.max(furthest.call, pointed ?? shown);
  // An upright phone lists every call at once.
  const later = innerWidth > innerHeight ? calls.slice(furthest.call + 1) : [];
  return later.flatMap((call) => (call.kind === "move" ? call.worms : []));
}

/** Each worm's line, ground and place while these have yet to move.
 * @param {WuermelnView} view @param {string[]} waiting */
export function onTheFloor({ worms, order }, waiting) {
  /** @param {string} colour */
  function ground(colour) {
    const toCome = waiting.includes(colour) && order.find(({ worm }) => worm === colour);
    return Math.max(0, worms[colour].ground - (toCome ? toCome.moved : 0));
  }
  const running = Object.keys(worms).filter((colour) => !worms[colour].withdrawn);
  return Object.entries(worms).map(([colour, worm]) => ({
    colour,
    line: (!waiting.includes(colour) && worm.line_after) || worm.line,
    ground: ground(colour),
    rank: waiting.length
      ? 1 + running.filter((other) => ground(other) > ground(colour)).length
      : worm.rank,
  }));
}
