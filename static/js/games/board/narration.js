// The voice follows the table, which is shown later than the view's own calls arrive.
import { say, speak } from "../../ui/voice.js";
import { showing } from "./playback.js";
import { spokenName } from "./players.js";
import { told } from "./story.js";

/** @type {Happening | undefined} */
let last;

/** @param {BoardView} view */
export function narrate(view) {
  const now = showing(view)?.happening;
  const same =
    now?.kind === last?.kind && now?.worm === last?.worm && now?.row.turn === last?.row.turn;
  last = now;
  if (same) return;
  if (!now) return speak(view);
  const { text } = told(view, now, spokenName);
  const kind = now.kind === "reveal" && now.row.clashed ? "clash" : "move";
  say([{ kind, text }]);
}
