// Making, finding and deleting a host's events, and the list of those that this browser has made.
import { Refusal, request } from "../../net/api.js";
import { transport } from "../../net/transport.js";
import { recall, remember } from "../../ui/memory.js";
import { language } from "../../ui/words.js";

/** @typedef {{code: string, key: string, at: number}} OwnEvent */

/** The newest first.
 * @returns {OwnEvent[]} */
export const ownEvents = () => JSON.parse(recall("events") || "[]");

/** @param {OwnEvent[]} events */
const keep = (events) => remember("events", JSON.stringify(events));

/** @param {string} code @param {string} [page] */
export const addressOf = (code, page = "") => new URL(`e/${code}/${page}`, transport.base).href;

/** @param {string} code */
export const find = (code) => request(`events/${encodeURIComponent(code)}`);

/** @param {File} [file] An event file to start from.
 * @returns {Promise<OwnEvent>} */
export async function create(file) {
  const { code, key } = await (await request("events", "{}")).json();
  const headers = { Authorization: `Bearer ${key}`, "Accept-Language": language };
  try {
    // Relative to the host's own routes, which are under api/.
    if (file) await request(`../e/${code}/api/restore`, file, undefined, key);
  } catch (error) {
    await fetch(new URL(`api/events/${code}`, transport.base), { method: "DELETE", headers });
    throw error;
  }
  const event = { code, key, at: Date.now() };
  keep([event, ...ownEvents()]);
  return event;
}

/** Drops the events that the host has deleted. */
export function forgetDeleted() {
  const check = async (/** @type {OwnEvent} */ { code }) => {
    try {
      await find(code);
    } catch (error) {
      if (error instanceof Refusal && error.code === "not_found")
        keep(ownEvents().filter((event) => event.code !== code));
    }
  };
  return Promise.all(ownEvents().map(check));
}
