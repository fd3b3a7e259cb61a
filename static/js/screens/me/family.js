// Several people on one phone. One is in front, and whoever needs it more comes forward.
import { key, useKey } from "../../net/api.js";
import { pending } from "../../net/commands.js";
import { live, subscribe } from "../../net/live.js";
import { afterDraw, html, nothing, redraw, redrawIn } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { paint, shape } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { follow } from "./follow.js";
import { forgetKey, keepKey, keptKeys } from "./keys.js";
import { DIE, NONE, need, POSTS } from "./needs.js";

// Long enough to read "Locked in" before the next person takes over.
const LINGER_MS = 1200;

/** @typedef {{view?: View, ended?: boolean, close?: () => void, declined?: string}} Member */
/** By key, in the order of their buttons. `declined` is an occasion that the user turned from.
 * @type {Map<string, Member>} */
const members = new Map();
let [reconnect, kept, hadDie, freeAt] = [() => {}, "", false, 0];

/** The connection of the person in front.
 * @param {Listener} listener @param {boolean} updates */
export function subscribeInFront(listener, updates) {
  // Told of a refusal after the key has changed, the page connects with the new one at once.
  reconnect = listener.refused;
  return subscribe(listener, updates);
}

/** @param {string} own @param {Member} member */
function watch(own, member) {
  const seen = (/** @type {View} */ view) => {
    // A link that has just been opened shows its own person, unless another has something to do.
    if (!member.view && need(view).level < POSTS) member.declined = need(view).occasion;
    Object.assign(member, { view, ended: false });
    redraw();
  };
  member.close = follow(own, seen, () => {
    member.ended = true;
    forgetKey(own);
    redraw();
  });
}

/** @param {string} own */
function bringForward(own) {
  const member = members.get(own) ?? {};
  member.close?.();
  member.close = undefined;
  useKey(own);
  reconnect();
  // Counted as a push, so that a late answer about the last person is not taken for this one's.
  Object.assign(live, { view: member.view, refused: !!member.ended, pushes: live.pushes + 1 });
  [hadDie, freeAt] = [false, 0];
  redraw();
}

/** @param {Member} member */
const level = ({ view, ended }) => (ended ? NONE : need(view).level);

/** Call it with each drawing. */
export function keepUp() {
  if (live.refused) forgetKey(key);
  else if (live.view?.me && kept !== key) keepKey(key);
  kept = live.view?.me && !live.refused ? key : "";
  for (const own of [...keptKeys(), key]) if (!members.has(own)) members.set(own, {});
  const front = Object.assign(members.get(key) ?? {}, { view: live.view, ended: live.refused });
  const others = [...members].filter(([own, { ended }]) => own !== key && !ended);
  for (const [own, member] of others) if (!member.close) watch(own, member);

  if (hadDie && level(front) < DIE) freeAt = performance.now() + LINGER_MS;
  hadDie = level(front) === DIE;
  const [next] = others
    .filter(([, each]) => level(each) > level(front) && need(each.view).occasion !== each.declined)
    // That a link has ended is shown until someone else has something to do.
    .filter(([, each]) => !front.ended || level(each) >= POSTS)
    .sort(([, a], [, b]) => level(b) - level(a));
  // A command that is repeated must go out under the key that it was first sent with.
  if (!next || pending) return;
  if (performance.now() < freeAt) redrawIn(freeAt - performance.now());
  else afterDraw(() => bringForward(next[0]));
}

/** Whoever is picked stays in front. If they are picked to bid, they stay until they have.
 * @param {string} own @param {Member} picked */
function pick(own, picked) {
  if (own === key || pending) return;
  for (const member of members.values()) {
    member.declined = member === picked || level(picked) === DIE ? "" : need(member.view).occasion;
  }
  bringForward(own);
}

const present = () => [...members].filter(([own, each]) => own !== key && each.view && !each.ended);

export const hasOthers = () => present().length > 0;

/** Takes the person in front off this phone. */
export function leave() {
  const [[next]] = present();
  forgetKey(key);
  members.delete(key);
  bringForward(next);
}

/** A button for each. One whose link has ended leads to the explanation. */
export function family() {
  const known = [...members].flatMap(([own, member]) =>
    member.view?.me ? { own, member, ...member.view.me } : [],
  );
  if (known.every(({ own }) => own === key)) return nothing;
  return html`<nav class="family" aria-label=${t("own.family")}>${known.map(
    ({ own, member, called, colour }) => {
      const worn = (!member.ended && colour) || "";
      return html`<button .style=${paint(worn)} aria-current=${own === key} @click=${() => pick(own, member)}>
      ${worn ? shape(worn) : nothing}${member.ended ? icon("close") : nothing}<span class="name">${called}</span>
      ${level(member) >= POSTS ? html`${icon(level(member) === DIE ? "die" : "flag")}<span class="unseen">${t("own.wanted")}</span>` : nothing}
    </button>`;
    },
  )}</nav>`;
}

// A ticket that is scanned opens in another tab.
addEventListener("storage", redraw);
