import { button, expect, expectAccessible, move, test } from "./support/page.js";

test("the table shows while the program loads", async ({ page }) => {
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  await page.route("**/*.{wasm,css}", async (route) => {
    await delivered;
    await route.continue();
  });
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.locator("#loading svg")).toContainText("Shuffling the cards…");
  await expect(page.locator("#loading svg")).toBeVisible();
  await expect.poll(() => page.evaluate(() => performance.getEntriesByName("first-contentful-paint").length)).toBe(1);
  deliver();
  await expect(move(page, "deal")).toBeVisible();
  await expect(page.locator("#loading")).toHaveCount(0);
});

for (const file of ["*.wasm", "bayou-club-*.js"]) {
  test(`a failure to load ${file} says so and offers a reload`, async ({ page, faults }) => {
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
  await button(page, "Reload").click();
  await expect(move(page, "stay")).toBeEnabled();
  faults.length = 0;
});
