// Which page the tablet shows. The address cannot say, as its fragment holds the key.
import { send } from "../../net/commands.js";
import { afterDraw, redraw } from "../../ui/draw.js";
import { t } from "../../ui/words.js";

/** Empty until the referee goes somewhere. */
export let place = "";

/** @param {string} page */
export function go(page) {
  place = page;
  afterDraw(() => document.querySelector("main")?.scrollTo(0, 0));
  redraw();
}

/** Sends a command that puts a race on this tablet, and goes to it.
 * @param {string} type @param {object} [fields] */
export async function toRace(type, fields) {
  if (await send(type, fields)) go("race");
}

/** The main button of a page that has nothing of its own to do.
 * @param {View} view
 * @returns {Action} */
export function onward(view) {
  const page = view.game ? "race" : "start";
  return { label: t(`page.${page}`), act: () => go(page) };
}
