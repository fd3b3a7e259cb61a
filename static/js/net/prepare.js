// Tells the server that a list, a preview or an export is likely to be asked for soon.
import { request } from "./api.js";

const AGAIN_MS = 60_000;
let askedAt = -Infinity;

export function prepareWorker() {
  if (performance.now() - askedAt < AGAIN_MS) return;
  askedAt = performance.now();
  // Without it the first job only takes longer.
  request("prepare", "").catch(() => {});
}
