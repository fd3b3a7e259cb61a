// The watchers' subscription, with or without the guesses.
import { key } from "./api.js";
import { transport } from "./transport.js";

/** @param {Listener} listener @param {boolean} updates
 * @param {(split: Split) => void} [guessed] */
export const stream = (listener, updates, guessed) =>
  transport.subscribe(listener, { key, updates, guessed });
stream.closesWhenHidden = true;
