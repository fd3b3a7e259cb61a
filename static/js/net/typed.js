// A list that is typed but not yet added outlives a reload.
import { recallInTab, rememberInTab } from "../ui/memory.js";
import { transport } from "./transport.js";

let typed = recallInTab("list");

export const typedList = () => transport.typed?.read() ?? typed;

/** @param {string} text */
export function keepTyped(text) {
  if (transport.typed) return transport.typed.write(text);
  typed = text;
  rememberInTab("list", text);
}
