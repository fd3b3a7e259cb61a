// What a device keeps across reloads. A browser that blocks storage keeps it for the visit.
import { inPocket } from "./edition.js";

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

/** @param {string} name */
export const recall = (name) => device.getItem(`wuermeln.${name}`) ?? "";

/** @param {string} name @param {string} text */
export const remember = (name, text) => device.setItem(`wuermeln.${name}`, text);

/** @param {string} name */
export const recallInTab = (name) => tab.getItem(`wuermeln.${name}`) ?? "";

/** For what may hold a name, and so must go when the tab is closed.
 * @param {string} name @param {string} text */
export const rememberInTab = (name, text) => tab.setItem(`wuermeln.${name}`, text);
