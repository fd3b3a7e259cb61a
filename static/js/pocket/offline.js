// The folder's service worker. It keeps one whole version, and never takes over from another
// while a window is open, so an update cannot reload a race. The event is not its business.
// Under a hosted event's address it also leads to the pocket edition when the host does not answer.

/** referee/pocket/build/site.py declares `KEPT` before this script.
 * @type {{version: string, files: string[], page: string, hosted: boolean}} */
// @ts-expect-error
const { version, files, page, hosted } = KEPT;
/** The types of a page and of a service worker cannot be in one project.
 * @type {any} */
const worker = self;
const { scope } = worker.registration;
const [family, own] = [`wuermeln ${scope} `, `wuermeln ${scope} ${version}`];
const HOST_MS = 5000;

async function install() {
  const cache = await caches.open(own);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  // While a host is being updated, its page may be of another version than this script.
  const text = await (await cache.match(page))?.text();
  if (files.some((file) => file.startsWith("parts/") && !text?.includes(file))) {
    throw new Error("The page is of another version");
  }
  // A hosted tablet's copy is in its host's format, which only this version may be able to read.
  if (hosted) await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== own) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** The host is always asked, as a page from the browser's cache may lack its scripts.
 * @param {Request} request */
async function refereesPage(request) {
  const silence = new Promise((resolve) => setTimeout(resolve, HOST_MS));
  const asking = fetch(request.url, { cache: "no-cache" }).catch(() => {});
  const response = await Promise.race([asking, silence]);
  // The browser carries the key in the fragment over to the new address.
  return response?.ok ? response : Response.redirect(new URL(page, scope));
}

/** @param {Request} request @param {string} file */
async function answer(request, file) {
  const kept = await caches.match(new URL(file, scope), { cacheName: own });
  // Some hosts redirect index.html to its folder, and a page may not come from such an answer.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (!hosted || files.includes(file)) event.respondWith(answer(request, file || page));
  else if (file === "referee" && request.mode === "navigate")
    event.respondWith(refereesPage(request));
};

export {};
