// The event as a whole, fetched again whenever the server's beat says that it has changed.
import { live } from "../../net/live.js";
import { fetchJson } from "../../net/retry.js";
import { redraw } from "../../ui/draw.js";

const RETRY_MS = 1000;
/** @type {Day | undefined} */
let latest;
/** @type {number | undefined} */
let fetched;
let fetching = false;

/** @param {number} edition */
async function refresh(edition) {
  fetching = true;
  try {
    latest = await fetchJson("event");
    fetched = edition;
  } catch {
    // Refused, as it is for a moment when the key has been replaced.
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  fetching = false;
  redraw();
}

export function today() {
  const edition = live.beat?.day;
  if (edition && edition !== fetched && !fetching && !live.cutOff) refresh(edition);
  return latest;
}

/** How many screens are connected under a key.
 * @param {string} role @param {number} number */
export const devices = (role, number) => live.beat?.devices?.[`${role}:${number}`] ?? 0;
