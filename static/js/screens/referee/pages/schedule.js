// The races in running order. A tap on one offers all that can be done to it.
import { send } from "../../../net/commands.js";
import { html, nothing, scoped, set } from "../../../ui/draw.js";
import { minutesOver } from "../../../ui/timetable.js";
import { said, t } from "../../../ui/words.js";
import { occasionButton } from "../day/occasion.js";
import { nextOfDay, upcoming } from "../day/upcoming.js";
import { fixtureRow } from "../fixtures/fixture.js";
import { lotNotice } from "../fixtures/level.js";
import { addLastChance, addRace } from "../fixtures/lineup.js";
import { choice, numbers } from "../frame/controls.js";
import { visit } from "../frame/place.js";
import { gapsOffer } from "../roster/check_in.js";
import { lateTeamsButton, lateTeamsOffer } from "../roster/late.js";

// Older results fold away, so that the next race is on the screen without scrolling.
const RECENT_RESULTS = 2;
const USUAL_SERIES = 7;
const visits = scoped(() => ({ all: false }));

/** @param {Overview} day */
function seriesLength({ board: { fixtures }, longest_series }) {
  const { length } = fixtures.filter(({ stage }) => stage === "series");
  const most = Math.min(longest_series, Math.max(USUAL_SERIES, length + 1));
  return choice(t("series"), numbers(1, most), length, (races) => send("series", { races }));
}

/** @param {View} view @param {Overview} day
 * @returns {Panel} */
export function schedule(view, day) {
  const [{ board }, state, next] = [day, visits(visit), upcoming(day)];
  const older = board.fixtures.filter((fixture) => fixture.winner).slice(0, -RECENT_RESULTS);
  const folded = state.all || older.length < 2 ? [] : older;
  const over = minutesOver(board);
  const shown = board.fixtures.filter((fixture) => !folded.includes(fixture));
  return {
    body: html`${gapsOffer(day)}${lateTeamsOffer(day)}<section class="card stack">
      <div class="heading">
        <h2 class="name">${board.title && said(board.title)}</h2>
        <div class="row">
          ${occasionButton(day)}
          ${day.latecomers ? nothing : lateTeamsButton()}
          ${day.beaten.length > 1 && board.style === "knockout" ? html`<button aria-haspopup="dialog" @click=${addLastChance}>${t("last_chance")}</button>` : nothing}
          <button aria-haspopup="dialog" @click=${addRace}>${t("fixture.add")}</button>
        </div>
      </div>
      ${over > 0 ? html`<p class="problem">${t("schedule.over", { n: over })}</p>` : nothing}
      ${lotNotice(board)}
      <ul class="fixtures">
        ${folded.length ? html`<li><button class="fixture hint" @click=${set(state, { all: true })}>${t("schedule.earlier", { n: folded.length })}</button></li>` : nothing}
        ${shown.map((fixture) => fixtureRow(day, fixture, fixture === next))}
      </ul>
      ${board.style === "series" ? seriesLength(day) : nothing}
    </section>`,
    main: [nextOfDay(view, day)],
  };
}
