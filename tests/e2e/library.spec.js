// Every hand is kept in the browser's own database, once, until the player deletes it.
import { readFileSync } from "node:fs";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { STARS, manyHands } from "./support/hands.js";
import { button, dialog, expect, expectAccessible, main, openSheet, stored, test, yourTurn } from "./support/page.js";
import { download, importStatus, kept, openHistory, putResultAside, reviewed, rows, storedHands, textFile } from "./support/records.js";

const FILES = ["tests/fixtures/stars.txt", "tests/fixtures/pokernow.csv"];
const tab = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const pick = (page, files) => page.getByLabel("Open hand files").setInputFiles(files);
const expectKept = (page, hands) => expect(kept(page)).toHaveAttribute("data-hands", `${hands}`);
const figure = (page, name) => page.locator(".figures div", { has: page.getByText(name, { exact: true }) }).locator("dd");

/** Two hands of the player's own, and four from two sites. */
async function fill(page) {
  await page.goto("./#/holdem?players=3&seed=library&speed=instant");
  await fastForward(page, 2);
  await openHistory(page);
  await pick(page, FILES);
  await expectKept(page, 6);
}

/** Has the browser refuse the library any more room, until the page is loaded again. */
async function refuseRoom(page) {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
}

test("played and imported hands outlast a reload with their verdicts, and a file opened twice counts once", { tag: "@journey" }, async ({ page }) => {
  await fill(page);
  await reviewed(page);
  await page.reload();
  await openHistory(page);
  await expect(rows(page)).toContainText(["Bayou Club", "Bayou Club", "Poker Now", "4 mistakes"]);
  await pick(page, FILES);
  await expect(importStatus(page)).toHaveText("2 files: 0 new, 4 already there, 0 unreadable.");
  await expectKept(page, 6);
});

test("the hands that an earlier release stored move over, even those of another game", async ({ page }) => {
  const old = ["bourre-hand-1", "bourre-seen-1", "holdem-hand-1", "holdem-seen-1"].map((name) => readFileSync(`tests/fixtures/${name}.json`, "utf8"));
  await page.goto("blank");
  await page.evaluate((old) => old.forEach((hand, place) => localStorage.setItem(`bayou-club:hand:${JSON.parse(hand).game}:${place + 1}`, hand)), old);
  await page.goto("./#/war");
  await expect.poll(async () => (await storedHands(page)).toSorted()).toEqual(old.toSorted());
  await expect.poll(() => stored(page, "hand:holdem:4")).toBe(null);
});

test("a hand from another tab joins an open list, and embeds keep their hands apart", async ({ page, context }) => {
  await fill(page);
  const other = await context.newPage();
  await other.goto("./#/holdem?daily=today&speed=instant");
  await fastForward(other, 1);
  await expectKept(page, 7);
  await other.goto("./#/holdem?store=portal&speed=instant");
  await fastForward(other, 1);
  await openHistory(other);
  await expectKept(other, 1);
  expect([(await storedHands(page)).length, (await storedHands(page, "bayou-club:@portal:library")).length]).toEqual([7, 1]);
});

test("a hand, an import and all hands can be deleted, each after a question", async ({ page }) => {
  await fill(page);
  await reviewed(page);
  await button(page, "Delete…").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Delete Hand 1002/ }).click();
  await button(page, "Keep").click();
  await expectKept(page, 6);
  for (const [name, question, left] of [[/^Delete Hand 1002/, "Delete Hand 1002", 5], [/^Delete stars.txt and 1 more/, "the 3 hands added by", 2], ["Delete all hands", "2 hands?", 0]]) {
    await page.getByRole("button", { name }).click();
    await expect(dialog(page).last()).toContainText(question);
    await dialog(page).last().getByRole("button", { name: "Delete" }).click();
    await expectKept(page, left);
    expect(await storedHands(page)).toHaveLength(left);
  }
});

