// Play is neither lost nor counted twice, whatever other tabs and a full storage do.
import * as bourre from "./support/bourre.js";
import { fastForward } from "./support/fast-forward.js";
import * as holdem from "./support/holdem.js";
import { button, cardsIn, dialog, expect, hooks, main, move, openSheet, store, stored, test, yourTurn } from "./support/page.js";
import { download, everything, handsCounted, openHistory, putResultAside, rows } from "./support/records.js";

const picked = (page) => page.locator('.hand [aria-pressed="true"]');

function dropFile(page, name, text) {
  return main(page).evaluate((main, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const leftToTheBrowser = (type) => main.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    return ["dragover", "drop"].some(leftToTheBrowser);
  }, [name, text]);
}

test("importing a backup stops every other tab, even at a game that the backup has no table for", async ({ page, context }) => {
  await page.goto("./#/bourre?speed=instant");
  await openSheet(page, "Settings");
  const file = await download(page, "Export everything");
  const other = await context.newPage();
  await other.goto("./#/war?speed=instant");
  await move(other, "deal").click();
  await expect(other.locator(".result-box")).toContainText("round 1");

  await page.getByLabel("Import a backup").setInputFiles(file);
  await button(page, "Replace it all").click();
  await expect(dialog(other)).toContainText("A backup was imported in another tab");
  await other.keyboard.press("a");
  expect(await stored(other, "war")).toBe(null);
  await button(other, "Play here").click();
  await expect(other.locator(".result-box")).toContainText("Flip a card to begin");
  await expect(dialog(page)).toHaveCount(0);
});

test("a hand that is finished again from an older save is counted once", async ({ page }) => {
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 2), ["1 stay"]);
  const save = await stored(page, "bourre");
  await bourre.stayAndPlayOut(page);
  // This is what a racing tab holds, and what is left when the last save finds storage full.
  await store(page, "bourre", save);
  await page.goto("./#/bourre?speed=instant");
  await move(page, "fold").click();
  await putResultAside(page);
  await openHistory(page);
  await expect(rows(page)).toHaveCount(1);
  expect(await handsCounted(page, "bourre")).toBe(1);
});

test("a new table in mid-hand says that the chips bet are lost, and counts them", async ({ page }) => {
  await holdem.openStacked(page, [1000, 1000], ["0 raise 100", "1 raise 300"]);
  await button(page, "New table").click();
  await expect(dialog(page)).toContainText("counts as lost in your statistics");
  await button(page, "Start new table").click();
  await openHistory(page, "Statistics");
  await expect(page.locator(".figures div", { hasText: "Chips won" }).locator("dd")).toHaveText("−100");
});

test("the browser is asked to keep storage once there is a hand in it, and Backup says that it may not", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = () => (window.asked++, Promise.reject(new TypeError("refused")));
  });
  await page.goto("./#/holdem?speed=instant");
  await yourTurn(page);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await fastForward(page, 2);
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await openSheet(page, "Settings");
  await expect(dialog(page)).toContainText("Safari does so after seven days without a visit");
});

test("cards picked for an exchange, and a typed amount, last over a reload and a switch", async ({ page }) => {
  await bourre.openStacked(page, bourre.HOPELESS.slice(0, 2), ["1 stay", "0 stay", "1 exchange"]);
  for (const card of ["2c", "5s"]) await bourre.held(page, card).click();
  await page.reload();
  await expect(picked(page)).toHaveCount(2);
  await page.getByRole("link", { name: "War" }).click();
  await page.locator(".war-felt").waitFor();
  await page.getByRole("link", { name: "Bourré" }).click();
  await move(page, "exchange").click();
  expect((await cardsIn(bourre.hand(page))).filter((card) => ["2c", "5s", "3c"].includes(card))).toEqual(["3c"]);
  expect(await stored(page, "bourre:draft")).toBe(null);

  await holdem.openStacked(page, [1000, 1000], []);
  await holdem.amount(page).fill("75");
  await page.reload();
  await expect(move(page, "raise")).toHaveText("Raise to 75");
});

test("a setting that is changed in one tab reaches another", async ({ page, context }) => {
  await page.goto("./#/bourre");
  const other = await context.newPage();
  await other.goto("./#/war");
  await button(other, "Mute").click();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
});

test("Back in a replay returns to the list, and Close leaves no step behind in the browser's history", async ({ page }) => {
  await page.goto("./#/war?speed=instant");
  await page.getByRole("link", { name: "Hold'em" }).click();
  await page.locator(".holdem-felt").waitFor();
  await fastForward(page, 1);
  await openHistory(page);
  for (const leave of [() => page.goBack(), () => button(page, "Close").click()]) {
    await rows(page).click();
    await expect(main(page)).toHaveAttribute("data-replay");
    await leave();
    await expect(rows(page)).toBeVisible();
  }
  await expect.poll(() => page.evaluate(() => history.state)).toBe(null);
  await page.goBack();
  await expect(main(page)).toHaveAttribute("data-game", "war");
});

test("a dropped file gets an answer at every table, and a backup is offered for import", async ({ page }) => {
  await page.goto("./#/bourre?speed=instant");
  await move(page, "deal").click();
  await yourTurn(page);
  const [before, data] = [await hooks(page), await everything(page)];
  expect(await dropFile(page, "hand.phh", "variant = 'NT'")).toBe(false);
  await expect(page.locator(".notice")).toHaveText("That is no backup. Hand files open at Hold'em.");
  expect([await hooks(page), await everything(page)]).toEqual([before, data]);

  await openSheet(page, "Settings");
  const { name, buffer } = await download(page, "Export everything");
  for (const game of ["war", "holdem"]) {
    await page.goto(`./#/${game}`);
    await expect(main(page)).toHaveAttribute("data-game", game);
    expect(await dropFile(page, `${name}.txt`, String(buffer))).toBe(false);
    await button(page, "Keep what I have").click();
  }
});

test("downloads have a type, so that a phone keeps their names", async ({ page }) => {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.types ??= []).push(blob.type), create(blob));
  });
  await page.goto("./#/holdem?speed=instant");
  await fastForward(page, 1);
  await openHistory(page, "This deal");
  await download(page, /^Export/);
  await button(page, "Close").click();
  await openSheet(page, "Settings");
  await download(page, "Export everything");
  expect(await page.evaluate(() => window.types)).toEqual(["application/toml", "application/json"]);
});
