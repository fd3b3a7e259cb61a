// The podium as a square picture to post. Equals share a step.

import { outline, paint } from "../../../ui/identity.js";
import { said, t } from "../../../ui/words.js";

const [SIZE, FLOOR, MARGIN, STEP_WIDTH] = [1080, 990, 30, 340];
// By a step's order: its middle, its height and its colour.
const STEPS = /** @type {const} */ ([
  [540, 270, "#ffd966"],
  [200, 200, "#e6e3de"],
  [880, 140, "#f2d2b0"],
]);
const TOP = 290;

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{text: string, size: number}} Paragraph */

const colour = (/** @type {string} */ name) =>
  getComputedStyle(document.documentElement).getPropertyValue(name);

/** @param {Pen} pen @param {number} size */
function setFont(pen, size) {
  pen.font = `600 ${size}px Fredoka, system-ui, sans-serif`;
}

/** @param {Pen} pen @param {string} text @param {number} width */
function wrapped(pen, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (lines.length && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Writes paragraphs that end at `bottom`, shrunk until they fit. Gives where they begin.
 * @param {Pen} pen @param {Paragraph[]} paragraphs
 * @param {{x: number, bottom: number, width: number, height: number}} box */
function write(pen, paragraphs, { x, bottom, width, height }) {
  for (let scale = 1; ; scale *= 0.92) {
    const lines = paragraphs.flatMap(({ text, size }) => {
      setFont(pen, size * scale);
      return wrapped(pen, text, width).map((line) => ({
        line,
        size: size * scale,
        width: pen.measureText(line).width,
      }));
    });
    const top = bottom - lines.reduce((sum, { size }) => sum + 1.2 * size, 0);
    if (bottom - top > height || lines.some((each) => each.width > width)) continue;
    let y = top;
    pen.fillStyle = colour("--ink");
    for (const { line, size } of lines) {
      setFont(pen, size);
      pen.fillText(line, x, y + size);
      y += 1.2 * size;
    }
    return top;
  }
}

/** @param {Pen} pen @param {string} worm @param {number} x @param {number} y @param {number} size */
function emblem(pen, worm, x, y, size) {
  const [{ style }, shape] = [pen.canvas, new Path2D(outline(worm))];
  style.cssText = paint(worm);
  pen.setTransform(size / 100, 0, 0, size / 100, x - size / 2, y - size / 2);
  pen.fillStyle = style.getPropertyValue("--fill");
  pen.fill(shape);
  pen.stroke(shape);
  pen.resetTransform();
}

/** @param {Pen} pen @param {string} fill @param {[number, number, number, number]} box */
function block(pen, fill, box) {
  pen.fillStyle = fill;
  pen.fillRect(...box);
  pen.strokeRect(...box);
}

/** @param {Pen} pen @param {PodiumStep} step @param {number} order */
function drawStep(pen, { rank, teams }, order) {
  const [x, height, fill] = STEPS[order];
  const [top, width] = [FLOOR - height, STEP_WIDTH - MARGIN];
  block(pen, fill, [x - STEP_WIDTH / 2, top, STEP_WIDTH, height]);
  const number = [{ text: String(rank), size: order ? 100 : 170 }];
  write(pen, number, { x, bottom: FLOOR - height / (order ? 10 : 7), width, height });
  const size = Math.min(order ? 110 : 170, width / teams.length / 1.1);
  const paragraphs = teams.flatMap(({ title, people }) => [
    { text: said(title), size: order ? 48 : 64 },
    { text: people.join(", "), size: 28 },
  ]);
  const above = write(pen, paragraphs, {
    x,
    bottom: top - 16,
    width,
    height: top - TOP - size - 30,
  });
  teams.forEach((team, index) => {
    const across = (index - (teams.length - 1) / 2) * size * 1.1;
    emblem(pen, team.colour, x + across, above - size / 2 - 8, size);
  });
}

/** @param {SharedPodium} podium
 * @returns {Promise<Blob>} */
export async function podiumPicture({ title, competition, date, steps }) {
  await document.fonts.load("600 1em Fredoka");
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  Object.assign(pen, { textAlign: "center", lineJoin: "round", lineWidth: 6 });
  pen.strokeStyle = colour("--ink");
  block(pen, colour("--cream"), [-10, -10, SIZE + 20, SIZE + 20]);
  block(pen, colour("--grass"), [-10, FLOOR, SIZE + 20, SIZE]);
  const wide = { x: SIZE / 2, width: SIZE - 4 * MARGIN };
  const heading = [
    { text: title || t("shared.title"), size: 84 },
    { text: [said(competition), said(date)].filter(Boolean).join(" · "), size: 42 },
  ];
  write(pen, heading, { ...wide, bottom: TOP - 60, height: TOP - 90 });
  write(pen, [{ text: t("shared.game"), size: 40 }], { ...wide, bottom: SIZE - 22, height: 60 });
  for (const [order, step] of steps.entries()) drawStep(pen, step, order);
  return new Promise((done) => canvas.toBlob((blob) => blob && done(blob)));
}
