// One picture of the lesson: the teams' cards, and the floor from above. Styles do the moving.
import { html, nothing, svg } from "../../ui/draw.js";
import { outline, paint, shape, word } from "../../ui/identity.js";
import { GOAL_WIDTH, posts } from "../wuermeln/goal.js";

// Lengths in the drawing: one step, and the floor above the first lane and below the last.
const [STEP, ABOVE, BELOW] = [100, 145, 100];

/** @param {{x: number, y: number}} place */
const at = ({ x, y }) => `transform:translate(${x * STEP}px,${y * STEP}px)`;

const die = svg`<g class="die"><rect x="-27" y="-27" width="54" height="54" rx="12" /><path d="M-12-12h.1M0 0h.1M12 12h.1" /></g>`;
const eyes = svg`<g class="eyes-ahead"><circle cx="22" cy="-36" r="15" /><circle cx="47" cy="-27" r="15" /><path d="M27-35h.1M52-26h.1" /></g>`;

/** @param {string} colour @param {PicturedWorm} worm @param {Figure} person */
function figure(colour, { people, runner }, person) {
  const role = `${person === people[0] ? "head" : ""} ${person.hat === runner?.hat ? "running" : ""}`;
  return svg`<g class="person ${role}" .style=${at(person)}><g>
    <circle r="42" />
    <path class="hat-on" d="M-36-34h13l4-38h38l4 38h13" />
    <path class="mark" transform="translate(-12 -66) scale(.24)" d=${outline(colour)} />
    ${person === people[0] ? eyes : nothing}
    <text y="24">${person.hat}</text>
  </g></g>`;
}

/** It hangs slack between two people.
 * @param {Figure} from @param {Figure} to */
function ribbon(from, to) {
  const [x0, y0, x1, y1] = [from.x, from.y, to.x, to.y].map((each) => each * STEP);
  const d = `M${x0} ${y0 + 25}Q${(x0 + x1) / 2} ${(y0 + y1) / 2 + 115} ${x1} ${y1 + 25}`;
  return svg`<path d=${d} /><path class="ribbon" d=${d} />`;
}

/** Each person's arm to the one in front. A runner's appears once they have arrived.
 * @param {PicturedWorm} worm @param {Figure} person @param {Lesson} lesson */
function arm({ people, runner }, person, { elbows, ribbons }) {
  const ahead = people[people.indexOf(person) + 1];
  if (!ahead) return nothing;
  const [x, y] = [((person.x + ahead.x) / 2) * STEP, ((person.y + ahead.y) / 2) * STEP];
  const line = `M${person.x * STEP} ${person.y * STEP}L${x} ${y + 22}L${ahead.x * STEP} ${ahead.y * STEP}`;
  const hands = elbows ? nothing : svg`<circle cx=${x} cy=${y + 24} r="11" />`;
  return svg`<g class="arm ${person.hat === runner?.hat ? "joining" : ""}">
    ${ribbons ? ribbon(person, ahead) : svg`<path d=${line} />${hands}`}
  </g>`;
}

/** The way that the last runner took, for a picture that stands still. A walker leaves footprints.
 * @param {PicturedWorm} worm @param {Lesson} lesson */
function trail({ people: [to], runner: from }, { walking }) {
  if (!from) return nothing;
  const [x0, y0, x1, y1] = [from.x, from.y, to.x, to.y].map((each) => each * STEP);
  const d = `M${x0} ${y0 - 40}C${x0} ${y0 - 140} ${x1 - 40} ${y1 - 150} ${x1 - 15} ${y1 - 82}`;
  return svg`<g class="trail"><circle cx=${x0} cy=${y0} r="36" />
    <path d=${d} />${walking ? svg`<path class="other-foot" d=${d} />` : nothing}</g>`;
}

/** People keep their elements, in the order of their hats, so that each is seen to run.
 * @param {string} colour @param {PicturedWorm} worm @param {LessonScene} scene @param {Lesson} lesson */
function body(colour, worm, scene, lesson) {
  const byHat = [...worm.people].sort((a, b) => a.hat - b.hat);
  const holder = worm.setter ?? worm.people.find(({ hat }) => hat === worm.holder);
  const about = scene.worms.some((each) => each === colour);
  return svg`<g class="worm ${about ? "about" : ""}" .style=${paint(colour)}>
    ${trail(worm, lesson)}
    ${byHat.map((person) => arm(worm, person, lesson))}
    ${byHat.map((person) => figure(colour, worm, person))}
    ${worm.setter ? figure(colour, worm, worm.setter) : nothing}
    ${holder ? svg`<g class="held" .style=${at(holder)}>${die}</g>` : nothing}
  </g>`;
}

/** @param {Picture} picture */
export const cards = ({ worms }) =>
  html`<ul class="bids">${Object.entries(worms).map(
    ([colour, { card, struck }]) => html`<li .style=${paint(colour)}>
      ${shape(colour)}<b>${word(colour)}</b>
      <span class="bid ${struck ? "struck" : ""} ${card === "?" ? "down" : card ? "up" : "none"}">${card[0]}<sub>${card.slice(1)}</sub></span>
    </li>`,
  )}</ul>`;

/** @param {Lesson} lesson @param {LessonScene} scene @param {Picture} picture */
export function floor(lesson, scene, { worms, goal }) {
  const { width, goal_width, walking, beat_seconds } = lesson;
  const lanes = Object.entries(worms);
  const height = ABOVE + 2 * STEP * (lanes.length - 1) + BELOW;
  const turned = `${at(goal)} rotate(${goal.degrees}deg) scale(${(goal_width * STEP) / GOAL_WIDTH})`;
  return html`<svg class="ground-plan is-${scene.name} ${walking ? "walking" : ""}" viewBox="0 ${-ABOVE} ${width * STEP} ${height}"
    .style="--beat:${beat_seconds}s" aria-hidden="true">${svg`
    <g class="camera" .style=${at({ x: -scene.left, y: 0 })}>
      <path class="mown" d="M-2400 200H4800" />
      <path class="start-line" d="M60-400V900" />
      <g class="goal-posts" .style=${turned}>${posts()}</g>
      ${lanes.map(([colour, worm]) => body(colour, worm, scene, lesson))}
    </g>`}</svg>`;
}

/** A scene's last picture. It cannot pan, so it is drawn wide enough for everyone.
 * @param {Lesson} lesson @param {LessonScene} scene */
export function still(lesson, scene) {
  const picture = scene.pictures[scene.pictures.length - 1];
  const people = Object.values(picture.worms).flatMap((worm) => worm.people);
  const left = Math.min(scene.left, ...people.map(({ x }) => x - 0.6));
  const wider = { ...lesson, width: lesson.width + scene.left - left };
  return html`${cards(picture)}${floor(wider, { ...scene, left }, picture)}`;
}
