// The server's latest view, and whether it can be trusted to be the latest.

import { redraw } from "../ui/draw.js";
import { key } from "./api.js";
import { version } from "./assets.js";

// The server beats every 2 s, so this is two missed beats.
const SILENCE_MS = 4400;
const RETRY_MS = 500;

export const live = {
  /** @type {View | undefined} */
  view: undefined,
  /** @type {Beat | undefined} */
  beat: undefined,
  cutOff: false,
  refused: false,
  pushes: 0,
  // The server's clock minus this device's.
  clockOffset: 0,
};

/** An answer can overtake a push or be overtaken. Pushes come in order, so they have the last word.
 * @param {View} view
 * @param {number} pushesWhenSent */
export function answered(view, pushesWhenSent) {
  if (live.pushes === pushesWhenSent) live.view = view;
}

/** Stays connected for good: through restarts, sleep and networks that drop packets in silence.
 * @param {Transport} transport */
export function listen(transport) {
  let close = () => {};
  let timer = 0;
  let keyInUse = key;

  /** @param {() => void} next @param {number} ms */
  function unlessHeard(next, ms) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
    redraw();
  }

  function open() {
    close();
    keyInUse = key;
    close = transport({ view, beat, lost, refused });
    unlessHeard(lost, SILENCE_MS);
  }

  function lost() {
    live.cutOff = true;
    close();
    // Spread out, so that a hall of phones does not come back in one instant.
    unlessHeard(open, RETRY_MS * (0.5 + Math.random()));
  }

  function refused() {
    live.refused = keyInUse === key;
    close();
    // The answer to a command may yet bring this screen a new key.
    unlessHeard(open, live.refused ? SILENCE_MS : 0);
  }

  /** @param {View} latest */
  function view(latest) {
    Object.assign(live, { view: latest, cutOff: false, refused: false, pushes: live.pushes + 1 });
    unlessHeard(lost, SILENCE_MS);
  }

  /** @param {Beat} latest */
  function beat(latest) {
    if (latest.version !== version) location.reload();
    Object.assign(live, { beat: latest, clockOffset: latest.now - Date.now() });
    unlessHeard(lost, SILENCE_MS);
  }

  // A phone that wakes may hold a dead connection.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  open();
}
