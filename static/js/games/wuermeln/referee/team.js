// One team's sheet: its card, its names, and everything that makes the tool follow the floor.

import { send } from "../../../net/commands.js";
import { openDaySheet } from "../../../screens/referee/day/overview.js";
import { choice, nameField, toggled } from "../../../screens/referee/frame/controls.js";
import { ask, finish, openSheet } from "../../../screens/referee/frame/sheet.js";
import { namePlayer } from "../../../screens/referee/roster/players.js";
import { nameHat, picker } from "../../../screens/referee/roster/someone.js";
import { html, nothing } from "../../../ui/draw.js";
import { icon } from "../../../ui/icons.js";
import { paint, shape, word } from "../../../ui/identity.js";
import { t } from "../../../ui/words.js";
import { cardOptions, crew, hat, lineNow, revealed, votesFor, wearer } from "../parts.js";
import { isSealed, replaceSealed } from "./cards.js";

/** @param {string} label @param {string} type @param {object} fields @param {string} [name] */
const command = (label, type, fields, name) =>
  html`<button aria-label=${name ?? nothing} @click=${() => finish(type, fields)}>${label}</button>`;

/** For a command that ends a team's race, which the hall would see before an undo.
 * @param {string} label @param {string} type @param {{worm: string, by_decision?: boolean}} fields */
function asking(label, type, fields) {
  const names = { worm: word(fields.worm) };
  const [title, text, yes] = ["ask", "text", "yes"].map((part) =>
    t(`confirm.${type}.${part}`, names),
  );
  const question = { title, text, yes, style: paint(fields.worm) };
  return html`<button aria-haspopup="dialog" @click=${() => ask(question, () => finish(type, fields), "race")}>${label}</button>`;
}

/** @param {string} title @param {string} type @param {{worm: string, hat?: number}} fields */
function newcomer(title, type, fields) {
  const someone = picker();
  const pick = (/** @type {object} */ who) => finish(type, { ...fields, ...who });
  openDaySheet(
    (day) => ({ title, body: someone(day, t("newcomer.add"), pick), style: paint(fields.worm) }),
    "race",
  );
}

/** @param {string} colour */
function showOfHands(colour) {
  const vote = { worm: colour, nominee: 0, voters: /** @type {number[]} */ ([]) };
  openSheet((/** @type {WuermelnView} */ view) => {
    const worm = view.worms[colour];
    /** @param {(number: number) => Shown} label
     * @returns {[number, Shown][]} */
    const hats = (label) => worm.line.map((number) => [number, label(number)]);
    const nominee = (/** @type {number} */ number) => {
      const votes = votesFor(worm, number);
      return html`<span class="name">${wearer(view, colour, number)}</span>${votes ? html`<small>${t("vote.tally", { votes, need: worm.majority ?? 0 })}</small>` : nothing}`;
    };
    const body = html`
      ${choice(t("hands.nominee"), hats(nominee), vote.nominee, (number) => Object.assign(vote, { nominee: number }))}
      ${choice(
        t("hands.voters", { n: worm.majority ?? 0 }),
        hats((number) => number),
        vote.voters,
        (number) => Object.assign(vote, { voters: toggled(vote.voters, number) }),
      )}
      <button class="go" ?disabled=${!vote.nominee || !vote.voters.length}
        @click=${() => finish("show_of_hands", vote)}>${t("hands.record", { n: vote.voters.length })}</button>`;
    return { title: t("hands"), body, style: paint(colour) };
  }, "step");
}

/** @param {WuermelnView} view @param {string} worm */
function bid(view, worm) {
  const shown = revealed(view)?.bids[worm];
  if (shown) {
    return choice(t("correct"), cardOptions(view), shown, (face) =>
      finish("correct", { worm, face }),
    );
  }
  const pass = () =>
    isSealed(view.worms[worm])
      ? replaceSealed(worm, "pass")
      : finish("bid", { worm, face: "pass" });
  return html`<div class="row">
    ${view.may.includes("bid") ? html`<button @click=${pass}>${t("pass")}</button>` : nothing}
    ${view.worms[worm].closed ? command(t("phones.hand_back"), "reopen", { worm }) : nothing}
    ${view.worms[worm].majority ? html`<button @click=${() => showOfHands(worm)}>${icon("vote")}${t("hands")}</button>` : nothing}
  </div>`;
}

/** @param {WuermelnView} view @param {string} colour @param {number} number */
function member(view, colour, number) {
  const [worm, team] = [view.worms[colour], view.teams[colour]];
  const [who, fields] = [{ hat: number }, { worm: colour, hat: number }];
  const rename = (/** @type {string} */ name) => nameHat(team.id, number, name);
  const job = number === worm.setter ? "setter" : number === lineNow(worm)[0] ? "member.head" : "";
  return html`<li>
    ${hat(number)}
    ${nameField(t("member.name", who), team.names[number] ?? "", rename)}
    ${job ? html`<b>${t(job)}</b>` : command(t("member.make_head"), "head", fields, t("member.make_head.name", who))}
    <button aria-label=${t("member.substitute.name", who)}
      @click=${() => newcomer(t("member.substitute.name", who), "substitute", fields)}>${t("member.substitute")}</button>
    ${command(t("member.leave"), "leave", fields, t("member.leave.name", who))}
  </li>`;
}

/** @param {WuermelnView} view @param {string} worm */
function progress(view, worm) {
  const { ground } = view.worms[worm];
  const step = (/** @type {number} */ by, /** @type {string} */ label) =>
    html`<button aria-label=${t(by > 0 ? "progress.more" : "progress.less")} ?disabled=${ground + by < 0}
      @click=${() => send("progress", { worm, ground: ground + by })}>${label}</button>`;
  return html`<span class="progress" data-repeats>${step(-1, "−")}<span>${t("progress", { n: ground })}</span>${step(1, "+")}</span>`;
}

/** @param {WuermelnView} view @param {string} worm */
function body(view, worm) {
  const { id, name } = view.teams[worm];
  if (view.worms[worm].withdrawn) return html`<p>${t("withdrawn.text")}</p>`;
  // By number, so that no row moves while someone types in it.
  const hats = crew(view.worms[worm]).sort((a, b) => a - b);
  const arrive = () => newcomer(t("arrive"), "arrive", { worm });
  return html`<div class="row spread">
      ${bid(view, worm)}
      ${nameField(t(hats.length ? "team.name" : "player.name"), name, (typed) => (hats.length ? send("rename", { team: id, name: typed }) : namePlayer(view, worm, typed)))}
    </div>
    ${hats.length ? html`<ul class="members">${hats.map((number) => member(view, worm, number))}</ul>` : nothing}
    <div class="row">
      ${progress(view, worm)}
      ${hats.length ? html`<button @click=${arrive}>${t("arrive")}</button>` : nothing}
      ${asking(t("withdraw"), "withdraw", { worm })}
      ${asking(t("win.by_decision"), "win", { worm, by_decision: true })}
    </div>`;
}

/** @param {string} colour */
export function openTeam(colour) {
  openSheet((/** @type {WuermelnView} */ view) => {
    const { number } = view.teams[colour];
    const title = html`${shape(colour)} ${word(colour)} ${number ? html`<small>${t("team_number", { number })}</small>` : nothing}`;
    return { title, body: body(view, colour), style: paint(colour), wide: true };
  }, "race");
}
