// Who has come: names typed, pasted, uploaded or signed up from phones.

import { send } from "../../../net/commands.js";
import { keepTyped, typedList } from "../../../net/typed.js";
import { html, nothing, redraw } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { t } from "../../../ui/words.js";
import { cardsOnly, withPhones } from "../day/phones.js";
import { card, fileButton, toggle } from "../frame/controls.js";
import { go } from "../frame/place.js";
import { approvalCard } from "../hall/approval.js";
import { showCodes } from "../hall/codes.js";
import { Draft } from "../list/draft.js";
import { preview } from "../list/preview.js";
import { peopleList } from "../roster/check_in.js";

const LISTS = ".csv,.tsv,.txt,.xlsx,.ods";
const state = { draft: /** @type {Draft | undefined} */ (undefined) };

/** @param {string | File} list */
function read(list) {
  state.draft = new Draft(list);
  return state.draft.read();
}

/** @param {boolean} added */
function close(added) {
  if (added && typeof state.draft?.list === "string") keepTyped("");
  state.draft = undefined;
  redraw();
}

function entry() {
  const type = (/** @type {import("../frame/controls.js").Typed} */ { target }) => {
    keepTyped(target.value);
    redraw();
  };
  return html`<textarea autocomplete="off" rows="5" aria-label=${t("people.list")} placeholder=${t("people.example")} .value=${typedList()} @input=${type}></textarea>
    ${state.draft?.problem ? html`<p class="problem" role="alert">${state.draft.problem}</p>` : nothing}
    <div class="row">${fileButton(t("people.upload"), LISTS, read)}</div>`;
}

/** @param {View} view @param {Overview} day */
function signUp(view, day) {
  const open = day.settings.signup_open;
  /** @param {boolean} signup_open */
  const change = async (signup_open) => {
    await send("configure", { signup_open });
    if (!signup_open && view.screen === "signup") send("show", { screen: "race" });
  };
  const code = () =>
    showCodes((_, now) => [{ role: "signup", number: 1, key: now.signup, label: t("signup") }]);
  /** @param {boolean} on */
  const project = (on) => send("show", { screen: on ? "signup" : "race" });
  return html`${toggle(t("signup.open"), open, change)}
    ${
      open
        ? html`${toggle(t("signup.project"), view.screen === "signup", project)}
          <div class="row"><button @click=${code}>${icon("code")}${t("codes.show")}</button></div>`
        : nothing
    }`;
}

/** @param {View} view @param {Overview} day
 * @returns {Panel} */
export function people(view, day) {
  if (state.draft?.reading) return preview(state.draft, state.draft.reading, day, close);
  const n = day.people.length;
  return {
    body: html`<div class=${cardsOnly() ? "" : "columns"}>
        ${card(t("people.add"), entry(), t("people.add.hint"))}
        ${withPhones(card(t("signup"), signUp(view, day), t("signup.hint")))}
      </div>
      ${approvalCard(day)}
      ${n ? peopleList(day) : nothing}`,
    main: [
      typedList().trim()
        ? { label: t("people.read"), act: () => read(typedList()) }
        : { label: t(n ? "people.next" : "people.skip"), act: () => go("teams") },
    ],
  };
}
