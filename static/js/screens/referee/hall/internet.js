// Use the internet: the switch for the server's tunnel.
import { explain } from "../../../net/api.js";
import { live } from "../../../net/live.js";
import { sendOnce } from "../../../net/retry.js";
import { html, nothing } from "../../../ui/draw.js";
import { t } from "../../../ui/words.js";
import { query } from "../day/query.js";
import { ask, closeSheet } from "../frame/sheet.js";

const status = /** @type {ReturnType<typeof query<{state: string}>>} */ (query());

/** A refusal takes the place of the question, as it says what to install and has to be copied.
 * @param {boolean} on @param {string} [refusal] */
function confirm(on, refusal) {
  const name = on ? "tunnel.start" : "tunnel.stop";
  ask({ title: t(name), text: refusal ?? t(`${name}.text`), yes: t(name) }, () =>
    sendOnce("tunnel", JSON.stringify({ on })).then(closeSheet, (error) =>
      confirm(on, explain(error)),
    ),
  );
}

/** @param {Overview} day */
export function internetSwitch(day) {
  const state = !day.hosted && status("tunnel", undefined, live.beat?.day).answer?.state;
  const running = state === "on" || state === "connecting";
  if (!state || (day.online && !running)) return nothing;
  return html`${state === "connecting" ? html`<p role="status">${t("tunnel.connecting")}</p>` : nothing}
    ${state === "failed" ? html`<p class="problem" role="alert">${t("tunnel.failed")}</p>` : nothing}
    <div class="row"><button aria-haspopup="dialog" @click=${() => confirm(!running)}>${t(running ? "tunnel.stop" : "tunnel.start")}</button></div>`;
}
