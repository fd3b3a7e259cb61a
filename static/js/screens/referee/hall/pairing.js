// Connect a screen: the referee types the digits that it shows, and picks what it is.
import { html, nothing, redraw } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { paint, shape } from "../../../ui/identity.js";
import { tell } from "../../../ui/notice.js";
import { t } from "../../../ui/words.js";
import { openDaySheet } from "../day/overview.js";
import { finish } from "../frame/sheet.js";
import { connected } from "./codes.js";
import { everyone } from "./everyone.js";

const DIGITS = 4;

function openPairing() {
  let digits = "";
  const typed = (/** @type {import("../frame/controls.js").Typed} */ { target }) => {
    digits = target.value = target.value.replace(/\D/g, "").slice(0, DIGITS);
    // Puts a tablet's keyboard away, which would cover the choices.
    if (digits.length === DIGITS) target.blur();
    tell("");
    redraw();
  };
  /** @param {Invitation} invitation */
  const offer = (invitation) => {
    const { role, number, worm, label } = invitation;
    return html`<button .style=${paint(worm)} ?disabled=${digits.length < DIGITS} @click=${() => finish("pair", { digits, role, number })}>
      <span>${worm ? shape(worm) : nothing} ${label}</span>${connected(invitation)}
    </button>`;
  };
  openDaySheet((day, view) => ({
    title: t("pairing.connect"),
    wide: true,
    body: html`<p>${t("pairing.open")}</p>
      <p class="address">${day.settings.url}/</p>
      <label class="field">${t("pairing.digits")}<input class="digits" inputmode="numeric" autocomplete="off" autofocus @input=${typed}></label>
      <fieldset><legend>${t("pairing.becomes")}</legend><div class="invitations becomes">${everyone(view, day).map(offer)}</div></fieldset>`,
  }));
}

export const pairingButton = () =>
  html`<button aria-haspopup="dialog" @click=${openPairing}>${icon("screen")}${t("pairing.connect")}</button>`;
