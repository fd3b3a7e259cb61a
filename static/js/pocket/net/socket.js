// In place of net/socket.js: the referee's views come from the desk in this page.
import { desk } from "../desk.js";
import { version } from "./assets.js";

const BEAT_MS = 2000;

/** @param {Listener} listener */
export function socket(listener) {
  let shown = "";
  function push() {
    if (desk.view && desk.view !== shown) listener.view(JSON.parse(desk.view));
    shown = desk.view;
    listener.beat({ now: Date.now(), version, day: desk.day, devices: {} });
  }
  const timer = setInterval(push, BEAT_MS);
  desk.listeners.add(push);
  push();
  return () => {
    clearInterval(timer);
    desk.listeners.delete(push);
  };
}
