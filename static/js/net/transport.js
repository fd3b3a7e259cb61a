// The page's way to the desk. Its entry point, in entries/, hands that in before anything is asked.

/** @type {Transport} */
export let transport;

/** @param {Transport} chosen */
export function useTransport(chosen) {
  transport = chosen;
}

/** The address of another page of the same event.
 * @param {string} page @param {string} key */
export const pageAddress = (page, key) => new URL(`${page}#${key}`, transport.base).href;
