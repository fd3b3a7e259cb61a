// How the hall has guessed. Only a projector asks for it, so that it costs phones nothing.
import { request } from "../../net/api.js";
import { html, redraw, redrawIn } from "../../ui/draw.js";
import { paint, tag, word } from "../../ui/identity.js";
import { t } from "../../ui/words.js";
import { isProjector, slide } from "./slides.js";

const POLL_MS = 2000;
/** @type {Tally | undefined} */
let latest;
let asked = { step: "", at: 0, waiting: false };

/** @param {string} step */
async function ask(step) {
  asked = { step, at: performance.now(), waiting: true };
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), 2 * POLL_MS);
  const answer = request("guesses", undefined, giveUp.signal).then((response) => response.json());
  latest = await answer.catch(() => undefined);
  asked.waiting = false;
  redraw();
}

/** The counts for this step of the race, asked for again while guesses can come in.
 * @param {View} view */
function tallyOf({ guessing, step }) {
  if (!guessing || !isProjector()) return undefined;
  const [open, age] = [guessing.turn !== null, performance.now() - asked.at];
  if (asked.step !== step && !asked.waiting) latest = undefined;
  if (!asked.waiting && (asked.step !== step || (age >= POLL_MS && (open || !latest)))) ask(step);
  else if (open || !latest) redrawIn(Math.max(100, POLL_MS - age));
  return asked.step === step && latest?.poll === guessing.poll ? latest : undefined;
}

/** In per cent.
 * @param {Record<string, number>} counts @param {string} answer */
export function share(counts, answer) {
  const all = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return Math.round((100 * (counts[answer] ?? 0)) / (all || 1));
}

/** Headlines for while the teams are bidding.
 * @param {View} view
 * @returns {import("./headline.js").Extra[]} */
export function guessHeadlines(view) {
  const tally = tallyOf(view);
  if (!tally) return [];
  const { winner, clash, last_turn: last } = tally;
  const extras = [];
  if (last) {
    const text = t("guess.hall.last", { ...last });
    extras.push({ worms: [], text, share: (100 * last.right) / last.of });
  }
  if (Object.keys(clash).length) {
    const yes = share(clash, "clash");
    extras.push({ worms: [], text: t("guess.hall.clash", { share: yes }), share: yes });
  }
  const most = Math.max(...Object.values(winner));
  for (const worm of Object.keys(winner).filter((each) => winner[each] === most)) {
    const values = { share: share(winner, worm), worm: word(worm) };
    const text = t("guess.hall.winner", values);
    extras.push({ worms: [worm], text, share: values.share });
  }
  return extras;
}

/** The whole split, once the race is won.
 * @param {View} view */
export function guessedWinners(view) {
  const tally = tallyOf(view);
  if (!tally?.result) return undefined;
  const rows = Object.keys(view.teams).map((worm) => {
    const percent = share(tally.winner, worm);
    return html`<li class="split ${worm === view.winner ? "won" : ""}" .style="${paint(worm)}--share:${percent}%">
      ${tag(worm)}<span class="bar"><i></i></span><b>${t("guess.share", { share: percent })}</b>
    </li>`;
  });
  const title = t("guess.hall.result", { ...tally.result });
  return slide("guessed", title, html`<ul class="line-up">${rows}</ul>`);
}
