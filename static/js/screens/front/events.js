// Making, finding and deleting a host's events.
import { Refusal, request } from "../../net/api.js";
import { transport } from "../../net/transport.js";
import { keepEvents, ownEvents } from "../../ui/listed.js";
import { language } from "../../ui/words.js";

/** @param {string} code @param {string} [page] */
export const addressOf = (code, page = "") => new URL(`e/${code}/${page}`, transport.base).href;

/** @param {string} code */
export const find = (code) => request(`events/${encodeURIComponent(code)}`);

/** @param {File} [file] An event file to start from.
 * @returns {Promise<import("../../ui/listed.js").OwnEvent>} */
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
  keepEvents([event, ...ownEvents()]);
  return event;
}

/** Drops the events that the host has deleted. */
export function forgetDeleted() {
  const check = async (/** @type {{code: string}} */ { code }) => {
    try {
      await find(code);
    } catch (error) {
      if (error instanceof Refusal && error.code === "not_found")
        keepEvents(ownEvents().filter((event) => event.code !== code));
    }
  };
  return Promise.all(ownEvents().map(check));
}
