// The referee's window: it becomes the only writer, starts the desk, and shows the usual screens.
import { html, mount, redraw } from "../ui/draw.js";
import { projector } from "../ui/edition.js";
import { placard } from "../ui/shell.js";
import { loadWords, t } from "../ui/words.js";
import { keepAwake } from "./awake.js";
import { ask, desk, start } from "./desk.js";
import { JOBS, prepareWorker, runJob } from "./jobs.js";
import { ASK_MS, projectorLine, readingLine } from "./line.js";
import { showReminders } from "./reminders.js";
import { stopped } from "./stopped.js";

// A hidden projector's timers run once a minute.
const PROJECTOR_GONE_MS = 60_000 + 2 * ASK_MS;
// A page that is being reloaded lets go of its lock a moment later.
const HANDOVER_MS = 400;

// It heeds no time limit: nothing is lost on the way, so asking again would only add work.
globalThis.pocketFetch = async (url, { body }) => {
  const path = url.replace("/api/", "");
  if (path === "prepare") return prepareWorker();
  const bytes =
    body === undefined ? undefined : new Uint8Array(await new Response(body).arrayBuffer());
  const slow = JOBS.has(path.split("?")[0]);
  const answer = await (slow ? runJob(path, bytes) : ask("referee", path, bytes));
  return new Response(answer.body, {
    status: answer.status,
    headers: { "Content-Type": answer.type },
  });
};

function feedProjector() {
  const line = projectorLine();
  let askedAt = -Infinity;
  async function send() {
    if (!desk.view || performance.now() - askedAt > PROJECTOR_GONE_MS) return;
    const { status, body } = await ask("watch", "view");
    if (status === 200) line.postMessage(new TextDecoder().decode(body));
  }
  line.onmessage = () => {
    askedAt = performance.now();
    if (!projector.possible) redraw();
    projector.possible = true;
    send();
  };
  desk.listeners.add(send);
  const reading = readingLine();
  reading.onmessage = async ({ data: path }) => {
    // Without locks, another referee's window may be answering on this line too.
    if (typeof path !== "string") return;
    const { status, body } = await ask("watch", path);
    // A desk that has stopped leaves the answer to the window that took over.
    if (status < 500) reading.postMessage({ path, status, body });
  };
}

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
    else navigator.locks.request("wuermeln.writer", keep).catch(keep);
  }).then(() => clearTimeout(timer));
}

async function main() {
  // The podium is in the projector's words.
  await loadWords("common", "referee", "pocket", "watch");
  mount(() => placard(t("connecting")));
  await becomeWriter();
  // The usual screens mount themselves within this task, and must not cover a problem.
  const mounted = import("../screens/referee/main.js").then(
    () => new Promise((r) => setTimeout(r)),
  );
  const starting = start((problem) => mounted.then(() => mount(() => stopped(problem))));
  keepAwake();
  feedProjector();
  if (!(await starting)) return;
  showReminders();
}

main();
