// Keeps one whole version of the site, so that it opens at once and with no network.
// The build fills in the version and the files. What the game loads is named for its content, so a
// page only ever gets the files of its own version.
const VERSION = "{version}";
/** @type {Record<string, string>} Each file's name, with its integrity hash if it is code. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other games, and other copies of this one, may share the origin.
const FAMILY = `bayou-club ${scope} `;
const MATCH_ANY = { ignoreVary: true };

/** @param {string} address */
const isNamedForContent = (address) => /-[\da-f]{12}[^/]*$/.test(address);

/**
 * During an upload, a host may answer for a file that it lacks with part of it, or with a page of HTML.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function fetchWhole(file, cache) {
  const response = await fetch(file, { cache, integrity: FILES[file] });
  const isPage = !FILES[file] && /^\s*<(!doctype )?html/i.test(await response.clone().text());
  if (!response.ok || isPage) throw new Error(`${file} is missing.`);
  return response;
}

/**
 * A language is stored only once the page has left word that it is wanted.
 * @param {string} file
 */
async function isWanted(file) {
  const language = /^split_language_([a-z]+)-/.exec(file)?.[1];
  return !language || caches.has(`bayou-club-language ${scope} ${language}`);
}

/**
 * Stores the logo that a site's owner has named in the page. The game can do without it.
 * @param {Cache} cache
 * @param {string} page
 */
async function storeLogo(cache, page) {
  const logo = /"logo"\s*:\s*"([\w.~%-][\w.~%/ -]*)"/.exec(page)?.[1];
  if (logo) await cache.add(new Request(logo, { cache: "no-cache" })).catch(() => {});
}

/** Stores whatever this version's cache lacks. The page goes in last, so it is served only with all the rest. */
async function fill() {
  const cache = await caches.open(FAMILY + VERSION);
  /** @param {string} file */
  const store = async (file) => {
    if ((await cache.match(file, MATCH_ANY)) || !(await isWanted(file))) return;
    // The page has only just fetched some files. What the browser kept may be an old failure, though.
    const kept = isNamedForContent(file) ? await fetchWhole(file, "force-cache").catch(() => null) : null;
    await cache.put(file, kept ?? (await fetchWhole(file, "reload")));
  };
  await Promise.all(Object.keys(FILES).map(store));
  // The page is fetched every time, since its owner may have edited the site's settings in it.
  const page = await fetch("index.html", { cache: "no-cache" });
  // It is read and made anew, since a response that was redirected may not answer a navigation.
  const text = await page.text();
  if (!text.includes(VERSION)) throw new Error("The site is in the middle of being updated.");
  await storeLogo(cache, text);
  await cache.put(scope, new Response(text, { headers: page.headers }));
}

/** Drops old versions, but for those that an open page holds a lock on, and the last, which one may be loading. */
async function dropOldVersions() {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  const others = names.filter((name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION);
  const last = await findLastWhole(others);
  const unused = others.filter((name) => name !== last && !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/**
 * A cache without its page is what is left of an install that failed.
 * @param {string[]} names
 */
async function findLastWhole(names) {
  const pages = await Promise.all(names.map((cacheName) => caches.match(scope, { ...MATCH_ANY, cacheName })));
  return names.filter((_, place) => pages[place]).pop();
}

/**
 * Gives the app the name, colour and logo that a site's owner has set in the page. A page cannot make a
 * manifest for itself under the site's content security policy.
 * @param {Response} manifest
 */
async function withOwnLook(manifest) {
  const page = await caches.match(scope, { ...MATCH_ANY, cacheName: FAMILY + VERSION });
  const { name, logo, colours } = JSON.parse(/id="?site-settings[^>]*>([^<]*)/.exec((await page?.text()) ?? "")?.[1] ?? "{}");
  return new Response(JSON.stringify({
    ...(await manifest.json()),
    ...(typeof name === "string" && name.trim() && { name, short_name: name }),
    ...(colours?.page && { background_color: colours.page, theme_color: colours.page }),
    // Any other picture might be too small for a browser to install the app with.
    ...(/\.svg$|^data:image\/svg/.test(logo) && !logo.includes("//") && { icons: [{ src: logo, sizes: "any", type: "image/svg+xml" }] }),
  }), { headers: manifest.headers });
}

/** @param {FetchEvent} event */
async function answer(event) {
  const address = event.request.url.split(/[?#]/)[0];
  const isPage = address === scope || address === `${scope}index.html`;
  const own = await caches.match(isPage ? scope : address, { ...MATCH_ANY, cacheName: FAMILY + VERSION });
  // The browser or the player may have deleted the cache. If it cannot be refilled now, the next visit tries.
  if (isPage) event.waitUntil(fill().catch(() => {}));
  if (own && address.endsWith(".webmanifest")) return withOwnLook(own.clone()).catch(() => own);
  const older = own || isPage || !isNamedForContent(address) ? undefined : await caches.match(address, MATCH_ANY);
  return own ?? older ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.waitUntil(fill().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
