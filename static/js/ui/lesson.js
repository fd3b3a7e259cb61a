// A phone's way to the lesson, whose code, styles and pictures are fetched only when asked for.
import { html, scoped, set } from "./draw.js";
import { gameScreen, placard } from "./shell.js";
import { t } from "./words.js";

// A new race closes it, so that nobody misses their first bid.
const books = scoped(() => ({ open: false }));

/** @param {View} view */
export const lessonBook = (view) => books(view.race);

/** It teaches the live game, so other games do not offer it.
 * @param {View} view */
export const lessonButton = (view) =>
  !view.game || ("format" in view && view.format === "live")
    ? html`<button class="to-lesson" @click=${set(lessonBook(view), { open: true })}>${t("screen.lesson")}</button>`
    : "";

/** The lesson in pictures, while it is open.
 * @param {View} view @param {"phone" | "watch"} screen */
export function lessonPage(view, screen) {
  if (!lessonBook(view).open) return undefined;
  return gameScreen("lesson", screen)?.screen(view) ?? placard(t("connecting"));
}
