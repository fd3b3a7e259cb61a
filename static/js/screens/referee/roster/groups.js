// Which teams stand side by side on the Teams page.
import { said, t } from "../../../ui/words.js";

/** Each class, if most have several teams to tell apart. Otherwise all of them as one.
 * @param {Overview["teams"]} teams @param {number[]} ids
 * @returns {[string, number[]][]} */
function byClass(teams, ids) {
  const classes = [...new Set(ids.map((id) => teams[id].class))];
  if (classes.length < 2 || 2 * classes.length > ids.length) return [["", ids]];
  classes.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  return classes.map((label) => [label, ids.filter((id) => teams[id].class === label)]);
}

/** A knock-out's by heat, and the others by class and number, a race's worth at a time.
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
  const others = [...left].sort((a, b) => number(a) - number(b) || lane(a) - lane(b));
  const parts = byClass(teams, others);
  for (const [label, rest] of parts) {
    const rows = Math.ceil(rest.length / colours.length);
    for (let row = 1; row <= rows; row += 1) {
      const some = rest.splice(0, Math.ceil(rest.length / (rows - row + 1)));
      const [first, last] = [number(some[0]), number(some[some.length - 1])];
      const range = first
        ? t("teams.range", { n: some.length, first, last })
        : some.map((id) => said(board.teams[id].title)).join(", ");
      const ofClass = `${label || t("people.no_class")}${rows > 1 ? ` (${row}/${rows})` : ""}`;
      groups.push({ title: parts.length > 1 ? ofClass : range, teams: some });
    }
  }
  const beside = Object.keys(teams)
    .map(Number)
    .filter((id) => !board.teams[id] && teams[id].members.length);
  const game = competitions.find((each) => beside.every((id) => each.teams[id]))?.title;
  const side = game ? [{ title: said(game), teams: beside, side: true }] : [];
  return [...groups, ...side].filter((group) => group.teams.length);
}
