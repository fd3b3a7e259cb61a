// The pocket edition's tablet: it becomes the only writer, starts the desk, and shows the usual screens.
import { loadSheet } from "../net/assets.js";
import { useTransport } from "../net/transport.js";
import { pocket } from "../net/transports/pocket.js";
import { startDesk } from "../pocket/desk.js";
import { feedProjectors } from "../pocket/projectors.js";
import { reminder, watchStorage } from "../pocket/reminders.js";
import { stopped } from "../pocket/stopped.js";
import { WRITER } from "../pocket/storage.js";
import { start } from "../screens/referee/main.js";
import { carriedLine, untilCarryingOn, watchHost, withoutNewEvent } from "../standby/pocket.js";
import { html, mount } from "../ui/draw.js";
import { placard } from "../ui/shell.js";
import { loadWords, t } from "../ui/words.js";

const ofHostedEvent = document.documentElement.dataset.pocket === "hosted";
// A page that is being reloaded lets go of its lock a moment later.
const HANDOVER_MS = 400;

/** Waits for any other referee's window to close. Over plain HTTP there are no locks, and the
 * storage then shuts the earlier window out. */
function becomeWriter() {
  const waiting = () =>
    placard(
      t("pocket.elsewhere"),
      html`<p>${t("pocket.elsewhere.text")}</p>
        <button @click=${() => location.assign("#projector")}>${t("pocket.be_projector")}</button>`,
    );
  const timer = setTimeout(mount, HANDOVER_MS, waiting);
  return new Promise((resolve) => {
    const keep = () => new Promise(() => resolve(undefined));
    if (!navigator.locks) keep();
    // A browser that blocks storage refuses this too. Opening the storage then says so.
    else navigator.locks.request(WRITER, keep).catch(keep);
  }).then(() => clearTimeout(timer));
}

async function main() {
  const desk = pocket(new URL(".", location.href));
  useTransport(ofHostedEvent ? withoutNewEvent(desk) : desk);
  loadSheet("pages/referee");
  // The podium uses the projector's texts.
  await loadWords("common", "referee", "pocket", "watch");
  mount(() => placard(t("connecting")));
  await becomeWriter();
  // If the storage is blocked, starting the desk says so.
  if (ofHostedEvent) await untilCarryingOn().catch(console.warn);
  // A problem replaces the usual screens, so it waits until they are mounted.
  const opened = startDesk((problem) => mounted.then(() => mount(() => stopped(problem))));
  const mounted = start(ofHostedEvent ? carriedLine : reminder);
  feedProjectors();
  if (!(await opened)) return;
  if (ofHostedEvent) watchHost();
  else watchStorage();
}

main();
