// Six faces, a lock, and a peek.
import { Refusal } from "../../../net/api.js";
import { submit } from "../../../net/commands.js";
import { callList } from "../../../ui/calls.js";
import { html, nothing, redraw, redrawIn, scoped, set } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { badge, paint, shape, word } from "../../../ui/identity.js";
import { tell } from "../../../ui/notice.js";
import { t } from "../../../ui/words.js";
import { FACES, face, running, wearer, whyNot } from "../parts.js";
import { actsFor, myHat } from "./owner.js";

const PEEK_MS = 1500;
const hands = scoped(() => ({ worm: "", picked: "", sending: false, unsent: false, peekUntil: 0 }));
/** @typedef {ReturnType<typeof hands>} Hand */

/** @param {RaceView} view @param {string} colour @param {Hand} hand */
async function lock(view, colour, hand) {
  set(hand, { sending: true, unsent: false })();
  try {
    await submit("bid", { worm: colour, face: hand.picked, hat: myHat(view, colour) || undefined });
    Object.assign(hand, { picked: "", worm: "", peekUntil: 0 });
  } catch (error) {
    if (error instanceof Refusal) tell(error.message);
    else hand.unsent = true;
  }
  set(hand, { sending: false })();
}

/** @param {RaceView} view @param {string} colour @param {Hand} hand */
function faces(view, colour, hand) {
  return html`<div class="faces" .style=${paint(colour)}>${FACES.map((card) => {
    const why = whyNot(view, colour, card);
    return html`<div><button aria-label=${t("bid", { face: card })} aria-pressed=${hand.picked === card}
      aria-describedby=${why ? `why-${card}` : nothing} ?disabled=${Boolean(why) || hand.sending}
      @click=${set(hand, { picked: card, worm: colour, unsent: false })}>
      <b>${card}</b>
    </button>${why && html`<small id="why-${card}">${t(`why.${why}`)}</small>`}</div>`;
  })}</div>`;
}

/** @param {RaceView} view @param {string} colour @param {Hand} hand */
function latch(view, colour, hand) {
  const { bid } = view.worms[colour];
  const peeking = hand.peekUntil - performance.now();
  if (peeking > 0) redrawIn(peeking);
  // A bid whose answer was lost did arrive if the server's view holds it.
  if (hand.unsent && hand.picked === bid) Object.assign(hand, { unsent: false, picked: "" });
  if (hand.picked && !whyNot(view, colour, hand.picked)) {
    const label = hand.sending ? t("sending") : t("lock", { face: hand.picked });
    return html`${hand.unsent ? html`<p class="unsent" role="alert">${t("not_sent")}</p>` : nothing}
      <button class="latch go" ?disabled=${hand.sending} @click=${() => lock(view, colour, hand)}>${label}</button>`;
  }
  if (!bid) return html`<p class="latch empty">${t("pick_a_face")}</p>`;
  const peek = () => {
    hand.peekUntil = performance.now() + PEEK_MS;
    redraw();
  };
  return html`<div class="latch locked">
    <span class="cover" aria-live="polite">${peeking > 0 ? face(bid) : icon("lock")}</span>
    <b role="status">${t("locked")}</b>
    <button @click=${peek}>${icon("eye")}${t("peek")}</button>
  </div>`;
}

/** @param {RaceView} view */
const readiness = (view) =>
  html`<ul class="readiness">${running(view).map((colour) => {
    const { ready } = view.worms[colour];
    const text = `${word(colour)}: ${t(ready ? "ready" : "thinking")}`;
    return html`<li class=${ready ? "ready" : ""}>${badge(colour)}${ready ? icon("check") : nothing}<span class="unseen">${text}</span></li>`;
  })}</ul>`;

/** @param {string} heading @param {string} [more] */
const waiting = (heading, more) => html`<div class="wait"><h2>${heading}</h2><p>${more}</p></div>`;

/** @param {RaceView} view @param {string} colour @param {Hand} hand */
function task(view, colour, hand) {
  const { holder, withdrawn, closed, card, ready, bid } = view.worms[colour];
  if (withdrawn) return waiting(t("withdrawn"));
  if (card) return waiting(t("card_taken"), t("phones_closed"));
  if (closed && !bid) return waiting(t("use_card"), t("phones_closed"));
  if (closed)
    return html`${waiting(t("phones_closed"))}${latch(view, colour, Object.assign(hand, { picked: "" }))}`;
  if (!view.may.includes("bid")) return waiting(t("dice_first"));
  const who = holder ? t("has_die", { who: wearer(view, colour, holder) }) : "";
  if (!actsFor(view, colour, holder))
    return waiting(who, t(ready ? "team_locked" : "team_thinking"));
  const heading = myHat(view, colour)
    ? t("duty.die")
    : who || t("your_bid", { worm: word(colour) });
  return html`<h2 class="holder">${icon("die")}<span>${heading}</span></h2>
    ${faces(view, colour, hand)}${latch(view, colour, hand)}`;
}

/** @param {RaceView} view */
export function bidding(view) {
  const [hand, yours] = [hands(view.step), view.yours ?? []];
  const open = yours.find((worm) => !view.worms[worm].ready && !view.worms[worm].withdrawn);
  const colour = hand.worm || open || yours[yours.length - 1];
  const worms = yours.map(
    (worm) => html`<button aria-pressed=${worm === colour} ?disabled=${hand.sending}
      @click=${set(hand, { worm, picked: "", peekUntil: 0, unsent: false })}>
      ${shape(worm)}${word(worm)}${view.worms[worm].ready ? icon("check") : nothing}
    </button>`,
  );
  return html`${readiness(view)}
    ${yours.length > 1 ? html`<div class="pair">${worms}</div>` : nothing}
    ${callList(view.calls.filter((call) => call.kind === "swap" && call.worms[0] === colour))}
    ${task(view, colour, hand)}`;
}
