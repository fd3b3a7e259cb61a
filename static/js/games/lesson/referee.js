// The tablet's remote control for the lesson on the projector.
import { send } from "../../net/commands.js";
import { isPractice } from "../../screens/referee/day/overview.js";
import { go, toRace } from "../../screens/referee/frame/place.js";
import { finish } from "../../screens/referee/frame/sheet.js";
import { html, nothing } from "../../ui/draw.js";
import { said, t } from "../../ui/words.js";
import { still } from "./picture.js";
import { lessonFor, position } from "./source.js";

/** @param {number} scene @param {boolean} playing */
const show = (scene, playing) => () => send("teach", { scene, playing });

/** @param {View} view */
async function practise(view) {
  if (!isPractice(view)) await toRace("practise");
  else if (await send("show", { screen: "race" })) go("race");
}

/** Pauses, or plays on, from where the scene is at the tap.
 * @param {Lesson} lesson @param {Playhead} playhead */
function togglePause(lesson, playhead) {
  const { index, seconds } = position(lesson, playhead);
  const shown = Math.min(seconds, lesson.scenes[index].seconds);
  const { playing, loop } = playhead;
  return send("teach", { scene: index, playing: !playing, seconds: shown, loop });
}

/** @param {View} view @param {Lesson} lesson @param {Playhead} playhead */
function controls(view, lesson, playhead) {
  const { index, last } = position(lesson, playhead);
  const [label, act] =
    last && !playhead.loop
      ? [t("practice.start"), () => practise(view)]
      : [t(playhead.playing ? "lesson.pause" : "lesson.play"), () => togglePause(lesson, playhead)];
  return html`<div class="remote">
    <button ?disabled=${!index} @click=${show(index - 1, false)}>${t("lesson.back")}</button>
    <button class="go" @click=${act}>${label}</button>
    <button ?disabled=${last} @click=${show(index + 1, false)}>${t("lesson.next")}</button>
  </div>`;
}

/** @param {View} view */
export function screen(view) {
  const { playhead } = view;
  const lesson = lessonFor(playhead?.since ?? view);
  if (!lesson) return html`<p>${t("connecting")}</p>`;
  const index = playhead ? position(lesson, playhead).index : 0;
  const scene = lesson.scenes[index];
  const seconds = lesson.scenes.reduce((sum, each) => sum + each.seconds, 0);
  const start = html`<div class="remote"><button class="go" @click=${show(0, true)}>${t("lesson.start", { n: 10 * Math.round(seconds / 10) })}</button></div>`;
  return html`<div class="monitor">
      ${still(lesson, scene)}
      <p>${said(scene.caption)}</p>
    </div>
    ${playhead ? controls(view, lesson, playhead) : start}
    <div class="row reel">
      <span class="hint">${t("lesson.scene", { scene: index + 1, of: lesson.scenes.length })}</span>
      ${playhead ? html`<button @click=${() => finish("show", { screen: "race" })}>${t("lesson.stop")}</button>` : nothing}
    </div>`;
}
