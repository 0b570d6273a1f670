// Shows a newcomer the table that the build drew into the page, while the program downloads. One of its controls
// can be pressed, and the program's own is pressed in its place once that is there.
(() => {
  const CONTROLS = "button, select";
  const root = document.documentElement;
  const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  const loadingWords = /** @type {Element} */ (document.getElementById("loading-words"));
  /** @type {HTMLButtonElement | HTMLSelectElement | undefined} */
  let pressed;
  /** @type {Map<Element, string | null>} The program's controls are found by these words, which a browser may translate. */
  const wordsOf = new Map();

  function hasPlayedHere() {
    try {
      return Object.keys(localStorage).some((key) => key.startsWith("bayou-club:"));
    } catch {
      return false;
    }
  }

  /** Whether the program will draw this same table. The host of a frame may be keeping a player's progress. */
  const isRightTable = () =>
    /^(#\/?(bourre)?)?$/.test(location.hash) &&
    root.lang === "en" &&
    !(root.dataset.clubName || root.dataset.defaultLevel || root.dataset.defaultRules) &&
    parent === window &&
    !hasPlayedHere();

  /** @type {(table: HTMLElement, control: Element | null | undefined) => void} */
  function take(table, control) {
    if (pressed || !(control instanceof HTMLButtonElement || control instanceof HTMLSelectElement)) return;
    pressed = control;
    control.setAttribute("aria-busy", "true");
    table.setAttribute("aria-disabled", "true");
    table.classList.add("taken");
    table.querySelectorAll(".centre-message, .announcer").forEach((words) => {
      words.textContent = control.dataset.move ? loadingWords.textContent : "One moment…";
    });
  }

  /** @type {(table: HTMLElement, press: KeyboardEvent) => Element | null} */
  function controlFor(table, press) {
    if (press.shiftKey || press.ctrlKey || press.metaKey || press.altKey || press.target !== document.body) return null;
    return table.querySelector(`[aria-keyshortcuts~="${CSS.escape(press.key === " " ? "Space" : press.key)}" i]`);
  }

  /** @param {Element} main The program's table. */
  function handOver(main) {
    const early = pressed;
    const control = early && [...main.querySelectorAll(CONTROLS)].find((it) => it.textContent === wordsOf.get(early));
    if (control instanceof HTMLButtonElement) {
      control.click();
      dispatchEvent(new Event("catch-up"));
    }
    if (control instanceof HTMLSelectElement && early) {
      control.value = early.value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  /** @type {typeof window.showFirstTable} */
  function showFirstTable(drawn) {
    const template = document.querySelector("template#first-table");
    if (!(template instanceof HTMLTemplateElement) || !isRightTable()) return;
    const table = Object.assign(document.createElement("div"), { className: "first-table" });
    table.append(template.content);
    for (const element of table.querySelectorAll("[data-style]")) {
      /** @type {HTMLElement} */ (element).style.cssText = element.getAttribute("data-style") || "";
    }
    table.querySelectorAll(CONTROLS).forEach((control) => wordsOf.set(control, control.textContent));
    const placeholder = [...loading.children];
    loading.replaceChildren(table);
    loading.setAttribute("role", "main");

    const ended = new AbortController();
    const { signal } = ended;
    table.addEventListener("click", (click) => take(table, /** @type {Element} */ (click.target).closest("button")));
    // As the program does, this names the game in the address, so that Back returns to it.
    history.replaceState(null, "", "#/bourre");
    table.addEventListener("change", (change) => take(table, /** @type {Element} */ (change.target)));
    addEventListener("keydown", (press) => take(table, controlFor(table, press)), { signal });
    // The links to the other games need no program.
    const leave = () => {
      if (isRightTable()) return;
      ended.abort();
      loading.replaceChildren(...placeholder);
      loading.setAttribute("role", "status");
    };
    addEventListener("hashchange", leave, { signal });
    drawn("main[data-turn=you]").then((main) => {
      if (signal.aborted) return;
      ended.abort();
      handOver(main);
    });
  }

  Object.assign(window, { showFirstTable });
})();
