import { scheduleDice } from "../../../games/wuermeln/setup.js";
import { send } from "../../../net/commands.js";
import { html } from "../../../ui/draw.js";
import { inPocket } from "../../../ui/edition.js";
import { t } from "../../../ui/words.js";
import { card, choice, numbers, toggle, worded } from "../frame/controls.js";
import { onward } from "../frame/place.js";
import { allowShortcuts, shortcutsAreOn } from "../frame/shortcuts.js";

const COUNTDOWNS = [0, 15, 30, 45, 60];

/** @param {object} changes */
const configure = (changes) => send("configure", changes);

/** @param {View} view @param {Overview} day
 * @returns {Panel} */
export function settings(view, { settings: now }) {
  const seconds = COUNTDOWNS.map(
    (n) => /** @type {[number, string]} */ ([n, n ? t("seconds", { n }) : t("off")]),
  );
  const hall = html`<div class="options">
    ${choice(t("settings.countdown"), seconds, now.countdown, (countdown) => configure({ countdown }))}
    ${choice(t("settings.watchers_see"), worded("settings", ["first_names", "no_names"]), now.watchers_see, (watchers_see) => configure({ watchers_see }))}
    ${inPocket && now.courses === 1 ? "" : choice(t("plan.courses"), numbers(1, 2), now.courses, (courses) => configure({ courses }))}
    ${inPocket ? "" : toggle(t("settings.cards_only"), now.cards_only, (cards_only) => configure({ cards_only }))}
    ${toggle(t("settings.walking"), now.walking, (walking) => configure({ walking }))}
    ${view.url ? toggle(t("settings.guessing"), now.guessing, (guessing) => configure({ guessing })) : ""}
  </div>`;
  const heats = html`<div class="options">
    ${toggle(t("setup.assistants"), now.assistants, (assistants) => configure({ assistants }))}
    ${toggle(t("settings.head_starts"), now.head_starts, (head_starts) => configure({ head_starts }))}
    ${scheduleDice(now, configure)}
  </div>`;
  const keyboard = toggle(t("settings.shortcuts"), shortcutsAreOn(), allowShortcuts);
  return {
    body: html`${card(t("settings.hall"), hall)}
      ${card(t("settings.heats"), heats, t("settings.heats.hint"))}
      ${card(t("settings.keyboard"), keyboard, t("settings.shortcuts.hint"))}`,
    main: [onward(view)],
  };
}
