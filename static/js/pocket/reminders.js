// One line above the screen about where the event is kept. It never appears during a race.
import { download } from "../screens/referee/frame/controls.js";
import { html, nothing, redraw } from "../ui/draw.js";
import { recall, remember } from "../ui/memory.js";
import { t } from "../ui/words.js";

const known = { persistent: true, offline: false, update: false };

/** @param {string} name @param {string} value */
function settle(name, value) {
  remember(`reminder.${name}`, value);
  redraw();
}

/** @param {string} text @param {() => void} dismiss @param {Shown} [action] */
const line = (text, dismiss, action) =>
  html`<aside class="warning reminder" aria-label=${t("pocket.reminder")}><p role="status">${text}</p>${action}
    <button @click=${dismiss}>${t(action ? "pocket.later" : "understood")}</button></aside>`;

/** @param {"not_persistent" | "offline"} name */
const once = (name) =>
  !recall(`reminder.${name}`) && line(t(`pocket.${name}`), () => settle(name, "seen"));

/** Drawn with the screen and from the same view, so that the two cannot be out of step.
 * @param {View} view */
export function reminder(view) {
  if (view.game && !view.winner && !view.notice) return nothing;
  const win = `${view.race} ${view.step}`;
  if (view.winner && (view.race ?? 0) > 0 && recall("reminder.copy") !== win) {
    const done = () => settle("copy", win);
    const save = async () =>
      (await download("backup", `wuermeln-race-${view.race}.sqlite`)) && done();
    return line(
      t("pocket.copy"),
      done,
      html`<button @click=${save}>${t("pocket.download")}</button>`,
    );
  }
  if (known.update) return line(t("pocket.update"), () => learn({ update: false }));
  return (
    (!known.persistent && once("not_persistent")) || (known.offline && once("offline")) || nothing
  );
}

/** @param {Partial<typeof known>} facts */
function learn(facts) {
  Object.assign(known, facts);
  redraw();
}

/** Only the folder has a service worker. A new version waits until every window has closed. */
async function keepOffline() {
  if (!document.querySelector("link[rel=manifest]") || !navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register("offline.js");
  const look = () => learn({ update: Boolean(registration.waiting && registration.active) });
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
  await navigator.serviceWorker.ready;
  learn({ offline: true });
}

/** Finds out whether the browser keeps the event, and the pages for use without a network. */
export function watchStorage() {
  // Firefox asks its user, who may never answer.
  navigator.storage?.persist?.().then((persistent) => learn({ persistent }));
  learn({ persistent: Boolean(navigator.storage?.persist) });
  keepOffline().catch(console.warn);
}
