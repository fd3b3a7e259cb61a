// In place of net/assets.js: all that a screen needs is within the page.

/** @type {{json: Record<string, any>, sheets: Record<string, string>, within: Record<string, string[]>}} */
const files = JSON.parse(document.getElementById("files")?.textContent ?? "");

export const version = "pocket";

/** @param {string} path */
export const loadJson = async (path) => files.json[path];

/** @param {string} name */
export async function loadSheet(name) {
  if (files.within[SCREEN].includes(name)) return;
  const textContent = files.sheets[name];
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}

/** Nothing here can fail for want of a network.
 * @param {unknown} error */
export function reloadWhenReachable(error) {
  throw error;
}

loadSheet(`pages/${SCREEN}`);
