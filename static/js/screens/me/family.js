// Several people on one phone. One is in front, and whoever has something to do comes forward.
import { duty } from "../../games/wuermeln/phone/owner.js";
import { key, useKey } from "../../net/api.js";
import { reloadWhenReachable } from "../../net/assets.js";
import { pending } from "../../net/commands.js";
import { live } from "../../net/live.js";
import { socket } from "../../net/socket.js";
import { afterDraw, html, nothing, redraw, redrawIn } from "../../ui/draw.js";
import { icon } from "../../ui/icons.js";
import { paint, shape } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { forgetKey, keepKey, keptKeys } from "./keys.js";

// Long enough to read "Locked in" before the next person takes over.
const LINGER_MS = 1200;
const RETRY_MS = 3000;

/** Those behind the person in front.
 * @type {Map<string, {view?: View, ended?: boolean, close?: () => void}>} */
const others = new Map();
/** Occasions that have brought someone forward, or that the user has turned away from. */
const seen = new Set();
let [reconnect, busy, freeAt] = [() => {}, false, 0];

/** The connection of the person in front.
 * @param {Listener} listener @param {boolean} updates */
export function transport(listener, updates) {
  // Told of a refusal after the key has changed, the page connects with the new one at once.
  reconnect = listener.refused;
  return socket(listener, updates);
}
transport.slowToOpen = true;

/** @param {string} own @param {View} [view] */
async function follow(own, view) {
  /** @type {NonNullable<ReturnType<typeof others.get>>} */
  const other = { view };
  others.set(own, other);
  const library = await import("../../net/socket_io.js").catch(reloadWhenReachable);
  if (!library || others.get(own) !== other) return;
  const line = library.io({
    auth: { key: own },
    forceNew: true,
    reconnection: false,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
  });
  let timer = 0;
  const retry = () => {
    timer = setTimeout(() => line.connect(), RETRY_MS * Math.random());
  };
  other.close = () => {
    clearTimeout(timer);
    line.off().disconnect();
  };
  line.on("view", (latest) => {
    other.view = latest;
    redraw();
  });
  line.on("disconnect", retry);
  line.on("connect_error", (/** @type {Error & {data?: {error: string}}} */ { data }) => {
    if (data?.error !== "unknown_key") return retry();
    other.ended = true;
    forgetKey(own);
    redraw();
  });
}

/** @param {string} own */
function bringForward(own) {
  const { view, ended, close } = others.get(own) ?? {};
  close?.();
  others.delete(own);
  if (live.view?.me && !live.refused && keptKeys().includes(key)) follow(key, live.view);
  useKey(own);
  reconnect();
  // Counted as a push, so that a late answer about the last person is not taken for this one's.
  Object.assign(live, { view, refused: Boolean(ended), pushes: live.pushes + 1 });
  redraw();
}

/** What someone needs the phone for now, or "".
 * @param {View | undefined} any */
function task(any) {
  if (any?.game !== "wuermeln" || any.notice || any.winner) return "";
  const view = /** @type {WuermelnView} */ (any);
  const [colour] = view.yours ?? [];
  if (view.may.includes("bid")) return view.worms[colour].ready ? "" : "bid";
  if (view.may.includes("choose")) return "choose";
  return view.may.includes("gate") || duty(view, colour) === "posts" ? "posts" : "";
}

/** @param {string} own */
function occasion(own) {
  const { view, ended } = others.get(own) ?? {};
  if (ended) return "";
  if (task(view)) return `${own}/${view?.step}/${task(view)}`;
  // Someone whose race is next, or has begun, matters more than someone who only waits.
  const due = view?.agenda
    ? view.agenda.status === "ready" && view.agenda.race?.fixture
    : view?.race;
  const front = live.view;
  const idle = front?.agenda ? front.agenda.status !== "ready" || !view?.agenda : !front?.race;
  return due && idle ? `${own}/${view?.agenda ? "ready" : "racing"}/${due}` : "";
}

/** Call it with each drawing. */
export function keepUp() {
  if (live.refused) forgetKey(key);
  else if (live.view?.me && !seen.has(key)) keepKey(key);
  if (live.view?.me) seen.add(key);
  for (const own of keptKeys()) if (own !== key && !others.has(own)) follow(own);

  const wasBusy = busy;
  // A command that is repeated must go out under the key that it was first sent with.
  busy = pending > 0 || (!live.refused && Boolean(task(live.view)));
  if (wasBusy && !busy) freeAt = performance.now() + LINGER_MS;
  const waiting = [...others.keys()].filter((own) => occasion(own) && !seen.has(occasion(own)));
  if (busy || !waiting.length) return;
  if (performance.now() < freeAt) return redrawIn(freeAt - performance.now());
  const next = waiting.find((own) => task(others.get(own)?.view)) ?? waiting[0];
  afterDraw(() => bringForward(next));
}

/** @param {string} own */
function pick(own) {
  if (own === key || pending) return;
  const free = !task(others.get(own)?.view);
  bringForward(own);
  [busy, freeAt] = [false, 0];
  if (free) for (const each of others.keys()) seen.add(occasion(each));
}

/** Takes the person in front off this phone. */
export function leave() {
  forgetKey(key);
  const next = keptKeys().pop();
  if (next) bringForward(next);
}

export const hasOthers = () => [...others.values()].some(({ view, ended }) => view && !ended);

/** A button for each, in an order that stays. */
export function family() {
  const everyone = [...new Set([...keptKeys(), key, ...others.keys()])].flatMap((own) => {
    const view = own === key ? live.view : others.get(own)?.view;
    return view?.me ? [{ own, view, me: view.me }] : [];
  });
  if (everyone.every(({ own }) => own === key)) return nothing;
  return html`<nav class="family" aria-label=${t("own.family")}>${everyone.map(
    ({ own, view, me }) =>
      html`<button .style=${paint(me.colour ?? "")} aria-current=${own === key} @click=${() => pick(own)}>
        ${me.colour ? shape(me.colour) : nothing}<span class="name">${me.called}</span>
        ${task(view) ? html`${icon("die")}<span class="unseen">${t("own.wanted")}</span>` : nothing}
      </button>`,
  )}</nav>`;
}

// A ticket that is scanned opens in another tab.
addEventListener("storage", redraw);
