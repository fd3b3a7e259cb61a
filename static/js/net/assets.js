// The files beside the scripts, which all stand under one versioned address.

// A page's scripts are served from js/PAGE/.
const root = new URL("../../", import.meta.url);
/** What came with the page: JSON files by path, and the names of stylesheets.
 * @type {{json: Record<string, any>, sheets: string[]}} */
const within = JSON.parse(document.getElementById("files")?.textContent ?? "");
const RELOAD_MS = 2000;
let reloading = false;

export const version = root.pathname.split("/")[2];

/** @param {string} path */
export async function loadJson(path) {
  return within.json[path] ?? (await fetch(new URL(path, root))).json();
}

/** @param {string} name */
export async function loadSheet(name) {
  if (within.sheets.includes(name)) return;
  const href = new URL(`css/${name}.css`, root).href;
  await new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** A browser remembers a script that failed to load, so only a reload mends it. */
export async function reloadWhenReachable() {
  if (reloading) return;
  reloading = true;
  do await new Promise((resume) => setTimeout(resume, RELOAD_MS));
  while (!(await fetch("/", { cache: "no-store" }).catch(() => false)));
  location.reload();
}