test("when the browser refuses room, the player is told once and offered a backup, and no hand is lost", async ({ page }) => {
  await page.goto("./#/holdem?players=3&seed=full&speed=instant");
  await fastForward(page, 1);
  await expect.poll(() => storedHands(page)).toHaveLength(1);
  await refuseRoom(page);
  await fastForward(page, 1);
  await expect(dialog(page)).toContainText("No room for more hands");
  const backup = JSON.parse((await download(page, "Export everything")).buffer);
  expect([...backup.entries, ...backup.library].filter(([key]) => key.startsWith("hand:"))).toHaveLength(2);
  await fastForward(page, 2);
  await openHistory(page);
  await expect(rows(page)).toContainText(["Hand 4", "Hand 3", "Hand 2", "Hand 1"]);
  await expect(dialog(page)).toContainText("would not take 3 hands");
  await pick(page, FILES);
  await expect(importStatus(page)).toContainText("0 new, 0 already there, 0 unreadable. The import stopped there, because storage is full.");

  await page.reload();
  await expect.poll(() => storedHands(page)).toHaveLength(4);
});

test("a backup that the database has no room for changes nothing", async ({ page }) => {
  await fill(page);
  await button(page, "Close").click();
  const table = await stored(page, "holdem");
  await refuseRoom(page);
  await openSheet(page, "Settings");
  await page.getByLabel("Import a backup").setInputFiles("tests/fixtures/backup-2.json");
  await button(page, "Replace it all").click();
  await expect(page.locator(".problem")).toContainText("storage is full. Nothing has changed.");
  expect([await stored(page, "holdem"), (await storedHands(page)).length]).toEqual([table, 6]);
});

test("a backup brings imported hands and names to another browser, and an older backup still restores", async ({ page }) => {
  await page.goto("./#/holdem");
  for (const [file, hands] of [["backup-2.json", 5], ["backup-1.json", 0]]) {
    await openSheet(page, "Settings");
    await page.getByLabel("Import a backup").setInputFiles(`tests/fixtures/${file}`);
    await button(page, "Replace it all").click();
    await expect(page.locator(".notice")).toContainText("imported");
    await expect(dialog(page)).toHaveCount(0);
    await openHistory(page);
    await expectKept(page, hands);
    await button(page, "Close").click();
  }
  await expect.poll(() => storedHands(page)).toEqual([expect.stringContaining('"game":"bourre"')]);
});

test("a long import can be stopped, and opening the file again finishes it", async ({ page }) => {
  await page.goto("./#/holdem");
  await openHistory(page);
  const file = textFile("long.txt", manyHands(12_000));
  await pick(page, file);
  await expect(importStatus(page)).toContainText(/Reading long.txt… [\d,]+ hands/);
  await button(page, "Stop the import").click();
  await expect(importStatus(page)).toContainText("You stopped the import");
  const hands = Number(await kept(page).getAttribute("data-hands"));
  expect(hands).toBeLessThan(12_000);
  await pick(page, file);
  await expect(importStatus(page)).toContainText(`${hands.toLocaleString("en")} already there, 0 unreadable.`, { timeout: 90_000 });
  await expectKept(page, 12_000);
});

