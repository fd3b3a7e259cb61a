// A further connection, for someone who is not in front.
import { reloadWhenReachable } from "../../net/assets.js";
import { updateReader } from "../../net/updates.js";

const RETRY_MS = 2000;
// Once it is open, the connection notices for itself that the server has fallen silent.
const OPENING_MS = 10_000;

/** Stays connected until the function that it gives is called, or the key is refused.
 * @param {string} key @param {(view: View) => void} seen @param {() => void} refused */
export function follow(key, seen, refused) {
  const ended = new AbortController();
  const { signal } = ended;
  import("../../net/socket_io.js").then(({ connect }) => {
    if (signal.aborted) return;
    let [close, timer, updates] = [() => {}, 0, true];

    /** @param {number} ms */
    function openIn(ms) {
      clearTimeout(timer);
      timer = setTimeout(open, ms);
    }

    function open() {
      close();
      const read = updateReader(false);
      /** @param {string} name @param {any} value @param {object} [privatePatch] */
      function event(name, value, privatePatch) {
        clearTimeout(timer);
        try {
          const view = name === "u" ? read(value, privatePatch) : name === "view" && value;
          if (view) seen(view);
        } catch {
          updates = false;
          open();
        }
      }
      /** @param {string} [refusal] */
      function lost(refusal) {
        if (refusal !== "unknown_key") return openIn(RETRY_MS * Math.random());
        ended.abort();
        refused();
      }
      close = connect({ key, updates }, { event, ended: lost });
      openIn(OPENING_MS);
    }

    // A phone that wakes may hold a dead connection.
    document.addEventListener("visibilitychange", () => document.hidden || open(), { signal });
    signal.onabort = () => {
      clearTimeout(timer);
      close();
    };
    open();
  }, reloadWhenReachable);
  return () => ended.abort();
}
