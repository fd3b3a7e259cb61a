// Before the start: the address, the devices, the sound and a practice turn.

import { repeat } from "lit-html/directives/repeat.js";
import { send } from "../../../net/commands.js";
import { live } from "../../../net/live.js";
import { standbyCard } from "../../../standby/tablet.js";
import { html, nothing } from "../../../ui/draw.js";
import { inPocket } from "../../../ui/edition.js";
import { icon } from "../../../ui/icons.js";
import { tag } from "../../../ui/identity.js";
import { soundButtons, voiceChoice } from "../../../ui/voice.js";
import { t } from "../../../ui/words.js";
import { isPractice } from "../day/overview.js";
import { cardsOnly } from "../day/phones.js";
import { hasBegun, nextFixture, nextOfDay } from "../day/upcoming.js";
import { card, choice } from "../frame/controls.js";
import { go, toRace } from "../frame/place.js";
import { connected, holderOf, showCodes } from "../hall/codes.js";
import { everyone } from "../hall/everyone.js";
import { internetSwitch } from "../hall/internet.js";
import { lessonButton } from "../hall/lesson.js";
import { pairingButton } from "../hall/pairing.js";
import { projectorWindow } from "../hall/projector.js";

/** Shown on every page until the referee has seen it.
 * @param {Overview} day */
export function staleAddress({ settings: { stale_url, url } }) {
  if (!stale_url) return nothing;
  return html`<aside class="warning" role="alert"><p>${t("address.stale", { old: stale_url, url })}</p>
    <button @click=${() => send("configure", { stale_url: "" })}>${t("understood")}</button></aside>`;
}

/** The likely causes stay folded away, as a laptop is also alone before anyone has scanned. */
function alone() {
  if (!live.beat?.alone) return nothing;
  const causes = ["network", "isolated", "windows", "firewall"];
  return html`<p class="problem">${t("check.alone")}</p>
    <details class="alone"><summary>${t("check.alone.ask")}</summary>
      <ul>${causes.map((cause) => html`<li>${t(`check.alone.${cause}`)}</li>`)}</ul>
    </details>`;
}

/** @param {Overview} day */
function address({ settings: { url }, addresses, online, hosted }) {
  if (online || hosted) return html`<p class="address">${url}</p>`;
  const { hostname } = new URL(url);
  const options = addresses.map(
    (each) =>
      /** @type {[string, string]} */ ([each.address, `${each.address} (${each.interface})`]),
  );
  return html`<p class="address">${url}</p>
    ${/^(127\.|localhost$|\[::1\])/.test(hostname) ? html`<p class="problem">${t("address.loopback")}</p>` : alone()}
    ${options.length > 1 ? choice(t("address.pick"), options, hostname, (picked) => send("configure", { address: picked })) : nothing}`;
}

/** @param {View} view @param {Overview} day */
const roll = (view, day) =>
  html`<ul class="roll">${repeat(
    everyone(view, day),
    holderOf,
    (each) => html`<li>
      <b>${each.worm ? tag(each.worm, each.label) : each.label}</b>${connected(each)}
      <button aria-label=${t("codes.picture", { who: each.label })}
        @click=${() => showCodes((now, today) => everyone(now, today).filter((other) => holderOf(other) === holderOf(each)))}>${icon("code")}</button>
    </li>`,
  )}</ul>
  <div class="row">${pairingButton()}</div>`;

/** @param {View} view @param {Overview} day
 * @returns {Panel} */
export function check(view, day) {
  const practising = isPractice(view);
  const practise = () => (practising ? go("race") : toRace("practise"));
  const practice = { label: t("practice.start"), act: practise };
  const [main, other] = hasBegun(day)
    ? [nextOfDay(view, day), practice]
    : [practice, nextFixture(day)];
  return {
    body: html`<div class="columns">
      ${inPocket ? card(t("projector"), html`<div class="row">${projectorWindow(day, 1)}</div>`, t("projector.open.hint")) : card(t("check.devices"), roll(view, day))}
      <div class="stack">
        ${card(t("practice"), html`<div class="row">${lessonButton()}</div>`, t("practice.hint"))}
        ${cardsOnly() ? nothing : card(t("address"), [address(day), internetSwitch(day)], t(day.online ? "address.hint.online" : "address.hint"))}
        ${standbyCard(day)}
        ${card(t("sound"), html`<div class="row">${soundButtons(view)}${voiceChoice()}</div>`, t("check.sound"))}
      </div>
    </div>`,
    beside: other && html`<button @click=${other.act}>${other.label}</button>`,
    main: [main],
  };
}
