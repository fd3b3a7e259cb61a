// The one way in. Commands go one after another, and are repeated under one id until answered.

import { redraw } from "../ui/draw.js";
import { tell } from "../ui/notice.js";
import { explain, Refusal, randomId, request } from "./api.js";
import { answered, live } from "./live.js";

const PATIENCE_MS = [1500, 3000];
const PAUSE_MS = 400;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
export let pending = 0;

/** @param {string} body
 * @returns {Promise<View>} */
async function deliver(body, attempt = 0) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS[attempt]);
  try {
    return await (await request("commands", body, giveUp.signal)).json();
  } catch (error) {
    if (error instanceof Refusal || attempt + 1 === PATIENCE_MS.length) throw error;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    return deliver(body, attempt + 1);
  } finally {
    clearTimeout(timer);
  }
}

/** Acts on the view that is on the screen now. Throws if it was refused or got no answer.
 * @param {string} type
 * @param {object} [fields] */
export async function submit(type, fields) {
  const { race, step } = live.view ?? {};
  const body = JSON.stringify({ id: randomId(), type, race, step, ...fields });
  pending += 1;
  tell("");
  const sending = queue.then(async () => {
    const pushes = live.pushes;
    answered(await deliver(body), pushes);
  });
  queue = sending.catch(() => {});
  try {
    await sending;
  } finally {
    pending -= 1;
    redraw();
  }
}

/** Like `submit`, but tells the user of a failure. Gives whether the command is on disk.
 * @param {string} type
 * @param {object} [fields] */
export function send(type, fields) {
  return submit(type, fields).then(
    () => true,
    (error) => {
      tell(explain(error));
      return false;
    },
  );
}
