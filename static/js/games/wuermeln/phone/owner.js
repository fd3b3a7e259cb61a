// Whether this phone is passed along like the die, or is one member's own.

import { key } from "../../../net/api.js";
import { buzz } from "../../../screens/phone/buzz.js";
import { html } from "../../../ui/draw.js";
import { recall, remember } from "../../../ui/memory.js";
import { ownStep } from "../../../ui/step.js";
import { t } from "../../../ui/words.js";
import { crew, hat } from "../parts.js";

/** The owner's hat, or 0 for the team's phone.
 * @param {WuermelnView} view @param {string} colour */
export const myHat = (view, colour) =>
  view.worms[colour].line.length ? (view.me?.hat ?? Number(recall(`hat.${key}`))) : 0;

/** Being given a name changes a wearer's id too, so not every change is another person.
 * @param {number} then @param {number} now */
const changedHands = (then, now) => now !== then && (now < 0 || then > 0);

/** A leaver's phone stays theirs, and so neither bids nor peeks, even if their hat plays on.
 * @param {WuermelnView} view @param {string} colour */
export function hasLeft(view, colour) {
  const me = myHat(view, colour);
  // A person's own key leaves the race with them.
  if (!me || view.me) return false;
  const now = view.teams[colour].wearers?.[me] ?? 0;
  return (
    !crew(view.worms[colour]).includes(me) || changedHands(Number(recall(`wearer.${key}`)), now)
  );
}

/** Whether this phone does the job that falls to a hat.
 * @param {WuermelnView} view @param {string} colour @param {number | null | undefined} number */
export const actsFor = (view, colour, number) => [0, number].includes(myHat(view, colour));

/** What the owner has to do now, as the end of a key in the catalogue.
 * @param {WuermelnView} view @param {string} colour */
export function duty(view, colour) {
  const [me, worm] = [myHat(view, colour), view.worms[colour]];
  const move = view.order.find((each) => each.worm === colour);
  if (!me || worm.withdrawn || hasLeft(view, colour)) return "";
  if (worm.holder === me && view.phase === "bidding") return "die";
  if (worm.holder === me && view.may.includes("choose")) return "choose";
  if (move?.posts?.includes(me)) return "posts";
  if (move?.moved && move.head === me) return "head";
  return move?.runners.includes(me) ? "run" : "";
}

/** @param {WuermelnView} view @param {string} colour */
export function buzzForDuty(view, colour) {
  const job = duty(view, colour);
  buzz(`${ownStep(view)}/${job}`, ["die", "choose", "posts"].includes(job));
}

/** @param {WuermelnView} view @param {string} colour @param {() => void} done */
export function whoAmI(view, colour, done) {
  const me = myHat(view, colour);
  /** @param {number} number @param {Shown} label */
  const choice = (number, label) => {
    const pick = () => {
      remember(`hat.${key}`, String(number));
      remember(`wearer.${key}`, String(view.teams[colour].wearers?.[number] ?? 0));
      done();
    };
    return html`<button aria-pressed=${number === me} @click=${pick}>${label}</button>`;
  };
  const hats = crew(view.worms[colour]).sort((a, b) => a - b);
  return html`<h2>${t("me.ask")}</h2>
    <p class="hint">${t("me.why")}</p>
    <div class="people">
      ${hats.map((number) =>
        choice(
          number,
          html`<span aria-hidden="true">${hat(number)}</span><span>${t("me.hat", { hat: number })}</span>
            <small class="name">${view.teams[colour].names[number]}</small>`,
        ),
      )}
      ${choice(0, t("me.shared"))}
    </div>`;
}
