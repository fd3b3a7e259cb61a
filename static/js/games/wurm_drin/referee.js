// The tablet: the garden and the hand of whoever is to play, so that one device is enough.

import { send } from "../../net/commands.js";
import { nameField } from "../../screens/referee/frame/controls.js";
import { closeSheet, openSheet } from "../../screens/referee/frame/sheet.js";
import { namePlayer } from "../../screens/referee/roster/players.js";
import { html } from "../../ui/draw.js";
import { word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { head } from "./art.js";
import { garden } from "./garden.js";
import { hand } from "./hand.js";
import { news, victory } from "./news.js";
import { lastRoll, supply } from "./pieces.js";

// Nobody sees the end coming, so the tap for the next roll is often on its way already.
const AFTER_THE_WIN_MS = 3000;

function editNames() {
  openSheet((view) => {
    const fields = Object.entries(view.teams).map(
      ([worm, { name }]) => html`<div class="drin-naming">
        ${head(worm)}
        ${nameField(t("drin.names.of", { worm: word(worm) }), name, (typed) => namePlayer(view, worm, typed))}
      </div>`,
    );
    const done = html`<button class="go" @click=${closeSheet}>${t("drin.names.done")}</button>`;
    return { title: t("drin.names"), body: html`${fields}${done}` };
  }, "race");
}

const namesButton = () =>
  html`<button aria-haspopup="dialog" @click=${editNames}>${t("drin.names")}</button>`;

/** @param {GardenView} view @param {string} worm
 * @returns {Action} */
function next(view, worm) {
  if (view.may.includes("pick")) return { label: t("drin.pick") };
  if (view.dice === "real") return { label: t("drin.waiting", { who: word(worm) }) };
  return { label: t("drin.roll.for", { who: word(worm) }), act: () => send("roll") };
}

/** @param {GardenView} view @param {string} worm */
const tray = (view, worm) =>
  html`<div class="drin-tray">
    <div class="drin-latest">${lastRoll(view)}${news(view)}${supply(view)}</div>
    ${hand(view, worm)}
  </div>`;

/** @param {GardenView} view @param {string} winner */
function result(view, winner) {
  const { name } = view.teams[winner];
  const player = name && html`<p class="name">${name}</p>`;
  return victory(view, winner, html`${player}${namesButton()}`);
}

/** @param {GardenView} view
 * @returns {Panel} */
export function screen(view) {
  const { to_play: worm, winner } = view;
  return {
    body: html`<div class="drin-table">${garden(view)}${worm ? tray(view, worm) : result(view, winner ?? "")}</div>`,
    main: worm ? [next(view, worm)] : [],
    beside: namesButton(),
    restMs: worm ? undefined : AFTER_THE_WIN_MS,
  };
}
