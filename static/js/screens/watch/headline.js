// One headline at a time, large enough for the back of the hall.
import { codeOf, key } from "../../net/api.js";
import { callList } from "../../ui/calls.js";
import { afterDraw, html, nothing } from "../../ui/draw.js";
import { badge, paint } from "../../ui/identity.js";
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
export const invitation = ({ url, guessing }) =>
  url
    ? html`<figure class="invitation"><img loading="lazy" src=${codeOf(key, url)} alt=${t("follow.code")}><figcaption>${t(guessing ? "follow.guess" : "follow")}</figcaption></figure>`
    : nothing;

/** A view's calls for the headline: in a practice each with its guidance, and only the one that
 * the referee is at, once they step through them.
 * @param {View} view */
export function paced({ calls, guide, pointed }) {
  const guided = calls.map((call, index) => {
    const [{ en, de }, more] = [call.text, guide?.[index]];
    return more ? { ...call, text: { en: `${en} ${more.en}`, de: `${de} ${more.de}` } } : call;
  });
  if (pointed === undefined) return guided;
  // The head's order for the posts comes while the referee is still at them.
  return guided.slice(pointed, pointed + (calls[pointed + 1]?.kind === "swing" ? 2 : 1));
}

/** @typedef {{worms: string[], text: string, share: number}} Extra */

/** @param {Call[]} calls @param {Shown} [beside]
 * @param {{listed?: Call[], extras?: Extra[]}} [more] What a phone lists, if not the same calls,
 *   and headlines that follow the calls.
 * @returns {{kind: string, worms: string[], banner: Shown}} What it is about just now, and the banner. */
export function headline(calls, beside = nothing, { listed = calls, extras = [] } = {}) {
  const called = calls.flatMap(pieces);
  const texts = called.map((piece) => piece.text);
  if (texts.join() !== shown.texts.join()) {
    // What is new comes first, such as the order for the posts.
    const news = texts.findIndex((text) => !shown.texts.includes(text));
    shown = { texts, first: Math.max(0, news) };
  }
  const all = [
    ...called.map(({ call, text }) => ({ ...call, text, share: 0 })),
    ...extras.map((extra) => ({ ...extra, kind: "guess" })),
  ];
  const now = all[(shown.first + pace(shown, all.length, MS_EACH)) % all.length];
  const { kind, worms, text, share } = now;
  const badges = worms.length ? html`<span class="badges">${worms.map(badge)}</span>` : nothing;
  const banner = html`<div class="banner">
    <div class="headline is-${kind} of-${worms.length}" .style="${paint(worms.length === 1 ? worms[0] : undefined)}--share:${share}%">
      ${badges}<div class="fitted"><p class="fit">${text}</p></div>
    </div>
    ${beside}
    <div class="all-calls">${callList(listed)}</div>
  </div>`;
  return { kind, worms: kind === "guess" ? [] : worms, banner };
}
