// Whether someone needs the phone, and how much.
import { duty } from "../../games/wuermeln/phone/owner.js";

/** In rising order. From `POSTS` on, it is something to do. */
export const [NONE, NEXT, RACING, POSTS, DIE] = [0, 1, 2, 3, 4];

/** `occasion` tells one need from the next of its kind.
 * @param {View | undefined} view
 * @returns {{level: number, occasion: string}} */
export function need(view) {
  if (view?.agenda?.status === "ready") {
    return { level: NEXT, occasion: `next/${view.agenda.race?.fixture}` };
  }
  const moving = view?.goals?.find(({ movers }) => movers.length);
  if (moving) return { level: POSTS, occasion: `goal/${moving.step}` };
  if (!view?.game || view.agenda) return { level: NONE, occasion: "" };
  const level = view.game === "wuermeln" ? inRace(/** @type {WuermelnView} */ (view)) : RACING;
  return { level, occasion: `${level}/${level === RACING ? view.race : view.step}` };
}

/** @param {WuermelnView} view */
function inRace(view) {
  const [colour] = view.yours ?? [];
  if (view.may.includes("bid") ? !view.worms[colour].ready : view.may.includes("choose"))
    return DIE;
  return view.may.includes("gate") || duty(view, colour) === "posts" ? POSTS : RACING;
}
