// One dialog at a time over the page, drawn from the latest view like everything else.
import { send } from "../../../net/commands.js";
import { live } from "../../../net/live.js";
import { afterDraw, html, nothing, redraw } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { notice, tell } from "../../../ui/notice.js";
import { t } from "../../../ui/words.js";

/** @typedef {{title: Shown, body: Shown, style?: string, wide?: boolean}} Sheet */
/** @typedef {"step" | "race" | "role"} Scope */

/** @type {{content: (view: any) => Sheet | undefined, scope: Scope, openedAt: unknown, sending?: boolean, closed?: () => void} | undefined} */
let current;
let stale = false;

/** It closes by itself when `scope` changes in the view, so that it never acts on a later turn.
 * @template {View} V
 * @param {(view: V) => Sheet | undefined} content Gives nothing once its subject is gone.
 * @param {Scope} [scope] */
export function openSheet(content, scope = "role") {
  // Drawn empty first, so that no field keeps what was typed into the sheet before.
  stale = current !== undefined;
  current?.closed?.();
  current = { content, scope, openedAt: live.view?.[scope] };
  tell("");
}

function drop() {
  current?.closed?.();
  current = undefined;
}

export function closeSheet() {
  drop();
  redraw();
}

/** Sends the sheet's command, once however often it is tapped, and closes when that is on disk.
 * @param {string} type @param {object} [fields] */
export async function finish(type, fields) {
  const opened = current;
  if (!opened || opened.sending) return false;
  opened.sending = true;
  const done = await send(type, fields);
  opened.sending = false;
  if (done && current === opened) closeSheet();
  return done;
}

/** Asks before something that one stray tap must not do.
 * @param {{title: string, text: string, yes: string, no?: string, style?: string}} question
 * @param {() => unknown} act
 * @param {Scope} [scope] */
export function ask({ title, text, yes, no = t("cancel"), style }, act, scope) {
  const body = html`<p>${text}</p>
    <div class="pair">
      <button @click=${closeSheet}>${no}</button>
      <button class="go" @click=${act}>${yes}</button>
    </div>`;
  openSheet(() => ({ title, body, style }), scope);
}

/** Asks in the middle of a command, in place of any sheet that sent it. Gives the answer.
 * @param {Parameters<typeof ask>[0]} question
 * @returns {Promise<boolean>} */
export function askAside(question) {
  return new Promise((answer) => {
    ask(question, () => {
      answer(true);
      closeSheet();
    });
    if (current) current.closed = () => answer(false);
  });
}

/** @param {View} view */
export function sheet(view) {
  if (current && view[current.scope] !== current.openedAt) drop();
  const shown = stale ? undefined : current?.content(view);
  if (!stale && !shown) drop();
  afterDraw(() => {
    const dialog = document.querySelector("dialog");
    if (stale) redraw();
    stale = false;
    if (dialog?.open && !current) dialog.close();
    if (dialog && !dialog.open && current) dialog.showModal();
  });
  return html`<dialog class=${shown?.wide ? "wide" : ""} .style=${shown?.style ?? ""} aria-labelledby="sheet" @cancel=${closeSheet}>
    <header>
      <h2 id="sheet">${shown?.title}</h2>
      <button aria-label=${t("close")} @click=${closeSheet}>${icon("close")}</button>
    </header>
    ${shown ? html`<div class="stack">${shown.body}</div>${notice()}` : nothing}
  </dialog>`;
}
