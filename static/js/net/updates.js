// Builds views from the updates that referee/live/updates.py sends.
import { inflateSync } from "fflate";
import { patched } from "./patches.js";

const HISTORY_BYTES = 32 << 10;
const TAG = 4;

/** The view from the latest update, and its tag. The answer to a command can be a patch of it.
 * @type {{tag: string, json: string} | undefined} */
export let held;

/** For one connection. The reader gives the new view, or nothing for an update that only confirms
 * the last. It throws if one has been missed or cannot be read.
 * @param {boolean} [commands] Whether the page's commands go out under this connection's key. */
export function updateReader(commands = true) {
  let [publicPart, privatePart, history, tag] = [{}, {}, new Uint8Array(), "0000"];
  if (commands) held = undefined;
  /** @param {string} text @param {object} [privatePatch]
   * @returns {View | undefined} */
  function read(text, privatePatch = {}) {
    if (!text.startsWith(tag)) throw new RangeError("An update is missing");
    if (text.length === TAG) return undefined;
    const packed = Uint8Array.from(atob(text.slice(2 * TAG)), (byte) => byte.charCodeAt(0));
    if (packed.length) {
      const patch = inflateSync(packed, { dictionary: history });
      publicPart = patched(publicPart, JSON.parse(new TextDecoder().decode(patch)));
      history = new Uint8Array([...history, ...patch]).slice(-HISTORY_BYTES);
    }
    privatePart = patched(privatePart, privatePatch);
    tag = text.slice(TAG, 2 * TAG);
    // A copy, so that nothing which a screen does to its view can spoil the next.
    const json = JSON.stringify(patched(publicPart, privatePart));
    if (commands) held = { tag, json };
    return JSON.parse(json);
  }
  return read;
}
