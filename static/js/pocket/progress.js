// Says what a slow request is doing and for how long. It floats, so nothing moves under a finger.
import { html, nothing, redraw } from "../ui/draw.js";
import { t } from "../ui/words.js";

const SHOWN_AFTER_MS = 700;
/** @type {Record<string, string | undefined>} */
const TEXTS = {
  list: "pocket.working.list",
  print: "pocket.working.print",
  preview: "pocket.working.preview",
  restore: "pocket.working.restore",
};
/** The oldest first.
 * @type {Set<{route: string, since: number}>} */
const running = new Set();

/** @template T
 * @param {string} route @param {Promise<T>} work */
export function withProgress(route, work) {
  const job = { route, since: performance.now() };
  running.add(job);
  const timer = setInterval(redraw, SHOWN_AFTER_MS);
  return work.finally(() => {
    clearInterval(timer);
    running.delete(job);
    if (performance.now() - job.since >= SHOWN_AFTER_MS) redraw();
  });
}

export function progress() {
  const [job] = running;
  const ms = job ? performance.now() - job.since : 0;
  if (ms < SHOWN_AFTER_MS) return nothing;
  const text = t(TEXTS[job.route] ?? "pocket.working");
  return html`<p class="slow-job"><progress aria-label=${text}></progress><span role="status">${text}</span>
    <span aria-hidden="true">${t("pocket.working.seconds", { n: Math.round(ms / 1000) })}</span></p>`;
}
