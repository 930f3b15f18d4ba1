/**
 * Keeps pages for when there is no network. It is not a module, as some browsers can't run one here.
 *
 * A page names every file that it needs, at addresses that belong to its release alone, and it is
 * stored only once they all have been. So a kept page is always whole, and of one release.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "workings.offline.v1";
const RELEASED = "/static/v/";
const FILE_IN_PAGE = /(?:href|src)="(\/static\/v\/[^"]+)/g;
const LATER_SCRIPTS = /"later-scripts" content="([^"]+)" data-folder="([^"]+)/;
const STAND_IN = "/offline";
const PATIENCE_MS = 3000; // with a weak signal, before a kept page is used

/** @type {Promise<unknown>} one at a time, or tidying could take files whose page is on its way */
let keeping = Promise.resolve();

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const { paths, release } = event.data;
  // If the network goes meanwhile, the next page to be shown asks again.
  keeping = keeping.then(() => keep([...paths, STAND_IN], release)).catch(() => {});
  event.waitUntil(keeping);
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith(RELEASED)) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" || request.destination === "") {
    event.respondWith(freshOrKept(request, pathname.replace(/(.)\/$/, "$1")));
  }
});

/** @param {string} path */
const kept = (path) =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** @param {string} path */
const keptText = async (path) => (await (await kept(path))?.text()) ?? "";

/**
 * @param {Request} request
 * @param {string} path
 */
async function freshOrKept(request, path) {
  const fresh = fetch(request).catch(() => Response.error());
  const page = await kept(path);
  if (page) {
    /** @type {Promise<Response>} */
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, page));
    return Promise.race([fresh.then((response) => (isAway(response) ? page : response)), late]);
  }
  const needsStandIn = isAway(await fresh) && request.mode === "navigate";
  return (needsStandIn && (await kept(STAND_IN))) || fresh;
}

/**
 * A proxy answers for a site that is down.
 * @param {Response} response
 */
const isAway = (response) => response.type === "error" || response.status >= 502;

/**
 * Bring these pages, and any kept before, up to a release. Then drop the files that none needs.
 * @param {string[]} paths
 * @param {string} release
 */
async function keep(paths, release) {
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  const needed = new Set();
  for (const path of new Set([...paths, ...stored.filter((each) => !each.startsWith(RELEASED))])) {
    if (!(await keptText(path)).includes(RELEASED + release)) await keepPage(cache, path);
    for (const each of [path, ...filesIn(await keptText(path))]) needed.add(each);
  }
  for (const path of stored) if (!needed.has(path)) await cache.delete(path, { ignoreVary: true });
}

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function keepPage(cache, path) {
  const page = await fetch(path);
  if (page.status === 404) await cache.delete(path, { ignoreVary: true });
  const files = page.ok ? filesIn(await page.clone().text()) : [];
  if (!files.length) return; // not one of ours: a hotel's sign-in page, perhaps
  const copies = await Promise.all(files.map(kept));
  await cache.addAll(files.filter((_, place) => !copies[place]));
  await cache.put(path, page);
}

/** @param {string} html */
function filesIn(html) {
  const [, scripts, folder] = html.match(LATER_SCRIPTS) ?? [];
  const later = scripts?.split(" ").map((script) => folder + script) ?? [];
  return [...new Set([...[...html.matchAll(FILE_IN_PAGE)].map(([, file]) => file), ...later])];
}
