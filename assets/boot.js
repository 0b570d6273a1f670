// Starts the WebAssembly program, and says so plainly if it cannot start or stops.
(() => {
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

  /** @param {string} address */
  async function start(address) {
    if (typeof WebAssembly !== "object") {
      fail("This browser has WebAssembly switched off, and the game needs it.");
      return;
    }
    try {
      await wasm_bindgen({ module_or_path: address });
    } catch (error) {
      console.error(error);
      fail("The game could not be loaded. Check your connection.");
    }
  }

  addEventListener("bayou-club:panic", () => fail("The game hit a fault and had to stop."));
  start(document.currentScript?.dataset.wasm ?? "");
})();
