// Picking who takes a hat, so that a name that is already listed makes no second person unasked.
import { send } from "../../../net/commands.js";
import { html, nothing, redraw } from "../../../ui/draw.js";
import { paint } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { longestName, openDaySheet, shownTeam, today } from "../day/overview.js";
import { submitted } from "../frame/controls.js";
import { finish } from "../frame/sheet.js";

const SUGGESTIONS = 8;

/** @param {Overview} day */
export const spareOf = (day) => day.people.filter((person) => !person.placed);

/** @param {string} text
 * @returns {string[]} */
const wordsIn = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Those who have every typed word in their name, or with `begun` a word that begins with it.
 * @param {Overview} day @param {string} typed */
function named(day, typed, begun = false) {
  const wanted = wordsIn(typed);
  if (!wanted.length) return [];
  return day.people.filter(({ name, called }) => {
    const own = wordsIn(`${name} ${called}`);
    return wanted.every((word) => own.some((it) => (begun ? it.startsWith(word) : it === word)));
  });
}

/** @param {Overview} day @param {number} person */
function placeOf(day, person) {
  for (const [team, { members }] of Object.entries(day.teams)) {
    const [member, shown] = [members.find(({ id }) => id === person), shownTeam(day, Number(team))];
    if (member && shown) return `${said(shown.title)}, ${t("hat", { hat: member.hat })}`;
  }
  return t("someone.placed");
}

/** @param {Overview} day @param {ListedPerson[]} people @param {(person: number) => unknown} pick */
const offered = (day, people, pick) =>
  html`<div class="row">${people.map(
    ({ id, name, placed }) =>
      html`<button class="person" @click=${() => pick(id)}><span class="name">${name}${placed ? html`<br><small>${placeOf(day, id)}</small>` : nothing}</span></button>`,
  )}</div>`;

/** Someone who is in no team, anyone found by name, or someone new, who need not give a name.
 * It holds what is typed, so each sheet makes its own. */
export function picker() {
  let typed = "";
  const type = (/** @type {import("../frame/controls.js").Typed} */ { target }) => {
    typed = target.value;
    redraw();
  };
  /** @param {Overview} day @param {string} label
   * @param {(who: {person?: number, name?: string}) => unknown} pick */
  return (day, label, pick) => {
    const same = named(day, typed);
    const found = [...new Set([...same, ...named(day, typed, true).slice(0, SUGGESTIONS)])];
    const add = () => pick({ name: typed });
    return html`<form class="entry" @submit=${submitted(() => named(day, typed).length || add())}>
        <label class="field">${t("someone.name")}<input name="name" maxlength=${longestName()} autocomplete="off" @input=${type}></label>
        <button ?disabled=${same.length > 0}>${label}</button>
      </form>
      ${same.length ? html`<p role="status">${t("someone.listed")}</p>` : nothing}
      ${offered(day, typed.trim() ? found : spareOf(day), (person) => pick({ person }))}
      ${same.length ? different(typed, add) : nothing}`;
  };
}

/** @param {string} name @param {() => unknown} act */
const different = (name, act) =>
  html`<button @click=${act}><span class="name">${t("someone.different", { name: name.trim() })}</span></button>`;

/** Names whoever wears a hat, and asks first if that could mean someone else on the list.
 * @param {number} team @param {number} hat @param {string} name */
export function nameHat(team, hat, name) {
  const others = (/** @type {Overview} */ day) => {
    const wearer = day.teams[team]?.members.find((each) => each.hat === hat)?.id;
    const same = named(day, name);
    return same.some(({ id }) => id === wearer) ? [] : same;
  };
  const now = today();
  if (!now || !others(now).length) return send("rename", { team, hat, name });
  openDaySheet((day) => ({
    title: t("hat", { hat }),
    style: shownTeam(day, team) && paint(shownTeam(day, team).colour),
    body: html`<p>${t("someone.listed")}</p>
      ${offered(day, others(day), (person) => finish("place_person", { person, team, hat }))}
      ${different(name, () => finish("rename", { team, hat, name }))}`,
  }));
  return redraw();
}
