// The podium goes to the projector. Without one the tablet shows it, to be held up.
import { send } from "../../../net/commands.js";
import { html } from "../../../ui/draw.js";
import { projector } from "../../../ui/edition.js";
import { icon } from "../../../ui/icons.js";
import { t } from "../../../ui/words.js";
import { fitText } from "../../watch/headline.js";
import { hasPodium, podium } from "../../watch/podium.js";
import { today } from "../day/overview.js";
import { go } from "../frame/place.js";

/** Never one of the referee's own boards, which have every name in full. */
export function podiumToHoldUp() {
  const board = today()?.podium;
  return board && hasPodium(board) ? board : undefined;
}

/** @param {View} view @param {Overview} day @param {CompetitionView} board */
export function offersPodium(view, day, board) {
  const shown = view.screen === "podium" && day.podium?.competition === board.competition;
  return projector.possible
    ? board.finished && !board.level.length && !shown
    : hasPodium(board) && !board.level.length;
}

/** @param {CompetitionView} board */
export async function showPodium({ competition }) {
  if ((await send("show", { screen: "podium", competition })) && !projector.possible) go("podium");
}

/** @param {CompetitionView} board */
export function heldUp(board) {
  fitText();
  return html`<div class="watch held-up">
    ${podium(board)}
    <button aria-label=${t("close")} aria-keyshortcuts="N" @click=${() => go("standings")}>${icon("close")}</button>
  </div>`;
}
