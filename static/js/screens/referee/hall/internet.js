// Use the internet: the switch for the server's tunnel.
import { explain } from "../../../net/api.js";
import { live } from "../../../net/live.js";
import { sendOnce } from "../../../net/retry.js";
import { html, nothing } from "../../../ui/draw.js";
import { tell } from "../../../ui/notice.js";
import { t } from "../../../ui/words.js";
import { query } from "../day/query.js";
import { ask, closeSheet } from "../frame/sheet.js";

const status = /** @type {ReturnType<typeof query<{state: string}>>} */ (query());

/** @param {boolean} on */
function confirm(on) {
  const name = on ? "tunnel.start" : "tunnel.stop";
  ask({ title: t(name), text: t(`${name}.text`), yes: t(name) }, () =>
    sendOnce("tunnel", JSON.stringify({ on })).then(closeSheet, (error) => tell(explain(error))),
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
