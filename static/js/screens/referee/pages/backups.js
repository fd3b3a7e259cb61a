// The Backups card of Records: downloading one, and going back to one.
import { explain, Refusal, randomId } from "../../../net/api.js";
import { fetchJson, sendOnce } from "../../../net/retry.js";
import { html, nothing, redraw } from "../../../ui/draw.js";
import { tell } from "../../../ui/notice.js";
import { clockTime } from "../../../ui/timetable.js";
import { said, t } from "../../../ui/words.js";
import { card, download, fileButton } from "../frame/controls.js";
import { ask, closeSheet, openSheet } from "../frame/sheet.js";
import { hostedCard } from "./hosted.js";

let restoring = false;

/** @param {Overview} day @param {string} what @param {{backup?: string}} named @param {BodyInit} body */
function confirm(day, what, named, body) {
  const path = `restore?${new URLSearchParams({ ...named, id: randomId() })}`;
  const restore = async () => {
    if (restoring) return;
    restoring = true;
    try {
      await sendOnce(path, body);
      const done = html`<p>${t("restore.done.text", { what })}</p>
        <button class="go" @click=${closeSheet}>${t("restore.go_on")}</button>`;
      openSheet(() => ({ title: t("restore.done.title"), body: done }));
    } catch (error) {
      // The same backup would be refused again, so the others are offered.
      if (error instanceof Refusal) await offer(day);
      tell(error instanceof Refusal ? error.message : t("restore.unconfirmed"));
    }
    restoring = false;
    redraw();
  };
  const both = day.settings.courses > 1 ? ` ${t("restore.both_courses")}` : "";
  const text = t("restore.text", { what }) + both;
  ask({ title: t("restore.ask"), text, yes: t("restore") }, restore);
}

/** @param {Overview} day @param {BackupView} backup */
function entry(day, { name, at, title, holds }) {
  const what = `${said(title)}, ${clockTime(at, day.settings.time_zone)}`;
  const choose = () => confirm(day, what, { backup: name }, "");
  return html`<li>
    <time>${clockTime(at, day.settings.time_zone)}</time>
    <div><b>${said(title)}</b><p class="hint">${said(holds)}</p></div>
    <button aria-label=${t("restore.name", { what })} @click=${choose}>${t("restore")}</button>
  </li>`;
}

/** @param {Overview} day */
async function offer(day) {
  try {
    /** @type {BackupsView} */
    const { backups } = await fetchJson("backups");
    const upload = (/** @type {File} */ file) => confirm(day, file.name, {}, file);
    openSheet(() => ({
      title: t("restore.title"),
      wide: true,
      body: html`<div class="row restore-from">
          <p class="hint">${t(backups.length ? "restore.hint" : "restore.empty")}</p>
          ${fileButton(t("restore.file"), "", upload)}
        </div>
        ${backups.length ? html`<ul class="roll backups">${backups.map((each) => entry(day, each))}</ul>` : nothing}`,
    }));
  } catch (error) {
    tell(explain(error));
  }
}

/** @param {Overview} day */
export const backupCard = (day) => [
  card(
    t("records.backup"),
    html`<div class="row">
        <button @click=${() => download("backup", "wuermeln-backup.sqlite")}>${t("records.backup.download")}</button>
        <button @click=${() => offer(day)}>${t("restore.title")}</button>
      </div>`,
    t("records.backup.hint", { n: day.backups }),
  ),
  hostedCard(day),
];
