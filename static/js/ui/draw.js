// The page is one function of its state, drawn again whenever anything changes.
import { render } from "lit-html";

export { html, nothing, svg } from "lit-html";

/** @type {(() => Shown) | undefined} */
let page;
/** @type {(() => void)[]} */
const afterwards = [];
let [beforeEach, afterEach] = [() => {}, () => {}];
let scheduled = false;
let timer = 0;
let timerAt = Infinity;
/** What others have done to the page since it was drawn. @type {MutationRecord[]} */
const meddling = [];
const observer = new MutationObserver((records) => meddling.push(...records));

/** @param {() => Shown} template */
export function mount(template) {
  page = template;
  // A browser's translation swaps the text nodes that lit-html writes to, which freezes the page.
  for (const root of [document.documentElement, document.body])
    root.setAttribute("translate", "no");
  addEventListener("resize", redraw);
  redraw();
}

export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    if (!page) return;
    beforeEach();
    drawInto(document.body, page());
    for (const task of afterwards.splice(0)) task();
    afterEach();
  });
}

/** @param {HTMLElement | SVGElement} box @param {Shown} content */
export function drawInto(box, content) {
  undoTranslation();
  render(content, box);
  observer.observe(document.body, { childList: true, subtree: true });
}

/** Some translators ignore the opt-out. They get to translate the page again once it is drawn. */
function undoTranslation() {
  const records = [...meddling.splice(0), ...observer.takeRecords()];
  observer.disconnect();
  if (!records.some(({ removedNodes }) => [...removedNodes].some((node) => node instanceof Text)))
    return;
  for (const { target, addedNodes, removedNodes, nextSibling } of records.reverse()) {
    for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
    const next = nextSibling?.parentNode === target ? nextSibling : null;
    for (const node of removedNodes) target.insertBefore(node, next);
  }
}

/** For what depends on the clock. A template asks again each time that it is drawn.
 * @param {number} ms */
export function redrawIn(ms) {
  if (performance.now() + ms >= timerAt) return;
  clearTimeout(timer);
  timerAt = performance.now() + ms;
  timer = setTimeout(() => {
    timerAt = Infinity;
    redraw();
  }, ms);
}

/** For what needs the finished layout, such as scrolling.
 * @param {() => void} task */
export function afterDraw(task) {
  afterwards.push(task);
}

/** For what changes the page behind its templates.
 * @param {() => void} before @param {() => void} after */
export function aroundEachDraw(before, after) {
  [beforeEach, afterEach] = [before, after];
}

/** An event handler that changes some of a module's state.
 * @template {object} T
 * @param {T} state
 * @param {Partial<T>} changes */
export function set(state, changes) {
  return () => {
    Object.assign(state, changes);
    redraw();
  };
}

/** State that starts afresh whenever its key changes, such as with each step.
 * @template T
 * @param {() => T} fresh
 * @returns {(key: unknown) => T} */
export function scoped(fresh) {
  /** @type {unknown} */
  let current = Symbol();
  /** @type {T} */
  let state;
  return (key) => {
    if (key !== current) [current, state] = [key, fresh()];
    return state;
  };
}

const scrolledFor = scoped(() => ({ done: false }));

/** A box that is reused for new content would open wherever the old content was scrolled to.
 * @param {string} boxes A selector. @param {string} content Names what they show. */
export function openAtTop(boxes, content) {
  const scrolled = scrolledFor(content);
  if (scrolled.done) return;
  scrolled.done = true;
  afterDraw(() => {
    for (const box of document.querySelectorAll(boxes)) box.scrollTop = 0;
  });
}
