// The lesson on a phone: each scene as its last picture, to scroll through.
import { html, set } from "../../ui/draw.js";
import { lessonBook } from "../../ui/lesson.js";
import { said, t } from "../../ui/words.js";
import { still } from "./picture.js";
import { lessonFor } from "./source.js";

/** @param {Lesson} lesson @param {LessonScene} scene */
const page = (lesson, scene) => html`<li><p>${said(scene.caption)}</p>${still(lesson, scene)}</li>`;

/** @param {View} view */
export function screen(view) {
  const lesson = lessonFor(`${view.race}/${view.team?.colour}`);
  // The last scene calls the hall to its practice turn.
  const pages = lesson?.scenes.slice(0, -1).map((scene) => page(lesson, scene));
  return html`<main class="picture-book">
    <h1>${t("screen.lesson")}</h1>
    <ol tabindex="0" aria-label=${t("screen.lesson")}>${pages ?? html`<li><p>${t("connecting")}</p></li>`}</ol>
    <button class="go" @click=${set(lessonBook(view), { open: false })}>${t("lesson.close")}</button>
  </main>`;
}
