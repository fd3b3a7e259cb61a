// Evaluated in a page: lists text that is cut off, and targets that are too small to touch.
window.flaws = (longName) => {
  const found = new Set();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const seen = (element) => element.checkVisibility() && !element.closest(".unseen");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);

  function cutOff(node) {
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    // Letters are lower than the box of their line.
    const slack = Number.parseFloat(getComputedStyle(node.parentElement).fontSize) * 0.3;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const wider = text.left < edge.left - 1 || text.right > edge.right + 1;
      const taller = text.top < edge.top - slack || text.bottom > edge.bottom + slack;
      const shortened = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      const framed = box.matches("button, td, th, body") || style.borderRightStyle !== "none";
      if (style.clipPath !== "none" || style.transform.startsWith("matrix(0,")) return false;
      if (shortened && box.textContent.includes(longName)) return false;
      if (style.overflowY === "auto") return wider && box.matches("main, dialog > *");
      if (style.overflow === "hidden" ? wider || taller : framed && wider) return true;
      if (box.matches("button, .fitted") && taller) return true;
    }
    return false;
  }

  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.data.trim() && seen(node.parentElement) && cutOff(node)) {
      found.add(`cut off: ${node.parentElement.textContent.trim()}`);
    }
  }
  for (const control of root.querySelectorAll("button, a, input, select, textarea")) {
    const target = control.matches("[type=checkbox], [type=file]") ? control.labels[0] : control;
    const { width, height } = target.getBoundingClientRect();
    if (seen(target) && Math.min(width, height) < 47.5) {
      found.add(`too small: ${target.outerHTML.slice(0, 120)}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");
  return [...found];
};
