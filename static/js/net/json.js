/** A field's `maxlength` can cut an emoji in half, and half of one is not text.
 * @param {string} _name @param {unknown} value */
const wholeCharacters = (_name, value) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;

/** For every request that holds something typed.
 * @param {unknown} fields */
export const toJson = (fields) => JSON.stringify(fields, wholeCharacters);
