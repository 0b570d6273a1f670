// Starts the WebAssembly program, and says so plainly if it cannot start or stops.
(() => {
  const FAULT = "The game hit a fault and had to stop.";
  /** @param {unknown} error */
  const isPanic = (error) => error instanceof WebAssembly.RuntimeError;

  /** @param {string} cause */
  function fail(cause) {
    const message = document.getElementById("failure");
    if (!message?.hidden) return;
    for (const part of document.querySelectorAll("main, #loading")) part.remove();
    message.querySelector("p")?.prepend(`${cause} `);
    message.hidden = false;
    message.querySelector("button")?.addEventListener("click", () => location.reload());
    if (document.hasFocus()) message.querySelector("button")?.focus({ preventScroll: true });
  }

  /** The program's address, or in the single file its bytes. */
  function program() {
    const inline = document.getElementById("program")?.textContent;
    return inline ? Uint8Array.from(atob(inline), (byte) => byte.charCodeAt(0)) : (wasm ?? "");
  }

  async function start() {
    if (typeof WebAssembly !== "object") {
      fail("This browser has WebAssembly switched off, and the game needs it.");
      return;
    }
    try {
      await wasm_bindgen({ module_or_path: program() });
    } catch (error) {
      console.error(error);
      fail(isPanic(error) ? FAULT : "The game could not be loaded. Check your connection.");
      return;
    }
    try {
      // After the first screen has fetched what it needs, so that nothing is fetched twice.
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      await document.fonts.ready;
      if (version) await navigator.serviceWorker.register("offline.js");
    } catch {
      // A sandbox, plain HTTP or a private window has no worker. The game then needs the network to open.
    }
  }

  const { wasm, version } = document.currentScript?.dataset ?? {};
  addEventListener("error", (event) => isPanic(event.error) && fail(FAULT));
  addEventListener("unhandledrejection", (event) => isPanic(event.reason) && fail(FAULT));
  start();
})();
