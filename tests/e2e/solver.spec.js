import { openStacked, prompt } from "./support/holdem.js";
import { button, expect, test, yourTurn } from "./support/page.js";

/** `tests/native/holdem/solved.rs` expects the same words, so every build agrees with the native one. */
const HINT = "Bet 50: semi-bluff a combo draw; they fold 33%, and you win 39% if called.";

/** Asks for a hint on a turn that takes three solutions, one of them for a size outside the tree. */
async function askOnTheTurn(page) {
  const moves = ["0 raise 25", "1 call", "step", "step", "1 call", "0 raise 20", "1 call", "step", "step", "1 call"];
  await openStacked(page, [1000, 1000], moves, { holes: ["Qs Js", "8h 7h"], board: "Ks 9s 2d 4h 3c", button: 0 });
  await yourTurn(page);
  await button(page, "Hint").click();
}

test("a solved hint is the one that the native program gives", async ({ page }) => {
  await askOnTheTurn(page);
  await expect(prompt(page)).toHaveText(HINT);
});

test("the site solves in a worker, and never on the page's thread", { tag: "@release" }, async ({ page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (module, imports) => (module instanceof ArrayBuffer ? Promise.reject(new Error("on the page")) : instantiate(module, imports));
  });
  await askOnTheTurn(page);
  await expect(prompt(page)).toHaveText(HINT);
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(/solver-\w+\.js$/)]);
});

for (const [failure, fail] of [
  ["is forbidden", () => (window.Worker = undefined)],
  ["fails to start", () => (window.Worker = class extends Worker { constructor() { super("data:text/javascript,throw 0"); this.addEventListener("error", (event) => event.preventDefault()); } })],
]) {
  test(`where a worker ${failure}, the page gives the same hint`, { tag: "@release" }, async ({ page, faults }) => {
    await page.addInitScript(fail);
    await askOnTheTurn(page);
    await expect(prompt(page)).toHaveText(HINT);
    faults.length = 0;
  });
}

for (const file of ["js", "wasm"]) {
  test(`a hint that waits for the solver's ${file} says so, and comes when that does`, { tag: "@release" }, async ({ page, faults }) => {
    const address = new RegExp(`solver-\\w+\\.${file}`);
    await page.route(address, (route) => route.abort());
    await askOnTheTurn(page);
    await expect(page.getByText("waiting for a download")).toBeVisible();
    // The notice outlasts its usual six seconds.
    await page.waitForTimeout(9000);
    await expect(page.getByText("waiting for a download")).toBeVisible();
    await page.unroute(address);
    await expect(prompt(page)).toHaveText(HINT, { timeout: 10_000 });
    expect(faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED"))).toEqual([]);
  });
}
