// The folder's service worker. It keeps one whole version, and never takes over from another
// while a window is open, so an update cannot reload a race. The event is not its business.

/** referee/pocket/build/site.py declares `KEPT` before this script.
 * @type {{version: string, files: string[]}} */
// @ts-expect-error
const { version, files } = KEPT;
/** The types of a page and of a service worker cannot be in one project.
 * @type {any} */
const worker = self;
const { scope } = worker.registration;
const [family, own] = [`wuermeln ${scope} `, `wuermeln ${scope} ${version}`];

async function install() {
  const cache = await caches.open(own);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  // While a host is being updated, its page may be of another version than this script.
  const page = await (await cache.match("index.html"))?.text();
  if (files.some((file) => file.startsWith("parts/") && !page?.includes(file))) {
    throw new Error("The page is of another version");
  }
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== own) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const kept = await caches.match(new URL(file, scope), { cacheName: own });
  // Some hosts redirect index.html to its folder, and a page may not come from such an answer.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
};

export {};
