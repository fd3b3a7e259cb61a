import { eventNow } from "../net/live.js";
import { html, nothing, redrawIn } from "./draw.js";
import { t } from "./words.js";

/** The seconds left to bid, by the event's clock. Nothing happens at zero.
 * @param {View} view */
export function countdown({ deadline }) {
  if (!deadline) return nothing;
  const ms = deadline - eventNow();
  if (ms > 0) redrawIn(ms % 1000 || 1000);
  const text = ms > 0 ? t("seconds", { n: Math.ceil(ms / 1000) }) : t("time_up");
  return html`<span class="countdown ${ms < 5000 ? "urgent" : ""}" role="timer">${text}</span>`;
}
