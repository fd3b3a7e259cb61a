// Says what a slow request is doing and for how long. It floats, so nothing moves under a finger.
import { html, render } from "lit-html";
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
const place = Object.assign(document.createElement("p"), { className: "slow-job" });

/** @template T
 * @param {string} route @param {Promise<T>} work */
export function withProgress(route, work) {
  const job = { route, since: performance.now() };
  running.add(job);
  const timer = setInterval(draw, SHOWN_AFTER_MS);
  return work.finally(() => {
    clearInterval(timer);
    running.delete(job);
    draw();
  });
}

function draw() {
  const [job] = running;
  const ms = job ? performance.now() - job.since : 0;
  if (ms < SHOWN_AFTER_MS) return place.remove();
  const text = t(TEXTS[job.route] ?? "pocket.working");
  const seconds = t("pocket.working.seconds", { n: Math.round(ms / 1000) });
  // An open sheet covers everything that is outside it.
  const parent = document.querySelector("dialog[open]") ?? document.body;
  if (place.parentNode !== parent) parent.append(place);
  render(
    html`<progress aria-label=${text}></progress><span role="status">${text}</span><span aria-hidden="true">${seconds}</span>`,
    place,
  );
}
