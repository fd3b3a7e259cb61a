// The sign-up form that people open from a QR code.
import { explain } from "../../net/api.js";
import { pending, send } from "../../net/commands.js";
import { fetchJson } from "../../net/retry.js";
import { html, mount, redraw, set } from "../../ui/draw.js";
import { mascot } from "../../ui/mascot.js";
import { notice } from "../../ui/notice.js";
import { guardTaps } from "../../ui/taps.js";
import { languageButton, loadWords, t } from "../../ui/words.js";

const state = { asking: true, open: false, problem: "", added: "" };

/** @param {SubmitEvent & {target: HTMLFormElement}} event */
async function signUp(event) {
  event.preventDefault();
  const form = new FormData(event.target);
  const fields = { ...Object.fromEntries(form), child: form.has("child") };
  if (await send("sign_up", fields)) state.added = String(form.get("name"));
  redraw();
}

function content() {
  if (state.added) {
    return html`<h1 role="status">${t("join.done", { name: state.added })}</h1>
      <p>${t("join.next")}</p>
      <button @click=${set(state, { added: "" })}>${t("join.another")}</button>`;
  }
  if (state.asking) return html`<h1>${t("connecting")}</h1>`;
  if (!state.open) return html`<h1>${state.problem || t("join.closed")}</h1>`;
  return html`<h1>${t("join")}</h1>
    <form class="stack" @submit=${signUp}>
      <label class="field">${t("join.name")}<input name="name" required maxlength="100" autocomplete="given-name"></label>
      <label class="field">${t("join.height")}<input name="height" maxlength="20" placeholder=${t("join.height.example")}></label>
      <label class="field">${t("join.group")}<input name="group" maxlength="100" autocomplete="off"></label>
      <label class="tick"><input type="checkbox" name="child">${t("join.child")}</label>
      <button class="go" ?disabled=${pending}>${t("join.send")}</button>
      <p class="hint">${t("join.privacy")}</p>
    </form>`;
}

await loadWords("common", "join");
guardTaps();
mount(
  () =>
    html`<main class="placard signing">${mascot()}${content()}${languageButton()}</main>${notice()}`,
);
try {
  state.open = Boolean((await fetchJson("view")).open);
} catch (error) {
  state.problem = explain(error);
}
state.asking = false;
redraw();
