// The voice follows the table, which is shown later than the view's own calls arrive.
import { speak } from "../../ui/voice.js";
import { showing } from "./playback.js";
import { story } from "./story.js";

/** @type {Happening | undefined} */
let last;

/** @param {BoardView} view */
export function narrate(view) {
  const now = showing(view)?.happening;
  const same =
    now?.kind === last?.kind && now?.worm === last?.worm && now?.row.turn === last?.row.turn;
  last = now;
  if (same) return;
  const { text } = story(view);
  const kind = now?.kind === "reveal" && now.row.clashed ? "clash" : "move";
  speak(now ? [{ kind, worms: [], text: { en: text, de: text } }] : view.calls);
}
