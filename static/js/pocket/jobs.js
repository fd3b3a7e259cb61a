// A second worker, on a copy of the event, for what is slow or reads a stranger's file.
// No tap waits for it, and if it fails the desk goes on.
import { language, t } from "../ui/words.js";
import { causeOf, refusal } from "./answers.js";
import { eventFile } from "./desk.js";
import { Python, part } from "./python.js";
import { EVENT } from "./worker/paths.js";

/** The routes, each with the parts that it needs. None of them changes the event. */
export const JOBS = new Map([
  ["list", ["lists"]],
  ["print", ["paper", "printables"]],
  ["preview", ["paper", "printables", "pictures"]],
]);
const [LONGEST_MS, IDLE_MS] = [180_000, 300_000];

/** @type {{python: Python, parts: Set<string>} | undefined} */
let worker;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let timer = 0;

/** @param {number} ms */
function endIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(end, ms);
}

function end() {
  worker?.python.end(t("pocket.too_slow"));
  worker = undefined;
}

/** @param {string} path @param {Uint8Array | undefined} body */
async function work(path, body) {
  worker ??= { python: new Python(), parts: new Set() };
  const { python, parts } = worker;
  endIn(LONGEST_MS);
  try {
    for (const name of JOBS.get(path.split("?")[0]) ?? []) {
      if (!parts.has(name)) await python.call("install", await part(name));
      parts.add(name);
    }
    const opened = await python.call("open", { [EVENT]: await eventFile() }, language);
    if (opened.status !== 200) return opened;
    return await python.call("answer", { role: "referee", language, path, body });
  } catch (error) {
    end();
    return refusal(500, "failed", t("pocket.job_failed", { cause: causeOf(error) }));
  } finally {
    endIn(IDLE_MS);
  }
}

/** @param {string} path @param {Uint8Array | undefined} body */
export function runJob(path, body) {
  const done = queue.then(() => work(path, body));
  queue = done;
  return done;
}

/** Starts Python ahead of a likely job. The job's own code still waits until it is asked for. */
export function prepareWorker() {
  if (!worker) {
    worker = { python: new Python(), parts: new Set() };
    endIn(IDLE_MS);
  }
  return new Response("{}");
}
