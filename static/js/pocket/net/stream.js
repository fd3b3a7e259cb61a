// In place of net/stream.js: the projector's views come from the referee's window.
import { ASK_MS, projectorLine } from "../line.js";

/** It keeps asking, as a referee's window that is hidden has no timers to speak of.
 * @param {Listener} listener */
export function stream(listener) {
  const line = projectorLine();
  let shown = "";
  line.onmessage = ({ data }) => {
    if (!data) return;
    if (data === shown) listener.alive();
    else listener.view(JSON.parse(data));
    shown = data;
  };
  const ask = () => line.postMessage("");
  const timer = setInterval(ask, ASK_MS);
  ask();
  return () => {
    clearInterval(timer);
    line.close();
  };
}
