import { readFile } from "node:fs/promises";
import { phase, stayAndPlayOut } from "./support/bourre.js";
import { expectFit } from "./support/fit.js";
import { button, dialog, expect, expectAccessible, fillStorage, hooks, move, store, stored, test, yourTurn } from "./support/page.js";

const TABLE = "./#/bourre?seed=gumbo&speed=instant";

async function deal(page, address = TABLE) {
  await page.goto(address);
  await move(page, "deal").click();
  await expect(move(page, "stay")).toBeEnabled();
}

for (const [kind, save, cause] of [
  ["damaged", '{"format":1,"game":"<b>bou', "It is damaged: it stops short"],
  ["newer", '{"format":99,"tables":[]}', "saved by a newer version"],
]) {
  test(`a ${kind} save is set aside, explained and offered for download`, async ({ page }) => {
    await store(page, "bourre", save);
    await page.goto(TABLE);
    await expect(dialog(page)).toContainText(cause);
    await expectAccessible(page);
    await expectFit(page, "h2, p");
    const download = page.waitForEvent("download");
    await button(page, "Download the old save").click();
    expect(await readFile(await (await download).path(), "utf8")).toBe(save);
    await button(page, "Play on").click();
    await move(page, "deal").click();
    await page.reload();
    await expect(move(page, "stay")).toBeEnabled();
    await store(page, "bourre", "worse");
    await page.goto(TABLE);
    await dialog(page).waitFor();
    expect([await stored(page, "bourre:set-aside:1"), await stored(page, "bourre:set-aside:2")]).toEqual([save, "worse"]);
  });
}

test("a save that cannot be copied aside is never overwritten", async ({ page }) => {
  const save = `{"format":2,"pad":"${"x".repeat(5000)}"}`;
  await store(page, "bourre", save);
  await fillStorage(page);
  await page.goto(TABLE);
  await button(page, "Play on").click();
  await move(page, "deal").click();
  await expect(page.locator(".notice")).toHaveText("Storage is full: progress is not being kept.");
  expect(await stored(page, "bourre")).toBe(save);
});

test("with storage blocked, play goes on and says so once", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.clock.install();
  await deal(page);
  await expect(page.locator(".notice")).toHaveText("Storage is blocked: progress is not being kept.");
  await page.clock.runFor(7000);
  await stayAndPlayOut(page);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("with two tabs the older stops, and takes over from where the other got to", { tag: "@journey" }, async ({ page, context }) => {
  await deal(page);
  const newer = await context.newPage();
  await newer.goto(TABLE);
  await expect(dialog(page)).toContainText("open in another tab");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await expect(button(page, "Play here")).toBeVisible();
  await move(newer, "stay").click();
  await expect(phase(newer)).toHaveText("EXCHANGE");
  await expect.poll(() => stored(page, "bourre")).toContain("0 stay");

  await button(page, "Play here").click();
  expect(await hooks(page)).toEqual(await hooks(newer));
  await expect(button(newer, "Play here")).toBeVisible();
  await move(page, "exchange").click();
  await expect(phase(page)).toHaveText("PLAYING");
});

test("a tab that missed the news still does not overwrite the other's play", async ({ page }) => {
  await deal(page);
  await page.evaluate(() => localStorage.setItem("bayou-club:bourre:tab", "another"));
  const before = await stored(page, "bourre");
  await move(page, "fold").click();
  await expect(button(page, "Play here")).toBeVisible();
  expect(await stored(page, "bourre")).toBe(before);
});

test("the same address resumes its table, whatever was changed at it", async ({ page }) => {
  await page.goto("./#/bourre?players=5&speed=instant");
  await page.getByLabel("Players", { exact: true }).selectOption("2");
  await move(page, "deal").click();
  const before = await hooks(page);
  for (const address of ["./#/bourre?speed=fast&players=5", "./#/bourre", "./"]) {
    await page.goto(address);
    await page.reload();
    await yourTurn(page);
    await expect(dialog(page)).toHaveCount(0);
    expect(await hooks(page)).toEqual(before);
  }
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.startsWith("bayou-club:")))).toEqual([]);
});

test("other options ask before they replace a table with play on it", async ({ page }) => {
  await page.goto("./#/bourre?players=3&speed=instant");
  await expect(page.locator("[data-seat]")).toHaveCount(3);
  await deal(page);
  const before = await hooks(page);
  await page.goto("./#/bourre?players=5&speed=instant");
  await button(page, "Keep my table").click();
  expect(await hooks(page)).toEqual(before);
  await expect(page).toHaveURL(/#\/bourre\?seed=gumbo&speed=instant$/);

  await page.goto("./#/bourre?players=5&speed=instant");
  await page.reload();
  await button(page, "New table").click();
  expect(await hooks(page)).toMatchObject({ chips: [100, 100, 100, 100, 100], cards: [] });
});

test("a wrong address gets a notice, as text, and the default", async ({ page }) => {
  await page.clock.install();
  await page.goto("./#/<img src=x>?players=12");
  await expect(page.locator(".notice")).toHaveText("There is no game called “<img src=x>”.");
  await page.clock.runFor(6000);
  await expect(page.locator(".notice")).toHaveText("“players” must be 2 to 5: using 4.");
  await expect(page.locator("[data-seat]")).toHaveCount(4);
});