for (const viewport of [{ width: 1440, height: 900 }, { width: 360, height: 640 }, { width: 640, height: 360 }]) {
  test(`the list, the report and the statistics follow one filter, at ${viewport.width} by ${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await fill(page);
    await tab(page, "Statistics");
    await expect(figure(page, "Won in $")).toHaveText("−$81");
    await expect(figure(page, "Won in other sites’ chips")).toHaveText("+89");
    await button(page, "Filter").click();
    await page.getByLabel("Source").selectOption("Imported");
    await page.getByLabel("From", { exact: true }).fill("2026-03-01");
    await page.getByLabel("Stakes", { exact: true }).selectOption("$0.50/$1.00");
    await expect(figure(page, "Paid to see the flop (VPIP)")).toHaveText("50%");
    await expectFit(page, ".filter-bar > *, .filter-fields > .field");
    await expectAccessible(page);
    await tab(page, "Report");
    await expect(page.locator(".rates tbody tr").last()).toContainText(/2 hands\s*50%/);
    await page.getByLabel("Your cards").fill("seven");
    await expect(dialog(page)).toContainText("“seven” names no cards");
    await page.getByLabel("Your cards").fill("72o, AA");
    await tab(page, "Hands");
    await expect(rows(page)).toContainText(["Hand 1001"]);
    await expect(kept(page)).toHaveText("1 of 6 hands");
    await button(page, "Clear the filter").click();
    await expect(rows(page)).toHaveCount(6);
  });
}

test("the player says once which names are theirs, and is shown nobody else's result as their own", async ({ page }) => {
  await page.goto("./#/holdem");
  await openHistory(page);
  await pick(page, FILES[0]);
  await expectKept(page, 2);
  await page.reload();
  await openHistory(page);
  await expect(dialog(page)).toContainText("Hands from Heron’s history count as yours. Is that you?");
  await button(page, "No").click();
  await expect(rows(page).locator(".net")).toHaveText(["", ""]);
  await button(page, "My names").click();
  await page.getByRole("switch", { name: "Egret", exact: true }).click();
  await expectAccessible(page);
  await page.reload();
  await openHistory(page);
  await pick(page, FILES[1]);
  await expect(rows(page).locator(".whose")).toHaveText(Array(4).fill("Egret"));
  await expect(dialog(page)).not.toContainText("Is that you?");
});

test("the front room leads to each game's hands, and comes back from a replay", async ({ page }) => {
  await page.goto("./#/bourre?speed=instant");
  await fastForward(page, 1);
  await putResultAside(page);
  await button(page, "Front room").click();
  await expect(main(page)).toHaveAttribute("data-screen", "club");
  await button(page, "History").click();
  await expect(rows(page)).toContainText(["$5 ante"]);
  await button(page, "Close").click();
  await page.locator(".ledger").getByRole("radio", { name: "Hold'em" }).check();
  await button(page, "Past hands and the coach’s report").click();
  await pick(page, FILES[0]);
  await rows(page).last().click();
  await expect(main(page)).toHaveAttribute("data-game", "holdem");
  await button(page, "Close").click();
  await expect(rows(page)).toHaveCount(2);
  await tab(page, "This deal");
  await expect(page.getByLabel("Paste a code or a link")).toBeVisible();
});

test("Poker Now's JSON is not taken for a backup when it is dropped", async ({ page }) => {
  await page.goto("./#/holdem");
  await yourTurn(page);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['{"playerId":"a","gameId":"g","hands":[{}]}'], "game.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(importStatus(page)).toHaveText("game.json: 0 new, 0 already there, 1 unreadable.");
});

test("a library that will not open is not taken for an empty one", async ({ page }) => {
  await fill(page);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    // A database from a later release has a higher version.
    IDBFactory.prototype.open = function (name) {
      open.call(this, name, 2).onsuccess = ({ target }) => target.result.close();
      return open.call(this, name, 1);
    };
  });
  await page.reload();
  await openHistory(page);
  await expect(dialog(page)).toContainText("would not open the library");
  await button(page, "Close").click();
  await openSheet(page, "Settings");
  await button(page, "Export everything").click();
  await expect(page.locator(".notice")).toContainText("no backup was made");
});

test("a double tap answers for one name, and a replay is seen from the reviewed seat even if its cards are unknown", async ({ page }) => {
  await page.goto("./#/holdem");
  await openHistory(page);
  await pick(page, textFile("two.txt", `${STARS}\n\n${manyHands(1).replaceAll("Heron", "Ibis")}`));
  await expectKept(page, 3);
  await button(page, "No").dblclick();
  await expect(page.locator(".owner-question")).toContainText("Ibis");
  await page.getByLabel("Review as").selectOption("Crane");
  await rows(page).filter({ hasText: "Hand 1002" }).filter({ hasText: "+$1.50" }).click();
  await expect(page.locator("[data-seat]:has(.hole:not(.compact)) .seat-name")).toHaveText("Crane");
  await expect(main(page)).toContainText("Blinds 0.50/1.00");
});
