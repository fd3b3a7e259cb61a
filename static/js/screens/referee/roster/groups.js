// Which teams stand side by side on the Teams page.
import { said, t } from "../../../ui/words.js";

/** A knock-out's by heat, and the others by number, a race's worth at a time.
 * A side game beside the schedule comes last.
 * @param {Overview} day
 * @returns {{title: string, teams: number[], side?: boolean}[]} */
export function groupsOf({ board, competitions, teams, race_options }) {
  const colours = /** @type {string[]} */ (race_options.colours);
  const left = new Set(
    Object.keys(board.teams)
      .map(Number)
      .filter((id) => teams[id]?.members.length),
  );
  const groups = board.fixtures
    .filter(({ stage }) => stage === "heat")
    .map((heat) => ({
      title: said(heat.title),
      teams: Object.values(heat.teams).filter((id) => left.delete(id)),
    }));
  const number = (/** @type {number} */ id) => board.teams[id].number ?? 0;
  const lane = (/** @type {number} */ id) => colours.indexOf(board.teams[id].colour);
  const rest = [...left].sort((a, b) => number(a) - number(b) || lane(a) - lane(b));
  const rows = Math.ceil(rest.length / colours.length);
  for (let row = rows; row > 0; row -= 1) {
    const some = rest.splice(0, Math.ceil(rest.length / row));
    const [first, last] = [number(some[0]), number(some[some.length - 1])];
    const title = t("teams.range", { n: some.length, first, last });
    groups.push({
      title: first ? title : some.map((id) => said(board.teams[id].title)).join(", "),
      teams: some,
    });
  }
  const beside = Object.keys(teams)
    .map(Number)
    .filter((id) => !board.teams[id] && teams[id].members.length);
  const game = competitions.find((each) => beside.every((id) => each.teams[id]))?.title;
  const side = game ? [{ title: said(game), teams: beside, side: true }] : [];
  return [...groups, ...side].filter((group) => group.teams.length);
}
