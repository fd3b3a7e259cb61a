// The files beside the scripts, which all stand under one versioned address.

const root = new URL("../../", import.meta.url);

export const version = root.pathname.split("/")[2];

/** @param {string} path */
export async function loadJson(path) {
  return (await fetch(new URL(path, root))).json();
}

/** @param {string} name */
export function loadSheet(name) {
  return new Promise((onload, onerror) => {
    const href = new URL(`css/${name}.css`, root).href;
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
