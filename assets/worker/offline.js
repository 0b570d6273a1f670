// Keeps one whole version of the site, so that it opens at once and with no network.
// The build fills in the version and the list. What the game loads is named for its content, so a
// page only ever gets the files of its own version.
const VERSION = "{version}";
const FILES = "{files}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other games, and other copies of this one, may share the origin.
const FAMILY = `bayou-club ${scope} `;

/** @param {string} address */
const isNamedForContent = (address) => /-[\da-f]{12}[^/]*$/.test(address);

/**
 * @param {Cache} cache
 * @param {string} file
 */
function keep(cache, file) {
  const afresh = () => cache.add(new Request(file, { cache: "no-cache" }));
  // The page has only just fetched most files. What the browser kept may be an old failure, though.
  return isNamedForContent(file) ? cache.add(new Request(file, { cache: "force-cache" })).catch(afresh) : afresh();
}

async function install() {
  const page = await fetch("index.html", { cache: "no-cache" });
  // Read and made anew, since a response that was redirected may not answer a navigation.
  const text = await page.text();
  if (!text.includes(VERSION)) throw new Error("The site is in the middle of being updated.");
  const cache = await caches.open(FAMILY + VERSION);
  await Promise.all(FILES.map((file) => keep(cache, file)));
  await cache.put(scope, new Response(text, { headers: page.headers }));
  await worker.skipWaiting();
}

/** The version before stays, for a page that is still open on it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const isPage = address === scope || address === `${scope}index.html`;
  const options = { ignoreVary: true };
  const own = await (await caches.open(FAMILY + VERSION)).match(isPage ? scope : address, options);
  const older = own || isPage || !isNamedForContent(address) ? undefined : await caches.match(address, options);
  return own ?? older ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
