// Which page the tablet shows. It stands in the address's query, as the fragment holds the key.
import { key } from "../../../net/api.js";
import { send } from "../../../net/commands.js";
import { prepareWorker } from "../../../net/prepare.js";
import { t } from "../../../ui/words.js";
import { closeSheet } from "./sheet.js";

const inAddress = () => new URLSearchParams(location.search).get("page") ?? "race";

/** "race" follows the day: the race on this tablet, or else the page that starts one. */
export let place = inAddress();
/** Counts changes of page, for state that must not outlive a visit. */
export let visit = 0;

/** Only the query and the fragment differ, which is all that a page from a file may change. */
function address() {
  const url = new URL(location.href);
  if (place === "race") url.searchParams.delete("page");
  else url.searchParams.set("page", place);
  url.hash = key;
  return url;
}

/** @param {string} page */
function show(page) {
  place = page;
  visit += 1;
  if (page !== "race") prepareWorker();
  closeSheet();
}

/** @param {string} page */
export function go(page) {
  if (page === place) return closeSheet();
  show(page);
  history.pushState("page", "", address());
}

// One entry lies under the first page, so that a swipe back in a race does not leave the app.
addEventListener(
  "click",
  () => {
    if (history.state) return;
    history.replaceState("first", "");
    history.pushState("page", "");
  },
  { capture: true, once: true },
);

addEventListener("popstate", ({ state }) => {
  show(inAddress());
  // Without a state, it may be another link that was opened in this tab.
  if (!state) return;
  // The key may have been replaced since the entry was made.
  history.replaceState(state, "", address());
  if (state === "first") history.pushState("page", "");
});

/** Sends a command that puts a race on this tablet, and goes to it.
 * @param {string} type @param {object} [fields] */
export async function toRace(type, fields) {
  if (await send(type, fields)) go("race");
}

/** The main button of a page that has nothing of its own to do.
 * @param {View} view
 * @returns {Action} */
export const onward = (view) => ({
  label: t(view.game ? "page.race" : "to_the_race"),
  act: () => go("race"),
});
