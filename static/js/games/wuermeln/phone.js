// The phone in a race: the turn, the pad, whose phone it is, and the vote.
import { html, scoped, set } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/words.js";
import { pad } from "./pad.js";
import { bidding } from "./phone/bidding.js";
import { afterReveal } from "./phone/orders.js";
import { buzzForDuty, myHat, whoAmI } from "./phone/owner.js";
import { voting } from "./phone/voting.js";

// Each new step brings the phone back to the turn.
const places = scoped(() => ({ tab: "turn" }));

/** @param {RaceView} view */
export function screen(view) {
  const place = places(view.step);
  const [colour] = view.yours ?? [];
  const me = myHat(view, colour);
  const back = set(place, { tab: "turn" });
  buzzForDuty(view, colour);

  /** @type {[string, Parameters<typeof icon>[0], string, () => Shown][]} */
  const tabs = [
    [
      "turn",
      "die",
      t("turn", { turn: view.turn }),
      () => (view.phase === "bidding" ? bidding : afterReveal)(view),
    ],
    ["pad", "pad", t("pad"), () => pad(view)],
  ];
  if (view.worms[colour].setter) tabs.push(["vote", "vote", t("vote"), () => voting(view, colour)]);
  if (view.format === "live") {
    tabs.push([
      "me",
      "hat",
      me ? t("hat", { hat: me }) : t("me"),
      () => whoAmI(view, colour, back),
    ]);
  }
  const [current, , , content] = tabs.find(([tab]) => tab === place.tab) ?? tabs[0];
  return html`<main class="play">${content()}</main>
    <nav class="tabs">${tabs.map(
      ([tab, picture, label]) =>
        html`<button aria-current=${tab === current} @click=${set(place, { tab })}>${icon(picture)}${label}</button>`,
    )}</nav>`;
}
