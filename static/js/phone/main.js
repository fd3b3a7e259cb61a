// A team's phone: the band in its colour, and the game's screen below.
import { callsAloud } from "../shared/calls.js";
import { countdown } from "../shared/countdown.js";
import { html, nothing } from "../shared/draw.js";
import { paint, shape, word } from "../shared/identity.js";
import { placard, run } from "../shared/shell.js";
import { socket } from "../shared/socket.js";
import { languageButton, said, t } from "../shared/words.js";

run("phone", socket, (view, game) => {
  const worms = view.yours ?? [view.team?.colour ?? ""];
  const { name, number } = view.team ?? {};
  const next = view.next && (!game || view.winner) ? said(view.next) : "";
  return html`<div class="seat" .style=${paint(worms[0])}>
    <header class="band">
      ${worms.map(shape)}
      <div>
        <h1>${worms.map(word).join(" + ")}</h1>
        <p class="name">${[game && said(view.title), name || (number && t("team_number", { number }))].filter(Boolean).join(" · ")}</p>
      </div>
      ${countdown(view)} ${languageButton()}
    </header>
    ${game && next ? html`<p class="next">${next}</p>` : nothing}
    ${game ? game.screen(view) : placard(next || t("waiting"), html`<p>${t("waiting.more")}</p>`)}
    ${callsAloud(view)}
  </div>`;
});
