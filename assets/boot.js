// Starts the WebAssembly program, and says so plainly if it cannot start or stops.
// A browser that is too old must still be able to read this file, so it has no `?.` or `??`.
(() => {
  /** What must be said before the program runs, or after it has stopped. `site.js` has chosen the language. */
  const WORDS = {
    en: {
      loading: "Shuffling the cards…",
      sorry: "Sorry, cher",
      reload: "Reload",
      fault: "The game hit a fault and had to stop. Reloading brings back your saved table.",
      notLoaded: "The game could not be loaded. Check your connection, and reload to try again.",
      noWasm: "This browser has WebAssembly switched off, and the game needs it.",
      tooOld: "This browser is too old for the game. It needs Chrome or Edge 108, Firefox 112 or Safari 16.4, or later.",
    },
    fr: {
      loading: "On mélange les cartes…",
      sorry: "Pardon, cher",
      reload: "Recharger",
      fault: "Le jeu a eu une panne et s’est arrêté. Rechargez pour retrouver votre table.",
      notLoaded: "Le jeu n’a pas pu être chargé. Vérifiez votre connexion, puis rechargez.",
      noWasm: "WebAssembly est désactivé dans ce navigateur, et le jeu en a besoin.",
      tooOld: "Ce navigateur est trop ancien. Il faut au moins Chrome ou Edge 108, Firefox 112 ou Safari 16.4.",
    },
  };
  const root = document.documentElement;
  const words = () => WORDS[/** @type {keyof WORDS} */ (root.lang)] || WORDS.en;
  /** A download that has brought nothing for this many milliseconds is given up. */
  const STALL_MILLIS = 15000;

  /** The build leaves these on the script's tag. The single file has none of them. */
  const { glue, wasm, parts, styles, solver, version } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  /** @param {string} selector */
  const remove = (selector) => document.querySelectorAll(selector).forEach((element) => element.remove());
  /** @param {unknown} error */
  const isPanic = (error) => typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError;

  /** @type {(selector: string) => Promise<Element>} Waits until the program has drawn such an element. */
  const drawn = (selector) =>
    new Promise((found) => {
      const check = () => {
        if (!find(selector)) return;
        observer.disconnect();
        found(find(selector));
      };
      const observer = new MutationObserver(check);
      observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-turn"] });
      check();
    });
  const nextPaint = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));

  /** @param {keyof WORDS["en"]} cause */
  function fail(cause) {
    if (!find("#failure").hidden) return;
    remove("main, dialog, #loading");
    find("#failure h2").textContent = words().sorry;
    find("#failure p").textContent = words()[cause];
    find("#failure button").textContent = words().reload;
    find("#failure").hidden = false;
    find("#failure button").addEventListener("click", () => location.reload());
    if (document.hasFocus()) find("#failure button").focus({ preventScroll: true });
  }

  /** These are the newest features that the page needs. A browser that has them has all the rest. */
  const isRecentEnough = () =>
    "inert" in HTMLElement.prototype &&
    CSS.supports("height", "1dvh") &&
    CSS.supports("width", "1cqw") &&
    matchMedia("(width >= 0px)").media !== "not all";

  /** @type {Set<string>} */
  const fetched = new Set();

  /**
   * Fetches the main module or a part, whatever type the host gives it. It fails if the download stalls.
   * @param {string | URL} address
   */
  async function fetchWasm(address) {
    // A second request follows a failure, which the browser may have cached.
    const cache = fetched.has(String(address)) ? "reload" : "default";
    fetched.add(String(address));
    const stop = new AbortController();
    let timer = 0;
    const keepAlive = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), STALL_MILLIS);
    };
    keepAlive();
    const response = await fetch(address, { cache, signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
    /** @type {Transformer<Uint8Array, Uint8Array>} */
    const watcher = {
      transform(bytes, output) {
        keepAlive();
        output.enqueue(bytes);
      },
      flush: () => clearTimeout(timer),
    };
    // A part may arrive before what it depends on, so there is no limit to how much is queued.
    const body = response.body.pipeThrough(new TransformStream(watcher, undefined, { highWaterMark: Infinity }));
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  }

  /** @type {Map<string, Promise<unknown>>} */
  const loadedStyles = new Map();
  /** @type {Record<string, string> | undefined} The release's style sheets, by name. */
  const bundles = styles && JSON.parse(styles);

  /**
   * Adds a game's style sheet, or the one that the later screens share. After a failure, the next call tries again.
   * @param {string} name
   */
  function loadStyle(name) {
    // The single file has every sheet already.
    if (!glue) return Promise.resolve();
    const known = loadedStyles.get(name);
    if (known) return known;
    const href = bundles ? bundles[name] : `style/${name}/index.css`;
    const link = Object.assign(document.createElement("link"), { id: `style-${name}`, rel: "stylesheet", href });
    const loading = new Promise((loaded, failed) => {
      Object.assign(link, { onload: loaded, onerror: failed });
      setTimeout(failed, 2 * STALL_MILLIS);
      // The screens' sheet stays last, whichever is asked for first.
      document.body.insertBefore(link, document.getElementById("style-screens"));
    });
    loadedStyles.set(name, loading);
    loading.catch(() => {
      link.remove();
      loadedStyles.delete(name);
    });
    return loading;
  }

  /**
   * Has the offline worker keep a language from now on, in this version and in later ones.
   * @param {string} language
   */
  async function keepLanguage(language) {
    await caches.open(`bayou-club-language ${new URL(".", location.href)} ${language}`);
    const { active } = await navigator.serviceWorker.ready;
    if (active) active.postMessage("fill");
  }

  /** @param {string | URL} address */
  function fetchPart(address) {
    const language = /split_language_([a-z]+)-/.exec(String(address));
    if (language && version) keepLanguage(language[1]).catch(() => {});
    return fetchWasm(address);
  }

  let solverFailures = 0;

  /** A browser remembers an import that has failed, so each new try has an address of its own. */
  function loadSolver() {
    const script = import(`./${solver}${solverFailures ? `?${solverFailures}` : ""}`);
    script.catch(() => solverFailures++);
    return script.then((module) => module.load());
  }

  /** Starts to fetch the parts of the game in the address, and of the language, alongside the main module. */
  function preloadParts() {
    const route = /^#\/?(\w*)/.exec(location.hash.toLowerCase());
    /** @type {(part: string) => string[]} */
    const filesOf = (part) => [JSON.parse(parts || "{}")[part]].filter(Array.isArray).flat();
    const game = route ? filesOf(route[1]) : [];
    if (route && bundles && game.length) loadStyle(bundles[route[1]] ? route[1] : "screens");
    for (const href of new Set([...game, ...filesOf(`language_${root.lang}`)])) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));
    }
  }

  /** The empty table has no words of its own, and the club's own colours, until now. */
  function dressPlaceholder() {
    remove("#slow");
    find("#loading-name").textContent = (root.dataset.clubName || "Bayou Club").toUpperCase();
    find("#loading-words").textContent = words().loading;
    for (const [selector, attribute, shade] of [
      ["meta[name=theme-color]", "content", "night"],
      ["#lamp :first-child", "stop-color", "cloth-lit"],
      ["#lamp :last-child", "stop-color", "cloth-edge"],
      ["#loading-name", "fill", "gold"],
    ]) {
      const colour = root.style.getPropertyValue(`--site-${shade}`);
      if (colour) find(selector).setAttribute(attribute, colour);
    }
  }

  /** Firefox computes no styles at all in a hidden frame, so there it cannot be told. */
  function hasStyles() {
    const styles = getComputedStyle(document.documentElement);
    return styles.length === 0 || styles.getPropertyValue("--night") !== "";
  }

  /** WebKit runs this script before the style sheet has arrived. */
  async function waitForStyles() {
    if (!hasStyles()) await new Promise((loaded) => addEventListener("load", loaded));
    if (!hasStyles()) throw new Error("The style sheet is missing.");
    fitPage();
  }

  /** Does what can be done while the program downloads. */
  function useTheWait() {
    showFirstTable(drawn);
    // The first use of `Intl` loads its data, which is slow.
    nextPaint().then(() => new Intl.NumberFormat().format(0));
  }

  async function run() {
    if (!glue || !wasm) {
      fitPage();
      const bytes = Uint8Array.from(atob(find("#program").textContent || ""), (byte) => byte.charCodeAt(0));
      return wasm_bindgen({ module_or_path: bytes });
    }
    preloadParts();
    // These two cannot be watched as they arrive, but they are small.
    const small = Promise.all([import(new URL(glue, location.href).href), waitForStyles().then(useTheWait)]);
    const stalled = new Promise((_, reject) => setTimeout(reject, 2 * STALL_MILLIS, new Error("The script or the style sheet stalled.")));
    const [[module], response] = await Promise.all([Promise.race([small, stalled]), fetchWasm(wasm)]);
    return module.default({ module_or_path: response });
  }

  /** Has the rest of the site stored for offline play, once the first table has fetched what it needs. */
  async function storeSite() {
    // The worker keeps a version for as long as some page holds its lock, and so may yet ask for a part.
    navigator.locks.request(`bayou-club ${new URL(".", location.href)} ${version}`, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    await drawn("main");
    await nextPaint();
    await document.fonts.ready;
    // The worker gives the manifest the site's own name, so the browser must ask for it again.
    navigator.serviceWorker.oncontrollerchange = () => find("link[rel=manifest]").setAttribute("href", "app.webmanifest?own");
    await navigator.serviceWorker.register("offline.js");
  }

  async function start() {
    dressPlaceholder();
    if (!isRecentEnough()) return fail("tooOld");
    if (typeof WebAssembly !== "object") return fail("noWasm");
    try {
      await run();
    } catch (error) {
      console.error(error);
      return fail(isPanic(error) ? "fault" : "notLoaded");
    }
    // A sandbox, plain HTTP or a private window has no worker. The game then needs the network to open.
    if (version) storeSite().catch(() => {});
  }

  // The program calls these to load a part.
  Object.assign(window, { fetchPart, loadSolver, loadStyle });
  addEventListener("error", (event) => isPanic(event.error) && fail("fault"));
  addEventListener("unhandledrejection", (event) => isPanic(event.reason) && fail("fault"));
  start();
})();
