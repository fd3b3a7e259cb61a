// What a hosted tablet keeps in the pocket edition's storage. Until it carries on, that is the
// copy and its note. From then on the event file takes the copy's place.
import { FOLDER } from "../pocket/worker/paths.js";

/** referee/store/standby.py has its format. */
export const COPY = `${FOLDER}/standby`;
export const NOTE = `${FOLDER}/note.json`;
/** In the pocket page's query, it says that the referee has tapped "Carry on with cards". */
export const CARRY_ON = "carry_on";

/** `mark` is the host's name for the copy's state, and `at` is when that was stored.
 * @typedef {{mark: string, at: number}} Note */

/** @param {Folder} folder
 * @returns {Note | undefined} */
export const noteIn = (folder) =>
  folder[NOTE] && JSON.parse(new TextDecoder().decode(folder[NOTE]));

/** The files in an answer of `api/standby`.
 * @param {Response} response
 * @returns {Promise<Folder>} */
export async function filesIn(response) {
  const note = { mark: response.headers.get("Mark"), at: Date.now() };
  return {
    [COPY]: new Uint8Array(await response.arrayBuffer()),
    [NOTE]: new TextEncoder().encode(JSON.stringify(note)),
  };
}
