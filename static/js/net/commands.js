// The one way in. Commands go one after another, and are repeated under one id until answered.

import { recallInTab, rememberInTab } from "../ui/memory.js";
import { showUnconfirmed, tell } from "../ui/notice.js";
import { explain, randomId } from "./api.js";
import { toJson } from "./json.js";
import { answered, live } from "./live.js";
import { untilAnswered } from "./retry.js";

const PATIENCE_MS = 1500;
/** The commands that have no answer yet, oldest first.
 * @type {{type: string, fields: string, done: Promise<any>}[]} */
const waiting = [];
let overdue = false;
export let pending = 0;

/** The fields of the commands of a type whose answer is overdue, oldest first.
 * @param {string} type
 * @returns {Record<string, any>[]} */
export const unconfirmed = (type) =>
  waiting.filter((each) => overdue && each.type === type).map((each) => JSON.parse(each.fields));

/** @param {boolean} late */
function update(late) {
  pending = waiting.length;
  overdue = late && pending > 0;
  document.body.classList.toggle("sending", pending > 0 && !overdue);
  showUnconfirmed(overdue);
}

export const forgetUnconfirmed = () => rememberInTab("unconfirmed", "");

/** Someone who gets no answer may reload the page and do the same again. That keeps its id.
 * @param {object} command */
function withId(command) {
  const same = (/** @type {string} */ id) => JSON.stringify({ id, ...command });
  const earlier = recallInTab("unconfirmed");
  const body = earlier && same(JSON.parse(earlier).id) === earlier ? earlier : same(randomId());
  rememberInTab("unconfirmed", body);
  return body;
}

/** @param {string} body @param {Promise<any> | undefined} before */
async function deliver(body, before) {
  await before?.catch(() => {});
  const pushes = live.pushes;
  try {
    const how = { patienceMs: PATIENCE_MS, failed: () => update(true) };
    const answer = await untilAnswered("commands", body, how);
    answered(answer, pushes);
    return answer;
  } finally {
    waiting.shift();
    if (!waiting.length) forgetUnconfirmed();
    update(overdue);
  }
}

/** Acts on the view that is on the screen now. It ends only with the answer, or throws a Refusal.
 * @param {string} type
 * @param {object} [given] */
export function submit(type, given = {}) {
  const fields = toJson(given);
  const latest = waiting.filter((each) => each.type === type).pop();
  // A second tap on the same thing. The step is not compared, as the first tap may have moved it.
  if (latest?.fields === fields) return latest.done;
  const { race, step } = live.view ?? {};
  const body = withId({ type, race, step, ...JSON.parse(fields) });
  const done = deliver(body, waiting[waiting.length - 1]?.done);
  waiting.push({ type, fields, done });
  update(overdue);
  tell("");
  return done;
}

/** @type {((question: string) => Promise<boolean>) | undefined} */
let asker;

/** From now on `send` puts the server's questions to the user in this way.
 * @param {typeof asker} ask */
export function askBefore(ask) {
  asker = ask;
}

/** Like `submit`, but tells the user of a refusal. Gives whether the command is on disk.
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<boolean>} */
export function send(type, fields) {
  return submit(type, asker ? { ask_first: true, ...fields } : fields).then(
    () => true,
    async (error) => {
      if (asker && error.code === "needs_consent") {
        const agreed = { ...fields, ask_first: false, end_races: true };
        return (await asker(error.message)) && send(type, agreed);
      }
      tell(explain(error));
      return false;
    },
  );
}
