// Whom the referee can connect.
import { courses } from "../day/overview.js";
import { cardsOnly } from "../day/phones.js";
import { upcoming } from "../day/upcoming.js";
import { raceInvitations, screenInvitation, teamInvitation } from "./codes.js";

/** The teams that race now or next, and the screens of both courses.
 * @param {View} view @param {Overview} day */
export function everyone(view, day) {
  const next = upcoming(day);
  const teams =
    next && (!view.game || view.winner || view.notice)
      ? Object.entries(next.teams).flatMap(([worm, id]) => teamInvitation(day, id, worm) ?? [])
      : view.game
        ? raceInvitations(view, day)
        : [];
  const screens = courses(day).flatMap((track) => [
    screenInvitation(day, "watch", track),
    screenInvitation(day, "referee", track),
    ...(cardsOnly() ? [] : [screenInvitation(day, "judge", track)]),
  ]);
  return [...teams.filter(({ role }) => role === "team" && !cardsOnly()), ...screens];
}
