// The table as an element. It draws its own frames, so that the page around it can stay still.
import { afterDraw, drawInto, html } from "../../ui/draw.js";
import { t } from "../../ui/words.js";
import { lawn } from "./art.js";
import { framing, onTable } from "./camera.js";
import { drafted, draftFor } from "./draft.js";
import { during, showing } from "./playback.js";
import { scene } from "./scene.js";
import { apart, between, plus } from "./spots.js";
import { ARROWS, grab, nudge, release } from "./steering.js";

// How long the pieces and the camera take to cover most of the way to where they belong.
const [PIECES_MS, CAMERA_MS] = [45, 260];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const host = Object.assign(document.createElement("div"), { className: "board-floor" });
/** @type {BoardView} */
let view;
/** @type {{race: number | null, pieces: Pieces, camera: number[], at: number} | undefined} */
let drawn;
/** @type {{pointer: number, draft: MoveDraft, move: (finger: Spot) => void} | undefined} */
let drag;
let size = [0, 0];
let frameDue = false;

const currentDraft = () => (host.isConnected && !showing(view) ? draftFor(view) : undefined);

/** The buttons and the label in the lower corners. */
function covers() {
  const { x, y } = host.getBoundingClientRect();
  return [...document.querySelectorAll(".board-corner, .board-blocked")].map((element) => {
    const { left, right, top } = element.getBoundingClientRect();
    return { left: left - x, right: right - x, top: top - y };
  });
}

function wake() {
  if (!frameDue) requestAnimationFrame(paintFrame);
  frameDue = true;
}

function paintFrame() {
  frameDue = false;
  if (!host.isConnected || !size[0] || !size[1]) return;
  const [now, shown, draft] = [performance.now(), showing(view), currentDraft()];
  const share = stillness.matches ? 1 : (shown?.share ?? 1);
  const wanted = shown ? during(shown.happening, share) : draft ? drafted(draft) : view.floor;
  const framed = framing(shown?.happening.after ?? view.floor, draft, size, covers());
  const last = drawn?.race === view.race && !stillness.matches ? drawn : undefined;
  let moving = Boolean(shown) && !stillness.matches;
  /** @type {(from: Spot | undefined, to: Spot, ms: number) => Spot} */
  const eased = (from, to, ms) => {
    if (!from || !last || apart(from, to) < 0.004) return to;
    moving = true;
    return between(from, to, 1 - Math.exp(-Math.min(now - last.at, 50) / ms));
  };
  /** @type {(from: Spot[] | undefined, to: Spot[]) => Spot[]} */
  const chased = (from, to) => to.map((spot, index) => eased(from?.[index], spot, PIECES_MS));
  const worms = Object.entries(wanted.worms).map(([colour, body]) => [
    colour,
    chased(last?.pieces.worms[colour], body),
  ]);
  const pieces = {
    worms: Object.fromEntries(worms),
    posts: chased(last?.pieces.posts, wanted.posts),
  };
  const [zoom] = eased(last && [last.camera[2], 0], [framed[2], 0], CAMERA_MS);
  const moved = [...eased(last?.camera, framed, CAMERA_MS).slice(0, 2), zoom];
  const camera = drag && drawn ? drawn.camera : moved;
  drawn = { race: view.race, pieces, camera, at: now };
  const span = size.map((pixels) => pixels / camera[2]);
  const box = [...plus(camera, span, -0.5), ...span].join(" ");
  const content = scene(view, pieces, shown?.happening, draft);
  drawInto(host, html`<svg viewBox=${box} aria-hidden="true">${lawn()}${content}</svg>`);
  if (moving) wake();
}

/** @param {PointerEvent} pointer */
function fingerOf({ clientX, clientY }) {
  const { left, top } = host.getBoundingClientRect();
  const camera = drawn?.camera ?? [0, 0, 1];
  return onTable(plus(camera, plus([clientX - left, clientY - top], size, -0.5), 1 / camera[2]));
}

host.addEventListener("pointerdown", (pointer) => {
  const draft = currentDraft();
  if (!draft || !pointer.isPrimary || pointer.button) return;
  host.setPointerCapture(pointer.pointerId);
  drag = { pointer: pointer.pointerId, draft, move: grab(draft, fingerOf(pointer)) };
});

host.addEventListener("pointermove", (pointer) => {
  if (drag?.pointer === pointer.pointerId) drag.move(fingerOf(pointer));
});

host.addEventListener("lostpointercapture", ({ pointerId }) => {
  if (drag?.pointer !== pointerId) return;
  release(drag.draft);
  drag = undefined;
  wake();
});

addEventListener("keydown", (press) => {
  const [draft, arrow] = [currentDraft(), ARROWS[press.key]];
  if (!draft || !arrow || press.altKey || document.querySelector("dialog[open], .board-pad"))
    return;
  press.preventDefault();
  host.focus();
  nudge(draft, arrow, onTable(arrow));
});

new ResizeObserver(() => {
  size = [host.clientWidth, host.clientHeight];
  drag = undefined;
  wake();
}).observe(host);

/** @param {BoardView} latest @param {() => unknown} [onEnter] */
export function floor(latest, onEnter) {
  view = latest;
  const steering = !showing(view) && draftFor(view);
  host.classList.toggle("is-steered", Boolean(steering));
  host.tabIndex = steering ? 0 : -1;
  host.setAttribute("role", steering ? "application" : "img");
  host.setAttribute("aria-label", t(steering ? "board.floor.keys" : "board.floor"));
  host.onkeydown = ({ key, repeat }) =>
    void (key === "Enter" && !repeat && steering && onEnter?.());
  afterDraw(wake);
  return host;
}
