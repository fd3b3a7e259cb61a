// One headline at a time, large enough for the back of the hall.
import { codeOf, key } from "../../net/api.js";
import { callList, callPaint } from "../../ui/calls.js";
import { afterDraw, html, nothing } from "../../ui/draw.js";
import { badge } from "../../ui/identity.js";
import { said, t } from "../../ui/words.js";
import { pacer } from "./pacing.js";

const MS_EACH = 2600;
// About what two lines hold beside the teams' shapes: 46 letters at 4:3.
const mostLetters = () => 35 * Math.min(16 / 9, innerWidth / innerHeight);
const pace = pacer();
let shown = { texts: /** @type {string[]} */ ([]), first: 0 };

/** A call in pieces of whole sentences.
 * @param {Call} call */
function pieces(call) {
  /** @type {string[]} */
  const texts = [];
  for (const sentence of said(call.text).match(/\S.*?(?:[.!?](?=\s)|$)/g) ?? []) {
    const last = texts[texts.length - 1];
    if (last && last.length + sentence.length < mostLetters())
      texts[texts.length - 1] += ` ${sentence}`;
    else texts.push(sentence);
  }
  return texts.map((text) => ({ call, text }));
}

/** Shrinks whatever is marked `.fit` until it is inside its parent. */
export function fitText() {
  afterDraw(() => {
    for (const text of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fit"))) {
      const box = /** @type {HTMLElement} */ (text.parentElement);
      for (let percent = 100; percent >= 30; percent -= 5) {
        text.style.fontSize = `${percent}%`;
        if (text.offsetHeight <= box.clientHeight && text.scrollWidth <= text.clientWidth) break;
      }
    }
  });
}

/** The spectators' own code, which is the key of this very page.
 * @param {View} view */
export const invitation = (view) =>
  html`<figure class="invitation"><img src=${codeOf(key, view.url)} alt=${t("follow.code")}><figcaption>${t("follow")}</figcaption></figure>`;

/** @param {Call[]} calls @param {Shown} [aside]
 * @returns {{worms: string[], banner: Shown}} The teams it is about just now, and the banner. */
export function headline(calls, aside = nothing) {
  const all = calls.flatMap(pieces);
  const texts = all.map((piece) => piece.text);
  if (texts.join() !== shown.texts.join()) {
    // What is new comes first, such as the order for the posts.
    const news = texts.findIndex((text) => !shown.texts.includes(text));
    shown = { texts, first: Math.max(0, news) };
  }
  const { call, text } = all[(shown.first + pace(shown, all.length, MS_EACH)) % all.length];
  const badges = call.worms.length
    ? html`<span class="badges">${call.worms.map(badge)}</span>`
    : nothing;
  const banner = html`<div class="banner">
    <div class="headline is-${call.kind} of-${call.worms.length}" .style=${callPaint(call)}>
      ${badges}<div class="fitted"><p class="fit">${text}</p></div>
    </div>
    ${aside}
    <div class="all-calls">${callList(calls)}</div>
  </div>`;
  return { worms: call.worms, banner };
}
