// The refusals that the page makes itself, in the shape of the desk's.

/** @param {number} status @param {string} error @param {string} message */
export const refusal = (status, error, message) => ({
  status,
  type: "application/json",
  body: new TextEncoder().encode(JSON.stringify({ error, message })),
});

/** @param {{body: Uint8Array}} answer
 * @returns {string} */
export const messageOf = ({ body }) => JSON.parse(new TextDecoder().decode(body)).message;

/** The last line of a traceback says what happened.
 * @param {unknown} error */
export const causeOf = (error) =>
  String(error instanceof Error ? error.message || error.name : error)
    .trim()
    .replace(/^[\s\S]*\n/, "");
