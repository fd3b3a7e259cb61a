// The last view outlives the page, so that the pad can still be read when the laptop has died.
import { inPocket } from "../ui/edition.js";
import { recall, recallInTab, remember, rememberInTab } from "../ui/memory.js";
import { key } from "./api.js";

// A view holds names, so only the referee's own device keeps it once the tab is closed.
const lasting = SCREEN === "referee" && !inPocket;
const [load, save] = lasting ? [recall, remember] : [recallInTab, rememberInTab];
const NAME = `view.${SCREEN}`;

/** @param {View} view */
export function keepView(view) {
  try {
    save(NAME, JSON.stringify({ key, view }));
  } catch {
    // Storage is full, and an older view must not be taken for the last.
    save(NAME, "");
  }
  return view;
}

/** @returns {View | undefined} */
export function keptView() {
  const kept = JSON.parse(load(NAME) || "{}");
  return kept.key === key ? kept.view : undefined;
}

/** Nothing can make a reload succeed without the laptop, so the referee is asked first.
 * @param {() => boolean} cutOff */
export function askBeforeLeaving(cutOff) {
  if (SCREEN !== "referee") return;
  addEventListener("beforeunload", (event) => cutOff() && keptView() && event.preventDefault());
}

/** Also for the pocket edition, which keeps no view itself but may follow a hosted page that did. */
export const forgetLastingView = () => remember(NAME, "");

export function forgetView() {
  if (keptView()) save(NAME, "");
}
