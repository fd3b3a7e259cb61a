// A goal judge's word that a worm is through. It is no command, as it decides nothing.
import { redraw } from "../ui/draw.js";
import { tell } from "../ui/notice.js";
import { explain } from "./api.js";
import { answered, live } from "./live.js";
import { untilAnswered } from "./retry.js";

// After a few seconds it is better to shout.
const HOW = { patienceMs: 1500, tries: 2 };

/** @param {string} step @param {string} worm @param {boolean} through False takes it back. */
export async function claim(step, worm, through) {
  const { pushes } = live;
  tell("");
  try {
    answered(await untilAnswered("claim", JSON.stringify({ step, worm, through }), HOW), pushes);
  } catch (error) {
    tell(explain(error));
  }
  redraw();
}
