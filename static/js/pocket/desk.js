// The desk in its worker. One request at a time: it is answered, stored, and only then seen.
import { tell } from "../ui/notice.js";
import { language, t } from "../ui/words.js";
import { causeOf, messageOf, refusal } from "./answers.js";
import { Python } from "./python.js";
import { Storage, TakenOver } from "./storage.js";

/** @typedef {{kind: "storage" | "start" | "event" | "taken_over" | "failed", cause: string, folder?: Folder}} Problem */

export const desk = {
  /** The referee's view as JSON, once there is one. */
  view: "",
  day: 0,
  /** The list that is typed but not yet added. */
  typed: "",
  /** Told whenever a change has been stored.
   * @type {Set<() => void>} */
  listeners: new Set(),
};

/** @type {Python} */
let python;
/** @type {Storage} */
let storage;
/** @type {(problem: Problem) => void} */
let onProblem;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let stopped = false;
let published = 0;

/** @template T
 * @param {() => Promise<T>} task */
function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

/** @param {Problem["kind"]} kind @param {unknown} error @param {Folder} [folder] */
function stop(kind, error, folder) {
  stopped = true;
  python.end(kind);
  onProblem({
    kind: error instanceof TakenOver ? "taken_over" : kind,
    cause: causeOf(error),
    folder,
  });
  return false;
}

/** Makes the desk what the storage holds, and gives whether that worked. */
async function open() {
  /** @type {Problem["kind"]} */
  let step = "storage";
  /** @type {Folder | undefined} */
  let folder;
  try {
    storage ??= await Storage.claim();
    folder = await storage.load();
    if (!desk.view) desk.typed = await storage.loadTyped();
    step = "start";
    const opened = await python.call("open", folder, language);
    if (opened.status !== 200) return stop("event", messageOf(opened), folder);
    step = "storage";
    if (opened.changes) await storage.save(opened.changes, false);
    await publish();
    return true;
  } catch (error) {
    return stop(step, error, folder);
  }
}

async function publish() {
  const { body, news, day } = await python.call("answer", {
    role: "referee",
    language,
    path: "view",
  });
  published = news;
  Object.assign(desk, { view: new TextDecoder().decode(body), day });
  for (const listener of desk.listeners) listener();
}

/** @param {() => Promise<DeskAnswer>} work */
async function carryOut(work) {
  if (stopped) return refusal(503, "stopped", t("pocket.stopped.failed"));
  /** @type {DeskAnswer | undefined} */
  let answer;
  try {
    answer = await work();
    if (answer.changes || answer.wipe) await storage.save(answer.changes, answer.wipe);
  } catch (error) {
    // The worker is ahead of the storage, so it starts again from what is there.
    if (error instanceof TakenOver) stop("taken_over", error);
    else await open();
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!answer) console.error(error);
    const why = full ? t("pocket.full") : t("pocket.not_saved", { cause: causeOf(error) });
    return refusal(507, "not_saved", why);
  }
  if (answer.news !== published) await publish().catch((error) => stop("failed", error));
  if (answer.behind && answer.changes) inTurn(backUp);
  if (!answer.wipe) return answer;
  desk.typed = "";
  return storage.wipe().then(
    () => answer,
    (error) => refusal(507, "not_saved", t("pocket.names_stay", { cause: causeOf(error) })),
  );
}

async function backUp() {
  const answer = await carryOut(() => python.call("catchUp", language));
  if (answer.status !== 200) tell(t("pocket.no_backup"));
}

/** @param {DeskRequest["role"]} role @param {string} path @param {Uint8Array} [body] */
export const ask = (role, path, body) =>
  inTurn(() => carryOut(() => python.call("answer", { role, language, path, body })));

/** @param {string} text */
export function keepTyped(text) {
  desk.typed = text;
  // It does not wait for the desk's turn. If it fails, the list is still on the screen.
  storage.saveTyped(text).catch(console.warn);
}

/** The event file as it is stored. */
export const eventFile = () => inTurn(() => python.call("eventFile"));

/** @param {typeof onProblem} report Called when the desk cannot go on. */
export function start(report) {
  [python, onProblem] = [new Python(), report];
  return inTurn(open);
}
