// A further connection, for someone who is not in front.
import { transport } from "../../net/transport.js";
import { updateReader } from "../../net/updates.js";

const RETRY_MS = 2000;
// Once it is open, the connection notices for itself that the server has fallen silent.
const OPENING_MS = 10_000;

/** Stays connected until the function that it gives is called, or the key is refused.
 * @param {string} key @param {(view: View) => void} seen @param {() => void} refused */
export function follow(key, seen, refused) {
  let [close, timer, updates] = [() => {}, 0, true];

  /** @param {number} ms */
  function openIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(open, ms);
  }

  function open() {
    close();
    const read = updateReader(false);
    const alive = () => clearTimeout(timer);
    /** @type {Listener} */
    const listener = {
      view: seen,
      update(text, privatePatch) {
        try {
          const view = read(text, privatePatch);
          if (view) seen(view);
        } catch {
          updates = false;
          open();
        }
      },
      beat: alive,
      alive,
      lost: () => openIn(RETRY_MS * Math.random()),
      reopen: open,
      refused() {
        end();
        refused();
      },
    };
    close = transport.subscribe(listener, { key, updates });
    openIn(OPENING_MS);
  }

  // A phone that wakes may hold a dead connection.
  const woken = () => document.hidden || open();

  function end() {
    document.removeEventListener("visibilitychange", woken);
    clearTimeout(timer);
    close();
  }

  document.addEventListener("visibilitychange", woken);
  open();
  return end;
}
