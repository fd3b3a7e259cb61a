// The hosted tablet's copy of the event. It asks for what it lacks whenever the host has saved more.
import { key, Refusal, request } from "../net/api.js";
import { live } from "../net/live.js";
import { pageAddress } from "../net/transport.js";
import { causeOf } from "../pocket/answers.js";
import { Storage, WRITER } from "../pocket/storage.js";
import { EVENT } from "../pocket/worker/paths.js";
import { redraw } from "../ui/draw.js";
import { COPY, filesIn, NOTE, noteIn } from "./files.js";

const RETRY_MS = 2000;
// Long enough for a whole copy on a slow connection.
const PATIENCE_MS = 60_000;

/** `problem` says why the copy is behind, if that is not the connection's fault. */
export const copy = { held: false, problem: "" };

/** @type {{storage: Storage, mark: string, size: number} | undefined} */
let stored;
/** @type {AbortController | undefined} */
let running;
let [following, fetchedFor] = [false, ""];

/** Once this device has carried on, its event is newer than the host's, so the page goes there. */
async function leaveIfCarriedOn() {
  if (!(EVENT in (await Storage.sizes()))) return false;
  following = false;
  location.replace(pageAddress("pocket", key));
  return true;
}

/** Another window of this event may have used the storage since this one did. */
async function stillOwn() {
  await stored?.storage.check().catch(() => (stored = undefined));
  return stored;
}

async function claimed() {
  const own = await stillOwn();
  if (own) return own;
  const storage = await Storage.claim();
  const folder = await storage.load();
  if (EVENT in folder) throw new Error("The event has been carried on");
  stored = { storage, mark: noteIn(folder)?.mark ?? "", size: folder[COPY]?.length ?? 0 };
  copy.held = COPY in folder;
  return stored;
}

/** Gives nothing if the host was not reached.
 * @param {string} mark @param {AbortSignal} signal */
async function fetchUpdate(mark, signal) {
  try {
    const response = await request(`standby?since=${mark}`, undefined, signal);
    return { whole: response.headers.has("Whole"), files: await filesIn(response) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
}

/** Gives whether the copy is now current.
 * @param {AbortSignal} signal */
async function catchUp(signal) {
  const own = await claimed();
  const update = await fetchUpdate(own.mark, signal);
  if (!update) return false;
  const { [COPY]: lines, [NOTE]: note } = update.files;
  if (!lines.length) return true;
  const offset = update.whole ? 0 : own.size;
  const size = offset + lines.length;
  const blocks = [
    { path: COPY, offset, bytes: lines },
    { path: NOTE, offset: 0, bytes: note },
  ];
  if (update.whole) await own.storage.replace(update.files);
  else await own.storage.save({ sizes: { [COPY]: size, [NOTE]: note.length }, blocks }, false);
  Object.assign(own, { mark: noteIn(update.files)?.mark, size });
  copy.held = true;
  return true;
}

async function clear() {
  await (await claimed()).storage.replace({});
  [stored, copy.held] = [undefined, false];
}

/** A link that was taken away must not leave the names behind.
 * @param {unknown} error */
async function refused(error) {
  if (!(error instanceof Refusal && error.code === "unknown_key")) throw error;
  await clear();
  return true;
}

/** @param {string} state */
async function refresh(state) {
  const giveUp = new AbortController();
  const limit = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  running = giveUp;
  let current = false;
  try {
    if (!(await stillOwn()) && (await leaveIfCarriedOn())) return;
    current = await navigator.locks.request(WRITER, () => catchUp(giveUp.signal).catch(refused));
    copy.problem = "";
  } catch (error) {
    [stored, copy.problem] = [undefined, causeOf(error)];
  } finally {
    clearTimeout(limit);
    redraw();
  }
  if (current) fetchedFor = state;
  else await new Promise((resume) => setTimeout(resume, RETRY_MS));
  running = undefined;
  keepUp();
}

/** Cheap enough to call often. A push tells of most changes, and a beat of the rest. */
export function keepUp() {
  if (live.cutOff && !live.refused && copy.held) return running?.abort();
  const state = `${live.pushes} ${live.beat?.saved} ${live.refused}`;
  if (following && !running && state !== fetchedFor) refresh(state);
}

export function follow() {
  [following, fetchedFor] = [true, ""];
  keepUp();
}

/** Stops following, and leaves nothing of the event in the storage. */
export async function dropCopy() {
  following = false;
  running?.abort();
  await navigator.locks.request(WRITER, clear);
}
