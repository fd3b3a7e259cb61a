// In place of net/assets.js: all that a screen needs is within the page.

/** @type {{json: Record<string, any>, sheets: Record<string, string>, within: Record<string, string[]>}} */
const files = JSON.parse(document.getElementById("files")?.textContent ?? "");

export const version = "pocket";

/** @param {string} path */
export async function loadJson(path) {
  // Where this edition needs other words, `in_pocket.KEY` takes the place of `KEY`.
  const found = files.json[path];
  const own = files.json[path.replace(/[\w]+\.json$/, "pocket.json")] ?? {};
  return Object.fromEntries(
    Object.keys(found).map((key) => [key, own[`in_pocket.${key}`] ?? found[key]]),
  );
}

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
