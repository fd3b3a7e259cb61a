// The events that this browser has made on a host, as its front page lists them.
import { recall, remember } from "./memory.js";

/** @typedef {{code: string, key: string, at: number, title?: string}} OwnEvent */

// The same on the front page and on an event's tablet.
const front = new URL(".", location.href).pathname.replace(/e\/[A-Z]{6}\/$/, "");

/** The newest first.
 * @returns {OwnEvent[]} */
export const ownEvents = () => JSON.parse(recall("events", front) || "[]");

/** @param {OwnEvent[]} events */
export const keepEvents = (events) => remember("events", JSON.stringify(events), front);
