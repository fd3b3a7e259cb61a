import { html } from "../../../ui/draw.js";
import { gameScreen } from "../../../ui/shell.js";
import { t } from "../../../ui/words.js";
import { openSheet } from "../frame/sheet.js";

/** The sheet that plays, pauses and steps the lesson on this course's projector. */
const openLesson = () =>
  openSheet((view) => ({
    title: t("screen.lesson"),
    body: gameScreen("lesson", "referee")?.screen(view) ?? html`<p>${t("connecting")}</p>`,
  }));

export const lessonButton = () =>
  html`<button aria-haspopup="dialog" @click=${openLesson}>${t("screen.lesson")}</button>`;
