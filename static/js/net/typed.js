// A list that is typed but not yet added outlives a reload.
import { recallInTab, rememberInTab } from "../ui/memory.js";

let typed = recallInTab("list");

export const typedList = () => typed;

/** @param {string} text */
export function keepTyped(text) {
  typed = text;
  rememberInTab("list", text);
}
