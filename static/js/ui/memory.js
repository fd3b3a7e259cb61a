// What a device keeps across reloads. A browser that blocks storage keeps it for the visit.
import { inPocket } from "./edition.js";

// Events under one origin share its storage, locks and channels, so each name has the event's path.
// A pocket edition that belongs to no hosted event keeps its names wherever its file is moved.
const path = new URL(".", location.href).pathname;
const scope = inPocket ? (path.match(/^.*\/e\/[A-Z]{6}\//)?.[0] ?? "/") : path;

/** @param {string} name @param {string} [at] A path other than this page's. */
const nameAt = (name, at = scope) => `wuermeln${at === "/" ? "" : at}.${name}`;

/** @param {string} name */
export const ownName = (name) => nameAt(name);

/** @returns {Pick<Storage, "getItem" | "setItem">} */
function forTheVisit() {
  const kept = new Map();
  return { getItem: (name) => kept.get(name), setItem: (name, text) => kept.set(name, text) };
}

/** @param {"localStorage" | "sessionStorage"} kind */
function open(kind) {
  try {
    window[kind].setItem("wuermeln", "");
    return window[kind];
  } catch {
    return forTheVisit();
  }
}

const device = open("localStorage");
// A browser writes a tab's storage to disk too, where the pocket edition could not erase a name.
const tab = inPocket ? forTheVisit() : open("sessionStorage");

/** @param {string} name @param {string} [at] */
export const recall = (name, at) => device.getItem(nameAt(name, at)) ?? "";

/** @param {string} name @param {string} text @param {string} [at] */
export const remember = (name, text, at) => device.setItem(nameAt(name, at), text);

/** @param {string} name */
export const recallInTab = (name) => tab.getItem(ownName(name)) ?? "";

/** For what may hold a name, and so must go when the tab is closed.
 * @param {string} name @param {string} text */
export const rememberInTab = (name, text) => tab.setItem(ownName(name), text);

/** For an event that has been deleted. */
export function forgetEverything() {
  for (const storage of [device, tab].filter((each) => each instanceof Storage))
    for (const name of Object.keys(storage))
      if (name.startsWith(ownName(""))) storage.removeItem(name);
}
