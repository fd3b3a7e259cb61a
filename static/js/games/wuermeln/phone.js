// The phone in a race: the turn, the pad, whose phone it is, and the vote.

import { html, scoped, set } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { lessonButton } from "../../ui/lesson.js";
import { ownStep } from "../../ui/step.js";
import { t } from "../../ui/words.js";
import { pad } from "./pad.js";
import { bidding, waiting } from "./phone/bidding.js";
import { afterReveal } from "./phone/orders.js";
import { buzzForDuty, hasLeft, myHat, whoAmI } from "./phone/owner.js";
import { voting } from "./phone/voting.js";

// Each new step and each new setter bring the phone back to the turn.
const places = scoped(() => ({ tab: "turn" }));

/** @param {WuermelnView} view @param {string} colour */
function turn(view, colour) {
  if (hasLeft(view, colour) && !view.winner) {
    return waiting(t("left", { hat: myHat(view, colour) }), t("left.more"));
  }
  return view.phase === "bidding" ? bidding(view) : afterReveal(view);
}

/** @param {WuermelnView} view
 * @param {() => Shown} [own] What a person's own page has in place of the choice of a hat. */
export function screen(view, own) {
  const [colour] = view.yours ?? [];
  const place = places(`${ownStep(view)}/${view.worms[colour].setter}`);
  const me = myHat(view, colour);
  const back = set(place, { tab: "turn" });
  buzzForDuty(view, colour);

  /** @type {[string, Parameters<typeof icon>[0], string, () => Shown][]} */
  const tabs = [
    ["turn", "die", t("turn", { turn: view.turn }), () => turn(view, colour)],
    ["pad", "pad", t("pad"), () => html`${pad(view)}${lessonButton(view)}`],
  ];
  if (view.worms[colour].majority && !hasLeft(view, colour))
    tabs.push(["vote", "vote", t("vote"), () => voting(view, colour)]);
  if (view.format === "live") {
    tabs.push([
      "me",
      "hat",
      me ? t("hat", { hat: me }) : t("me"),
      own ?? (() => whoAmI(view, colour, back)),
    ]);
  }
  const [current, , , content] = tabs.find(([tab]) => tab === place.tab) ?? tabs[0];
  return html`<main class="play">${content()}</main>
    <nav class="tabs">${tabs.map(
      ([tab, picture, label]) =>
        html`<button aria-current=${tab === current} @click=${set(place, { tab })}>${icon(picture)}${label}</button>`,
    )}</nav>`;
}
