// Messages between the pocket edition's windows in one browser.
import { ownName } from "../ui/memory.js";

/** `ask` wants a `push`, and `read` wants an `answer`. `roll_call` wants a `here` from each
 * projector. `left` is a projector's last message, and `claimed` a referee's first.
 * @typedef {{kind: "ask" | "roll_call" | "here" | "left" | "claimed"}
 *   | {kind: "push", view?: View, beat?: Beat}
 *   | {kind: "read", path: string}
 *   | {kind: "answer", path: string, status: number, body: Uint8Array<ArrayBuffer>}} Message */

const channel = new BroadcastChannel(ownName("windows"));

/** @param {Message} message */
export const post = (message) => channel.postMessage(message);

/** Hears one kind of message from other windows, until the function that it returns is called.
 * @template {Message["kind"]} Kind
 * @param {Kind} kind @param {(message: Message & {kind: Kind}) => unknown} heard */
export function hear(kind, heard) {
  const listener = (/** @type {MessageEvent} */ { data }) => data.kind === kind && heard(data);
  channel.addEventListener("message", listener);
  return () => channel.removeEventListener("message", listener);
}
