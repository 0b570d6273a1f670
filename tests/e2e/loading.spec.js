import { button, dialog, expect, expectAccessible, hooks, main, move, stopClock, test, yourTurn } from "./support/page.js";

test("an empty felt shows while the program loads", async ({ page }) => {
  const deliver = {};
  for (const kind of ["css", "wasm"]) {
    const delivered = new Promise((resolve) => (deliver[kind] = resolve));
    await page.route(`**/*.${kind}`, async (route) => route.continue(await delivered));
  }
  await page.goto("./#/bourre?players=5", { waitUntil: "commit" });
  await expect(page.locator("#loading svg")).toBeVisible();
  await expect.poll(() => page.evaluate(() => performance.getEntriesByName("first-contentful-paint").length)).toBe(1);
  deliver.css();
  await expect(page.locator("#loading svg")).toContainText("Shuffling the cards…");
  deliver.wasm();
  await expect(move(page, "deal")).toBeVisible();
  await expect(page.locator("#loading")).toHaveCount(0);
});

for (const file of ["*.wasm", "bayou-club-*.js", "parts-*.js", "*.css"]) {
  test(`a failure to load ${file} says so and offers a reload`, { tag: "@release" }, async ({ page, faults }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("The game could not be loaded.");
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, "Reload").click();
    await expect(move(page, "deal")).toBeVisible();
    faults.length = 0;
  });
}

test("a first load that stalls says so and offers a reload", async ({ page, faults }) => {
  await stopClock(page);
  await page.route("**/*.wasm", () => {});
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await page.clock.runFor(14_000);
  await expect(page.locator("#loading")).toBeVisible();
  await page.clock.runFor(2000);
  await expect(page.getByRole("alert")).toContainText("The game could not be loaded.");
  await expect(button(page, "Reload")).toBeVisible();
  faults.length = 0;
});

test("a browser that is too old is told so, and which versions will do", async ({ page }) => {
  await page.addInitScript(() => delete HTMLElement.prototype.inert);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/This browser is too old.*Chrome.*Firefox.*Safari/);
  await expect(page.getByRole("alert")).not.toContainText("connection");
});

const MISHAPS = {
  fails: (route) => route.abort(),
  "comes as a page of HTML": (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
  stalls: () => {},
};

for (const [mishap, answer] of Object.entries(MISHAPS)) {
  test(`a game whose part ${mishap} says so, and trying again brings it`, { tag: "@release" }, async ({ page, faults }) => {
    await page.clock.install();
    await page.goto("./#/bourre?speed=instant");
    await yourTurn(page);
    await page.route("**/split_war-*.wasm", answer);
    await Promise.all([page.waitForRequest("**/split_war-*.wasm"), page.getByRole("link", { name: "War" }).click()]);
    if (mishap === "stalls") await page.clock.fastForward(16_000);
    await expect(dialog(page).getByRole("alert")).toContainText("This part of the club could not be loaded.");
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(main(page)).toHaveAttribute("data-game", "war");
    await expect(dialog(page)).toHaveCount(0);
    faults.length = 0;
  });
}

test("a player who cannot load another game can go back to the hand, at a side table too", { tag: "@release" }, async ({ page, faults }) => {
  await page.goto("./#/bourre?daily=2026-01-05&speed=instant");
  await move(page, "deal").click();
  await move(page, "stay").waitFor();
  const hand = await hooks(page);
  await page.route("**/split_holdem-*.wasm", (route) => route.abort());
  await page.getByRole("link", { name: "Hold'em" }).click();
  await button(page, "Go back").click();
  await expect(page).toHaveURL(/#\/bourre\?daily=2026-01-05/);
  expect(await hooks(page)).toEqual(hand);
  await move(page, "stay").click();
  await expect(move(page, "stay")).toHaveCount(0);
  faults.length = 0;
});

test("a link to a game whose part fails says so", { tag: "@release" }, async ({ page, faults }) => {
  await page.route("**/split_holdem-*.wasm", (route) => route.abort());
  await page.goto("./#/holdem");
  await expect(dialog(page).getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(main(page)).toHaveAttribute("data-game", "holdem");
  await expect(page.locator("#loading")).toHaveCount(0);
  faults.length = 0;
});

test("a sheet whose part fails says so in place, and trying again fills it", { tag: "@release" }, async ({ page, faults }) => {
  await page.route("**/split_sheets-*.wasm", (route) => route.abort());
  await page.goto("./");
  await button(page, "Settings").click();
  await expect(dialog(page).getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("radio", { name: "Instant" })).toBeVisible();
  faults.length = 0;
});

test("a game whose styles fail says so, and is never drawn without them", { tag: "@release" }, async ({ page, faults }) => {
  await page.route("**/war-*.css", (route) => route.abort());
  await page.goto("./#/war");
  await expect(dialog(page).getByRole("alert")).toContainText("could not be loaded");
  await expect(main(page)).toHaveCount(0);
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator(".war-felt")).toHaveCSS("display", "grid");
  faults.length = 0;
});

test("a table takes no input while the next game loads", { tag: "@release" }, async ({ page }) => {
  await page.goto("./#/bourre");
  await page.route("**/split_war-*.wasm", () => {});
  await page.getByRole("link", { name: "War" }).click();
  await expect(main(page)).toHaveAttribute("inert");
  await expect(main(page)).toHaveAttribute("data-turn", "wait");
});

test("a panic says so, and a reload brings the hand back", async ({ page, faults }) => {
  await page.goto("./#/bourre?seed=gumbo&speed=instant");
  await move(page, "deal").waitFor();
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("no more elements");
    };
  });
  await move(page, "deal").click();
  await expect(page.getByRole("alert")).toContainText("The game hit a fault and had to stop.");
  expect(faults.join()).toContain("unreachable");
  expect(faults.join(), "the panic's own message is logged").toContain("panicked at");
  await button(page, "Reload").click();
  await expect(move(page, "stay")).toBeEnabled();
  faults.length = 0;
});
