// After the reveal: what this team has to do, then what the others do.

import { pending, send } from "../../../net/commands.js";
import { callList } from "../../../ui/calls.js";
import { html, nothing, scoped, set } from "../../../ui/draw.js";
import { paint, shape, word } from "../../../ui/identity.js";
import { mascot } from "../../../ui/mascot.js";
import { ownStep } from "../../../ui/step.js";
import { said, t } from "../../../ui/words.js";
import { face, failure, hat, lineNow, revealed } from "../parts.js";
import { swingControl } from "../swing.js";
import { actsFor, duty, myHat } from "./owner.js";

const hands = scoped(() => ({ number: 0, swinging: false }));

/** @param {WuermelnView} view */
function cards(view) {
  const row = revealed(view);
  return html`<ul class="hand">${Object.entries(row?.bids ?? {}).map(([colour, bid]) => {
    return html`<li class=${failure(row, colour) ? "failed" : ""} .style=${paint(colour)}>
      ${shape(colour)}<span class="unseen">${word(colour)}</span><b>${face(bid)}</b>
    </li>`;
  })}</ul>`;
}

/** @param {WuermelnView} view */
function choosing(view) {
  const hand = hands(ownStep(view));
  const { number } = hand;
  return html`<h2>${t("duty.choose")}</h2>
    <div class="faces" .style=${paint(view.lone_x ?? "")}>${view.free.map(
      (free) =>
        html`<button aria-label=${t("play_as", { number: free })} aria-pressed=${free === number} @click=${set(hand, { number: free })}><b>${free}</b></button>`,
    )}</div>
    <div class="latches">${
      view.free.includes(number)
        ? html`<button class="latch go" ?disabled=${pending} @click=${() => send("choose", { number })}>${t("lock", { face: number })}</button>`
        : html`<p class="latch empty">${t("pick_a_number")}</p>`
    }</div>`;
}

/** @param {WuermelnView} view */
function result(view) {
  const won = view.yours?.includes(view.winner ?? "");
  return html`<div class="wait result" .style=${paint(view.winner ?? "")}>
      ${mascot()}<h2>${said(view.calls[0].text)}</h2><p>${t(won ? "you_won" : "you_lost")}</p>
    </div>
    ${callList((view.honours ?? []).filter((honour) => honour.worms.some((worm) => view.yours?.includes(worm))).map((honour) => ({ ...honour, kind: "honour" })))}`;
}

/** @param {WuermelnView} view @param {string} colour */
function line(view, colour) {
  const me = myHat(view, colour);
  const hats = lineNow(view.worms[colour]);
  if (!hats.length || view.phase !== "moving") return nothing;
  return html`<div class="lineup"><small class="hint">${t("line_now")}</small>
    <ol>${hats.map((number) => html`<li class=${number === me ? "me" : ""}>${hat(number)}</li>`)}</ol></div>`;
}

/** @param {WuermelnView} view */
export function afterReveal(view) {
  if (view.winner) return result(view);
  const [hand, yours] = [hands(ownStep(view)), view.yours ?? []];
  const [colour] = yours;
  if (view.may.includes("choose") && actsFor(view, colour, view.worms[colour].holder)) {
    return html`${cards(view)}${choosing(view)}`;
  }
  const head = view.order.find((move) => move.worm === view.lone_x)?.head;
  const maySwing = view.may.includes("gate") && actsFor(view, colour, head);
  const back = set(hand, { swinging: false });
  if (maySwing && hand.swinging) {
    return html`${swingControl(view, async (swing) => (await send("gate", swing)) && back())}
      <button @click=${back}>${t("back")}</button>`;
  }
  const ours = view.calls.filter((call) => call.worms.some((worm) => yours.includes(worm)));
  const job = duty(view, colour);
  return html`${cards(view)}
    ${job && html`<h2 class="duty">${t(`duty.${job}`)}</h2>`}
    ${maySwing ? html`<button class="go" @click=${set(hand, { swinging: true })}>${t("swing")}</button>` : nothing}
    <div class="ours">${callList(ours)}</div>
    ${line(view, colour)}
    <div class="theirs">${callList(view.calls.filter((call) => !ours.includes(call)))}</div>`;
}
