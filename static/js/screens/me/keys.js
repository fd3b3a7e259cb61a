// The people whom this phone follows. Only their keys are kept, and no name.
import { pageAddress } from "../../net/transport.js";
import { recall, recallInTab, remember, rememberInTab } from "../../ui/memory.js";

// Each has a connection of its own.
export const MOST_PEOPLE = 6;

/** The oldest first. */
export const keptKeys = () => recall("people").split(" ").filter(Boolean);

/** @param {string} key */
export function keepKey(key) {
  const kept = keptKeys();
  if (!kept.includes(key)) remember("people", [...kept, key].slice(-MOST_PEOPLE).join(" "));
}

/** @param {string} key */
export function forgetKey(key) {
  const others = keptKeys().filter((each) => each !== key);
  remember("people", others.join(" "));
}

/** The sign-up key that this phone has used, if any. */
export const signupKey = () => recall("signup");

/** @param {string} key */
export const keepSignupKey = (key) => remember("signup", key);

/** Without this wish, the sign-up page leads a phone back to its owner. */
export const wantsAnother = () => Boolean(recallInTab("another"));

export function signUpAnother() {
  rememberInTab("another", "yes");
  location.assign(pageAddress("join", signupKey()));
}

/** The form leaves the history, so that neither Back nor a reload comes to it.
 * @param {string} key */
export function openOwnPage(key) {
  rememberInTab("another", "");
  keepKey(key);
  location.replace(pageAddress("me", key));
}
