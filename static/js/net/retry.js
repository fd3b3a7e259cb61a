// Asking until there is an answer, on a network that loses requests and answers in silence.
import { Refusal, request } from "./api.js";

const PAUSE_MS = 400;
// Each try waits twice as long as the one before, and pauses twice as long, up to this many times.
const DOUBLINGS = 2;
const READ_MS = 5000;
// A list or a PDF may wait for a worker. It may also be a file that can no longer be read.
const [WORK_MS, WORK_TRIES] = [30_000, 4];

/** Gives the answer, by default as JSON, or throws the Refusal. Other errors are thrown after the last try.
 * @param {string} path
 * @param {BodyInit | undefined} body
 * @param {{patienceMs: number, tries?: number, failed?: () => void, key?: string,
 *   as?: "json" | "blob"}} how
 * @returns {Promise<any>} */
export async function untilAnswered(path, body, how) {
  const { patienceMs, tries = Infinity, failed, key, as = "json" } = how;
  for (let attempt = 1; ; attempt += 1) {
    const stretch = 2 ** Math.min(attempt - 1, DOUBLINGS);
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), patienceMs * stretch);
    try {
      return await (await request(path, body, giveUp.signal, key))[as]();
    } catch (error) {
      if (error instanceof Refusal || attempt === tries) throw error;
    } finally {
      clearTimeout(timer);
    }
    failed?.();
    await new Promise((resume) => setTimeout(resume, PAUSE_MS * stretch));
  }
}

/** For a request that changes nothing.
 * @param {string} path
 * @param {BodyInit} [body] */
export const fetchJson = (path, body) =>
  untilAnswered(
    path,
    body,
    body === undefined ? { patienceMs: READ_MS } : { patienceMs: WORK_MS, tries: WORK_TRIES },
  );

/** @param {string} path
 * @param {BodyInit} [body]
 * @returns {Promise<Blob>} */
export const fetchFile = (path, body) =>
  untilAnswered(path, body, { patienceMs: WORK_MS, tries: WORK_TRIES, as: "blob" });

/** For a change so large that only the referee should decide to try it again.
 * @param {string} path
 * @param {BodyInit} body */
export const sendOnce = (path, body) =>
  untilAnswered(path, body, { patienceMs: WORK_MS, tries: 1 });
