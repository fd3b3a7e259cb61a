// A further connection, for someone who is not in front.
import { reloadWhenReachable } from "../../net/assets.js";

const RETRY_MS = 2000;

/** Stays connected until the function that it gives is called, or the key is refused.
 * @param {string} key @param {(view: View) => void} seen @param {() => void} refused */
export function follow(key, seen, refused) {
  const ended = new AbortController();
  const { signal } = ended;
  import("../../net/socket_io.js").then(({ io }) => {
    if (signal.aborted) return;
    const line = io({
      auth: { key },
      forceNew: true,
      reconnection: false,
      transports: ["websocket", "polling"],
      tryAllTransports: true,
    });
    const retry = () =>
      setTimeout(() => signal.aborted || line.connect(), RETRY_MS * Math.random());
    line.on("view", seen).on("disconnect", retry);
    line.on("connect_error", (/** @type {Error & {data?: {error: string}}} */ { data }) =>
      data?.error === "unknown_key" ? refused() : retry(),
    );
    // A phone that wakes may hold a dead connection.
    const woken = () => document.hidden || line.disconnect().connect();
    document.addEventListener("visibilitychange", woken, { signal });
    signal.onabort = () => line.off().disconnect();
  }, reloadWhenReachable);
  return () => ended.abort();
}
