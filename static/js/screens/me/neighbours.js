// Who stands in front of a person, and who behind.
import { crew, hat } from "../../games/wuermeln/parts.js";
import { html } from "../../ui/draw.js";
import { t } from "../../ui/words.js";

/** @param {"ahead" | "behind"} side @param {Wearer | undefined} wearer */
const named = (side, wearer) =>
  wearer
    ? [t("hat", { hat: wearer.hat }), wearer.name].filter(Boolean).join(", ")
    : t(side === "ahead" ? "own.head" : "own.tail");

/** @param {"ahead" | "behind"} side @param {Wearer | undefined} wearer */
const neighbour = (side, wearer) =>
  html`<li class=${wearer ? side : ""}>
    ${wearer ? html`<span aria-hidden="true">${hat(wearer.hat)}</span>` : html`<span class="hat none"></span>`}
    <p><small>${t(`own.${side}`)}</small>
      <b class=${wearer ? "name" : ""}>${named(side, wearer)}</b></p>
  </li>`;

/** @param {Wearer[]} wearers The head first. @param {Me} me */
export function neighbours(wearers, me) {
  const line = wearers.filter(({ setter }) => !setter);
  const place = line.findIndex((wearer) => wearer.hat === me.hat);
  if (place < 0) return html`<p class="panel">${t("own.setter")}</p>`;
  return html`<ol class="panel neighbours" aria-label=${t("own.line")}>
    ${neighbour("ahead", line[place - 1])}
    <li class="you">${hat(line[place].hat)}<p><b>${t("own.you")}</b></p></li>
    ${neighbour("behind", line[place + 1])}
  </ol>`;
}

/** @param {Wearer[]} wearers The head first. @param {Me} me */
export function neighboursAloud(wearers, me) {
  const line = wearers.filter(({ setter }) => !setter);
  const place = line.findIndex((wearer) => wearer.hat === me.hat);
  if (place < 0) return "";
  return t("own.neighbours", {
    ahead: named("ahead", line[place - 1]),
    behind: named("behind", line[place + 1]),
  });
}

/** As the worm stands on the floor now.
 * @param {WuermelnView} view */
export function wearersInRace(view) {
  const [colour] = view.yours ?? [];
  const worm = view.worms[colour];
  return crew(worm).map((number) => ({
    hat: number,
    name: view.teams[colour].called?.[number] ?? "",
    setter: number === worm.setter,
  }));
}

/** @param {WuermelnView} view @param {Me} me */
export const neighboursInRace = (view, me) =>
  html`<h2>${t("own.line")}</h2>${neighbours(wearersInRace(view), me)}`;
