// The projector, and the same page on a spectator's phone.
import { key } from "../../net/api.js";
import { stream } from "../../net/stream.js";
import { callsAloud } from "../../ui/calls.js";
import { html, nothing, redraw, redrawIn } from "../../ui/draw.js";
import { run } from "../../ui/shell.js";
import { announce, soundButtons } from "../../ui/voice.js";
import { languageButton, t } from "../../ui/words.js";
import { eventScreen, poster } from "./boards.js";
import { fitText } from "./headline.js";

// On a projector the buttons leave the picture until someone moves the mouse or taps.
const TOOLS_MS = 8000;
let stirred = 0;
for (const event of ["pointermove", "pointerdown"]) {
  addEventListener(event, () => {
    stirred = performance.now();
    redrawIn(100);
  });
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen();

/** @param {View} view @param {GameScreen | undefined} game */
function show(view, game) {
  // A race whose win was undone is live again, whatever the screen was set to.
  if (view.screen === "replay" && view.winner && game?.replay) return game.replay(view);
  return eventScreen(view) ?? game?.screen(view) ?? poster(view, t("app"), t("lobby"), key);
}

// Text is fitted again in the font that it ends up in.
document.fonts.addEventListener("loadingdone", redraw);

run("watch", stream, (view, game) => {
  announce(view);
  fitText();
  const toolsLeft = stirred + TOOLS_MS - performance.now();
  if (toolsLeft > 0) redrawIn(toolsLeft);
  return html`${show(view, game)}
    <footer class="tools ${toolsLeft > 0 ? "" : "idle"}">
      ${soundButtons(view)}${languageButton()}
      ${document.fullscreenEnabled ? html`<button @click=${toggleFullScreen}>${t("full_screen")}</button>` : nothing}
      ${callsAloud(view)}
    </footer>`;
});
