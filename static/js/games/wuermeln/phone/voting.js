// The vote to replace the setter. The team's phone asks who is voting.

import { send } from "../../../net/commands.js";
import { html, nothing, scoped, set } from "../../../ui/draw.js";
import { ownStep } from "../../../ui/step.js";
import { t } from "../../../ui/words.js";
import { hat, votesFor, wearer } from "../parts.js";
import { myHat } from "./owner.js";

const ballots = scoped(() => ({ voter: 0 }));

/** @param {WuermelnView} view @param {string} colour */
export function voting(view, colour) {
  const [worm, me, ballot] = [view.worms[colour], myHat(view, colour), ballots(ownStep(view))];
  const voter = me || (worm.line.includes(ballot.voter) ? ballot.voter : 0);
  const [setter, need] = [worm.setter ?? 0, worm.majority ?? 0];
  const closed = !view.may.includes("vote")
    ? "vote.closed"
    : me === setter
      ? "vote.not_setter"
      : "";
  /** @param {number} number */
  const pick = async (number) => {
    if (!voter) set(ballot, { voter: number })();
    else if (await send("vote", { worm: colour, voter, nominee: number }))
      set(ballot, { voter: 0 })();
  };
  const heading = closed || (voter ? "vote.for_whom" : "vote.who");
  return html`<h2>${t(heading, { hat: voter })}</h2>
    <p class="hint">${t("vote.rule", { who: wearer(view, colour, setter), n: need })}</p>
    <div class="people">${worm.line.map((number) => {
      const votes = votesFor(worm, number);
      return html`<button ?disabled=${closed} aria-pressed=${worm.votes?.[voter] === number} @click=${() => pick(number)}>
        <span aria-hidden="true">${hat(number)}</span><span class="name">${wearer(view, colour, number)}</span>
        ${votes ? html`<span class="tally">${t("vote.tally", { votes, need })}</span>` : nothing}
      </button>`;
    })}</div>`;
}
