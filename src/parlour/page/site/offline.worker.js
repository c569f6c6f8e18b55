// The service worker: it keeps one whole version of the site, and serves nothing of any other.
// A new version waits until no tab uses the old one: skipWaiting could take effect at any moment,
// in the middle of a game. The build copies this to the site's root, and fills in the constants.

const VERSION = "";
/** @type {Record<string, string>} Each file's address, and the hash of its contents. */
const FILES = {};

const worker = /** @type {any} */ (self);
/** Several copies of the site may share an origin, and with it their caches. */
const PREFIX = `parlour ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const requests = Object.entries(FILES).map(([address, integrity]) => {
    // The folder named after the version never changes, so what the page has fetched will do.
    const cache = address.includes(VERSION) ? "force-cache" : "reload";
    return new Request(address, { integrity, cache });
  });
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  const kept = await cache.match(path, { ignoreVary: true });
  if (kept) return kept;
  const isRoute = await cache.match(`${path}/`, { ignoreVary: true });
  return isRoute ? Response.redirect(`${path}/${url.search}`) : fetch(request);
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  install: (event) => event.waitUntil(install()),
  activate: (event) => event.waitUntil(activate()),
  fetch: (event) => event.respondWith(respond(event.request)),
};
for (const [name, listener] of Object.entries(listeners)) worker.addEventListener(name, listener);
