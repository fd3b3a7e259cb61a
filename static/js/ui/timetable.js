// The schedule's expected times, which slip while the next start or finish is overdue.
import { eventNow } from "../net/live.js";
import { redrawIn } from "./draw.js";
import { language, t } from "./words.js";

const REFRESH_MS = 20_000;

/** The event's time. Whatever shows it is drawn again as it passes. */
function now() {
  redrawIn(REFRESH_MS);
  return eventNow();
}

/** @param {Timetable} timetable @param {number} seconds */
const moment = ({ counted_from }, seconds) => Math.max(counted_from, now()) + 1000 * seconds;

/** "about 14:05" for a race that waits, by this device's clock, or else "".
 * @param {Pick<CompetitionView, "timetable">} board @param {number} fixture */
export function expectedStart({ timetable }, fixture) {
  const seconds = timetable?.starts_in[fixture];
  if (!timetable || seconds === undefined) return "";
  const start = new Date(Date.now() + moment(timetable, seconds) - eventNow());
  return t("clock.at", { time: start.toLocaleTimeString(language, { timeStyle: "short" }) });
}

/** How far past its time the day is expected to end, or 0.
 * @param {CompetitionView} board */
export function minutesOver({ timetable }) {
  if (!timetable?.over_from || !timetable.deadline || now() < timetable.over_from) return 0;
  return Math.round((moment(timetable, timetable.ends_in) - timetable.deadline) / 60_000);
}
