// A key presses the button that names it in `aria-keyshortcuts`.
import { recall, remember } from "../../../ui/memory.js";

export const shortcutsAreOn = () => recall("shortcuts") !== "off";

/** @param {boolean} on */
export const allowShortcuts = (on) => remember("shortcuts", on ? "on" : "off");

addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (typing || modified || event.repeat || !shortcutsAreOn()) return;
  const buttons = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button");
  const wanted = event.key.toUpperCase();
  const button = [...buttons].find(
    (b) => b.getAttribute("aria-keyshortcuts")?.toUpperCase() === wanted,
  );
  if (!button) return;
  event.preventDefault();
  button.click();
});
