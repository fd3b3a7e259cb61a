// The referee's window feeds the projectors' windows, and knows whether there is one.
import { redraw } from "../ui/draw.js";
import { projector } from "../ui/edition.js";
import { ask, desk, listen } from "./desk.js";
import { hear, post } from "./windows.js";

// A hidden window's timers are slowed, but it still answers a message at once. So a projector is
// taken to be gone when it has missed some roll calls, and not when it has been silent for a time.
const [ROLL_CALL_MS, MOST_MISSED] = [1000, 3];
let missed = 0;

/** @param {boolean} there */
function note(there) {
  missed = 0;
  if (there === projector.possible) return;
  projector.possible = there;
  listen("watch", there);
  redraw();
}

function rollCall() {
  missed += 1;
  if (missed > MOST_MISSED) note(false);
  post({ kind: "roll_call" });
}

export function feedProjectors() {
  setInterval(rollCall, ROLL_CALL_MS);
  desk.listeners.add(({ watch }) => watch && post({ kind: "push", ...watch }));
  hear("here", () => note(true));
  hear("left", () => {
    note(false);
    // There may be a second projector.
    rollCall();
  });
  hear("ask", () => {
    if (projector.possible) listen("watch", true);
    note(true);
  });
  hear("read", async ({ path }) => {
    const { status, body } = await ask("watch", path);
    // A desk that has stopped leaves the answer to the window that took over.
    if (status < 500) post({ kind: "answer", path, status, body });
  });
}
