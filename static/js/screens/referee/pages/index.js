// Every page of the tablet, in the order of its bar. A new page is one line here.
import { check } from "./check.js";
import { course } from "./course.js";
import { people } from "./people.js";
import { print } from "./print.js";
import { records } from "./records.js";
import { schedule } from "./schedule.js";
import { settings } from "./settings.js";
import { standings } from "./standings.js";
import { start } from "./start.js";
import { teams } from "./teams.js";

/** @typedef {object} TabletPage
 * @property {string} name
 * @property {"prepare" | "race" | "results"} place
 * @property {(view: View, day: Overview) => Panel} draw
 * @property {boolean} [step] Whether it is one of the numbered steps that a day needs.
 * @property {boolean} [undo] Whether it makes or shows the changes that `revert` takes back. */

/** @type {TabletPage[]} */
export const PAGES = [
  { name: "people", place: "prepare", draw: people, step: true, undo: true },
  { name: "teams", place: "prepare", draw: teams, step: true, undo: true },
  { name: "course", place: "prepare", draw: course, step: true },
  { name: "print", place: "prepare", draw: print, step: true },
  { name: "check", place: "prepare", draw: check, step: true },
  { name: "settings", place: "prepare", draw: settings },
  { name: "schedule", place: "race", draw: schedule, undo: true },
  { name: "start", place: "race", draw: start, undo: true },
  { name: "standings", place: "results", draw: standings, undo: true },
  { name: "records", place: "results", draw: records },
];

/** @param {string} name */
export const pageNamed = (name) => PAGES.find((page) => page.name === name);
