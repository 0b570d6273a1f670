import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { button, cardsIn, dialog, expect, expectAccessible, hooks, main, move, openSheet, stored, test, yourTurn } from "./support/page.js";
import { download, everything, openHistory, putResultAside, rows, storedHands } from "./support/records.js";

const yourCards = (page) => cardsIn(page.getByLabel("Your hand"));
const secondProfile = async (browser) => (await browser.newContext()).newPage();

test("a link gives a second profile the same cards and seats, and leaves its own table alone", async ({ page, browser }) => {
  await page.goto("./#/holdem?players=4&speed=instant");
  await fastForward(page, 2);
  const cards = await yourCards(page);
  await openHistory(page, "This deal");
  const link = await page.getByLabel("Link to this deal").inputValue();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();

  const friend = await secondProfile(browser);
  await friend.goto("./#/holdem?seed=mine&speed=instant");
  await move(friend, "deal").click();
  await yourTurn(friend);
  const own = await hooks(friend);
  await friend.goto(`${link}&speed=instant`);
  await expect(friend.getByText("A SHARED DEAL")).toBeVisible();
  await expect(friend.locator(".prompt")).toHaveText("Deal when you are ready.");
  await expect(move(friend, "deal")).toHaveText("Deal");
  await expectFit(friend, ".title, .prompt, .introduction");
  const before = (await hooks(friend)).chips[0];
  await fastForward(friend, 1);
  expect([await yourCards(friend), (await hooks(friend)).chips]).toEqual([cards, (await hooks(page)).chips]);
  const net = (await hooks(friend)).chips[0] - before;
  await button(friend, "Finish").click();
  await expect(dialog(friend)).toContainText(`Your result is ${["−", "", "+"][Math.sign(net) + 1]}${Math.abs(net).toLocaleString("en")}.`);
  await button(friend, "Back to my table").click();
  await expect.poll(() => hooks(friend)).toEqual(own);
  await openHistory(friend);
  await expect(rows(friend).first()).toContainText("Shared deal");

  await friend.goto(link.slice(0, -9));
  await expect(friend.locator(".notice")).toContainText("cut short or mistyped");
});

test("the daily table is ten hands, ends with a line to share, and leaves your own table", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T23:30:00Z");
  await page.goto("./#/bourre?seed=mine&speed=instant");
  await move(page, "deal").click();
  await yourTurn(page);
  const own = await stored(page, "bourre");
  await openHistory(page);
  await button(page, "Play today’s daily table").click();
  await expect(page).toHaveURL(/daily=2026-12-25/);
  await expectFit(page, ".title");
  await fastForward(page, 4);
  await page.reload();
  await fastForward(page, 6);
  await expect(page.getByText("DAILY · HAND 10 OF 10")).toBeVisible();
  await button(page, "Finish").click();
  await expect(page.getByLabel("Your result, to share")).toHaveValue(
    /^Bayou Club daily Bourré, 2026-12-25: [+−]?\$\d+ in 10 hands, \d\w\w of 4\.\n[🟩🔻]{10}\nAccuracy \d+, with no hints\nhttp\S+#\/bourre\?daily=2026-12-25$/u,
  );
  const won = await page.locator(".marks[role=img] .won").count();
  await expect(page.locator(".marks-legend li")).toHaveText([`${won} won`, `${10 - won} lost`, "0 folded"]);
  await expectFit(page, ".night-head, .night-body, .dialog-buttons");
  await expectAccessible(page);

  await button(page, "Back to my table").click();
  await expect(move(page, "stay")).toBeVisible();
  expect(await stored(page, "bourre")).toBe(own);
});

test("a backup is restored in a second profile, whole or not at all", async ({ page, browser }) => {
  await page.goto("./#/holdem?speed=instant");
  await fastForward(page, 1);
  await page.goto("./#/bourre?players=3&speed=instant");
  await fastForward(page, 2);
  await putResultAside(page);
  await button(page, "Mute").click();
  await expect.poll(() => storedHands(page)).toHaveLength(3);
  await openSheet(page, "Settings");
  const file = await download(page, "Export everything");
  await button(page, "Close").click();

  const other = await secondProfile(browser);
  await other.goto("./#/war?speed=instant");
  await move(other, "deal").click();
  await yourTurn(other);
  const before = await everything(other);
  await openSheet(other, "Settings");
  const picker = other.getByLabel("Import a backup");
  for (const [buffer, cause] of [[file.buffer.subarray(0, 900), "stops short"], [Buffer.from("hello"), "not one of the club’s backups"]]) {
    await picker.setInputFiles({ ...file, buffer });
    await expect(other.locator(".problem")).toContainText(cause);
  }
  await picker.setInputFiles(file);
  await expect(dialog(other).last()).toContainText("It has 2 tables, 3 past hands, 1 setting and statistics for 2 games. That replaces what is here, which is 1 table and statistics for 1 game.");
  await expectAccessible(other);
  await button(other, "Keep what I have").click();
  expect(await everything(other)).toEqual(before);

  await picker.setInputFiles(file);
  await button(other, "Replace it all").click();
  await expect(button(other, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(other.locator('[data-count="you"]')).toHaveText("26");
  expect(await everything(other)).toMatchObject(await everything(page));
  await other.getByRole("link", { name: "Bourré" }).click();
  await expect(main(other)).toHaveAttribute("data-game", "bourre");
  await putResultAside(other);
  expect(await hooks(other)).toEqual(await hooks(page));
  await openHistory(other);
  await expect(rows(other)).toHaveCount(2);
});
