// Picking who takes a hat, so that a name that is already listed makes no second person unasked.
import { send } from "../../../net/commands.js";
import { html, nothing, redraw } from "../../../ui/draw.js";
import { paint } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";
import { longestName, openDaySheet, shownTeam, today } from "../day/overview.js";
import { submitted } from "../frame/controls.js";
import { finish } from "../frame/sheet.js";

const SUGGESTIONS = 8;

/** Those who are here and in no team.
 * @param {Overview} day */
export const spareOf = (day) =>
  day.people.filter(({ placed, here }) => !placed && (here || !day.checked_in));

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
export function named(day, typed, begun = false) {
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

/** Someone who is suggested, anyone found by name, or someone new, who need not give a name.
 * It holds what is typed, so each sheet makes its own.
 * @param {(day: Overview) => ListedPerson[]} [suggested] @param {string} [field] The field's label. */
export function picker(suggested = spareOf, field = t("someone.name")) {
  let typed = "";
  const type = (/** @type {import("../frame/controls.js").Typed} */ { target }) => {
    typed = target.value;
    redraw();
  };
  /** @param {Overview} day @param {string} label @param {(who: Someone) => unknown} pick */
  return (day, label, pick) => {
    const same = named(day, typed);
    const found = [...new Set([...same, ...named(day, typed, true).slice(0, SUGGESTIONS)])];
    const add = () => pick({ name: typed });
    return html`<form class="entry" @submit=${submitted(() => named(day, typed).length || add())}>
        <label class="field">${field}<input name="name" maxlength=${longestName()} autocomplete="off" @input=${type}></label>
        <button ?disabled=${same.length > 0}>${label}</button>
      </form>
      ${same.length ? html`<p role="status">${t("someone.listed")}</p>` : nothing}
      ${offered(day, typed.trim() ? found : suggested(day), (person) => pick({ person }))}
      ${same.length ? different(typed, add) : nothing}`;
  };
}

/** @param {string} name @param {() => unknown} act */
const different = (name, act) =>
  html`<button @click=${act}><span class="name">${t("someone.different", { name: name.trim() })}</span></button>`;

/** A hat or a seat into whose field a name was typed.
 * @typedef {object} NamedPlace
 * @property {string} title
 * @property {string | undefined} colour
 * @property {number | null | undefined} holder The person who has it now, if they are listed.
 * @property {object} rename The fields of `rename` that mend the holder's name.
 * @property {object} place The fields of `place_person` that put someone else there. */

/** The name may mend the holder's, or be someone else's, who must get neither their results nor
 * their phone. Only the referee knows which.
 * @param {NamedPlace} where @param {string} name */
export function whoIsMeant({ title, colour, holder, rename, place }, name) {
  const others = (/** @type {Overview} */ day) =>
    named(day, name).filter(({ id }) => id !== holder);
  const put = (/** @type {Someone} */ who) => finish("place_person", { ...place, ...who });
  const now = today();
  if (now && !holder && !others(now).length) return send("rename", { ...rename, name });
  openDaySheet((day) => {
    const [listed, old] = [others(day), day.people.find(({ id }) => id === holder)?.name];
    const values = { old: old ?? "", name: name.trim() };
    /** @param {"same" | "other"} answer @param {() => unknown} act */
    const option = (answer, act) =>
      html`<button @click=${act}><span><b>${t(`someone.${answer}`, values)}</b>
        <small>${t(`someone.${answer}.about`, values)}</small></span></button>`;
    const mend = option("same", () => finish("rename", { ...rename, name }));
    const someoneElse = listed.length
      ? html`<p>${t("someone.listed")}</p>
        ${offered(day, listed, (person) => put({ person }))}
        ${different(name, () => put({ name }))}`
      : html`<div class="offers answers">${option("other", () => put({ name }))}</div>`;
    return {
      title: old ? t("someone.which", values) : title,
      style: paint(colour),
      body: html`${someoneElse}${old ? html`<div class="offers answers">${mend}</div>` : nothing}`,
    };
  });
  return redraw();
}

/** @param {number} team @param {number} hat @param {string} name
 * @param {boolean} [remove_wearer] Whether someone who loses the hat leaves the list too. */
export function nameHat(team, hat, name, remove_wearer = false) {
  const day = today();
  const members = day?.teams[team]?.members;
  if (!name.trim() || !day || !members) return send("rename", { team, hat, name });
  return whoIsMeant(
    {
      title: t("hat", { hat }),
      colour: shownTeam(day, team)?.colour,
      holder: members.find((each) => each.hat === hat)?.id,
      rename: { team, hat },
      place: { team, hat, remove_wearer },
    },
    name,
  );
}
