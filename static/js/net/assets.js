// The files beside the scripts, which all stand under one versioned address.

// A page's scripts are served from js/PAGE/.
const root = new URL("../../", import.meta.url);
/** The JSON files that came within the page, by path. */
const within = JSON.parse(document.getElementById("files")?.textContent ?? "{}");

export const version = root.pathname.split("/")[2];

/** @param {string} path */
export async function loadJson(path) {
  return within[path] ?? (await fetch(new URL(path, root))).json();
}

/** @param {string} name */
export async function loadSheet(name) {
  const href = new URL(`css/${name}.css`, root).href;
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  await new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** A game's code for this page's screen.
 * @param {string} game
 * @returns {Promise<GameScreen>} */
export const loadGame = (game) => import(`../games/${game}/${SCREEN}.js`);
