import { readFileSync } from "node:fs";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { STARS } from "./support/hands.js";
import { board, seat } from "./support/holdem.js";
import { button, cardsIn, dialog, expect, expectAccessible, hooks, main, move, test, yourTurn } from "./support/page.js";
import { caption, download, everything, importStatus, kept, openHistory, reviewed, rows, storedHands, textFile } from "./support/records.js";

const FILES = ["tests/fixtures/stars.txt", "tests/fixtures/pokernow.csv"];
const APART = ".title, .table-controls > *, .plate, .board-places, .prompt";
const verdict = (page) => page.locator("[data-verdict]");
const tab = (page, name) => page.getByRole("radio", { name, exact: true }).check();

async function open(page, files) {
  await page.goto("./#/holdem?players=3&seed=study&speed=instant");
  await yourTurn(page);
  await openHistory(page);
  await page.getByLabel("Open hand files").setInputFiles(files);
}

for (const [device, viewport] of [["a desktop", { width: 1440, height: 900 }], ["a phone", { width: 360, height: 640 }]]) {
  test.describe(`on ${device}`, () => {
    test.use({ viewport });

    test("a pasted hand opens at the coach's first tip, with each move's worth and the rival's likely hands", async ({ page }) => {
      await page.goto("./#/holdem?speed=instant");
      await yourTurn(page);
      await openHistory(page);
      await page.getByLabel("Paste a hand history").fill(STARS.split("\n\n\n")[0]);
      await expect(caption(page)).toContainText(/You made it 3.00, which costs about .*Fold: seven-two offsuit is too weak/s);
      await expect(page.locator(".eyebrow")).toHaveText("Hand 1001 · pasted");
      await expect(seat(page, 0).locator(".seat-name")).toHaveText("Heron");
      expect([await cardsIn(seat(page, 0)), await cardsIn(seat(page, 2))]).toEqual([["7c", "2d"], []]);

      await button(page, "Next tip").click();
      await button(page, "Study").click();
      await expect(dialog(page).locator("tbody tr").first()).toHaveText(/Fold\s*100%\s*Best/);
      await expect(dialog(page).locator(".made")).toHaveText(/Call 7.00 played\s*0%\s*−[\d.]+\sBB/);
      await expect(dialog(page).getByRole("heading", { name: "What Egret may hold" })).toBeVisible();
      await expect(page.locator(".range .range-grid span")).toHaveCount(169);
      await expect(page.locator(".range [data-hand=AA]")).toHaveAttribute("data-shade", "4");
      await expect(page.locator(".range [data-hand='72o']")).toHaveAttribute("data-shade", "0");
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await page.getByRole("slider").press("End");
      await expect(caption(page)).toContainText("The rake was 3.00.");
      expect((await hooks(page)).chips).toEqual([2000, 125_000, 15_750]);
    });

    test("files lead to their costliest mistake, and to a second try that is not kept", async ({ page }) => {
      await open(page, FILES);
      await expect(importStatus(page)).toHaveText("2 files: 4 new, 0 already there, 0 unreadable.");
      await reviewed(page);
      const before = [await everything(page), await storedHands(page)];
      await tab(page, "Report");
      await expect(dialog(page)).toContainText("The costs are the coach’s estimates");
      await expect(page.locator(".habits li").first()).toContainText("Calling without the odds");
      await expect(page.locator(".rates tbody tr").last()).toContainText("4 hands");
      await expect(rows(page).first()).toContainText("Decision 4");
      await expectAccessible(page);

      await page.locator(".hand-row").first().click();
      await expect(caption(page)).toContainText("You called, which costs about");
      await expect(page.locator(".eyebrow")).toHaveText("Hand 1001 · stars.txt");
      await button(page, "Study").click();
      await button(page, "Try it again").click();
      await yourTurn(page);
      expect([await cardsIn(seat(page, 0)), await cardsIn(board(page))]).toEqual([["7c", "2d"], ["Ks", "Qh", "9h", "4s"]]);
      await expect(seat(page, 2).locator(".seat-name")).toHaveText("Egret");
      await expect(move(page, "call")).toHaveText("Call 55.00");
      await expect(page.locator("[data-verdict], .advised, .hint")).toHaveCount(0);
      await move(page, "fold").click();
      await expect(verdict(page)).toHaveAttribute("data-verdict", "best");
      await button(page, "Start over").click();
      await yourTurn(page);
      await move(page, "call").click();
      await button(page, "Play on").click();
      await expect(verdict(page)).toHaveText(/^A mistake .* The hand ends at −80.00, where it was −80.00/);
      await expectFit(page, ".lesson-head > *, .prompt");
      await button(page, "Finish").click();
      await expect(caption(page)).toContainText("You called");
      await button(page, "Close").click();
      await expect(page.locator(".habits")).toBeVisible();
      expect([await everything(page), await storedHands(page)]).toEqual(before);
    });
  });
}

test("the list can show only mistakes or big pots, any player whose cards are known can be reviewed, and it exports", async ({ page }) => {
  await open(page, [textFile("a.txt", STARS), textFile("b.txt", STARS.replace("Hold'em No Limit", "Omaha Pot Limit")), textFile("c.txt", "Dear diary\n")]);
  await expect(rows(page)).toContainText(["Crane won", "4 mistakes", "b.txt: hand [1001]: This is Omaha", "c.txt: This is not a hand history that we can read"]);
  await expect(importStatus(page)).toHaveText("3 files: 2 new, 1 already there, 2 unreadable.");
  const listed = page.locator(".hand-row");
  for (const filter of ["Mistakes", "Big pots"]) {
    await tab(page, filter);
    await expect(listed).toHaveText([/Hand 1001/]);
  }
  await page.getByLabel("Review as").selectOption("Egret");
  await expect(listed).toHaveText([/1 Mar 2026 20:00.*PokerStars · \$0.50\/\$1.00.*Egret won.*Board: .*Egret\+\$77.50/s]);
  await tab(page, "All");
  await tab(page, "Report");
  await expect(dialog(page)).toContainText(/Result of 2 hands\+\$77.*The coach leaves out 1 hand/);

  await tab(page, "Hands");
  await page.getByLabel("Open hand files").setInputFiles(await download(page, "Export as .phhs"));
  await expect(importStatus(page)).toHaveText("bayou-club-hands.phhs: 0 new, 2 already there, 0 unreadable.");
  await expect(kept(page)).toHaveAttribute("data-hands", "2");
});

test("a zip opens in the page, and a file that is beside it too counts once", async ({ page }) => {
  await open(page, ["tests/fixtures/histories.zip", FILES[0]]);
  await expect(importStatus(page)).toHaveText("3 files: 4 new, 2 already there, 0 unreadable.");
  await expect(rows(page)).toHaveCount(4);
});

for (const viewport of [{ width: 1440, height: 900 }, { width: 360, height: 640 }, { width: 640, height: 360 }]) {
  test(`a board that was run twice shows both runs at ${viewport.width} by ${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await open(page, textFile("a.txt", readFileSync("tests/fixtures/run-twice.txt", "utf8")));
    await page.getByRole("slider").press("End");
    await expect(button(page, "Forward")).toBeDisabled();
    expect(await cardsIn(board(page))).toEqual(["2c", "3d", "7c", "8d", "Js"]);
    expect(await cardsIn(page.getByRole("group", { name: "Second board" }))).toEqual(["Kd", "4h"]);
    await expectFit(page, APART);
  });
}

test("a long review can be stopped, goes on with History closed, and resumes after a reload", async ({ page }) => {
  const pots = Array.from({ length: 1500 }, (_, place) => STARS.split("\n\n\n")[0].replace("Heron ($100", `Heron ($${100 + place}`));
  await open(page, textFile("many.txt", pots.join("\n\n")));
  await expect(rows(page).first()).toContainText("mistakes", { timeout: 60_000 });
  await button(page, "Stop").click();
  const done = () => page.getByRole("progressbar", { name: "The coach’s review" }).evaluate((bar) => bar.value);
  await tab(page, "Report");
  const stoppedAt = await done();
  await expect(page.locator(".figures").first()).toContainText("Result of 1,500 hands");
  await page.waitForTimeout(1500);
  expect(await done()).toBe(stoppedAt);
  await button(page, "Go on").click();
  await button(page, "Close").click();

  await page.reload();
  await expect(async () => {
    await page.waitForTimeout(2000);
    await openHistory(page);
    await button(page, "Stop").click();
    const reached = await done();
    await button(page, "Go on").click();
    await button(page, "Close").click();
    expect(reached).toBeGreaterThan(stoppedAt);
  }).toPass();
});

test("ten seats fit every screen, and so does a review", async ({ page }) => {
  const seats = Array.from({ length: 10 }, (_, place) => `p${place + 1}`);
  const list = (first, rest) => `[${seats.map((_, place) => first[place] ?? rest)}]`;
  const actions = [...seats.map((name, place) => `d dh ${name} ${place === 2 ? "7c2d" : "????"}`), "p3 cbr 6", ...seats.slice(3).map((name) => `${name} cc`)];
  await open(page, textFile("ten.phh", `variant = 'NT'\nantes = ${list([], 0)}\nblinds_or_straddles = ${list([1, 2], 0)}\nmin_bet = 2
starting_stacks = ${list([], 100)}\nactions = ${JSON.stringify(actions)}`));
  await expect(caption(page)).toContainText("You made it 6");
  await page.getByRole("slider").press("End");
  await expect(page.locator("[data-seat]")).toHaveCount(10);
  await expect(caption(page)).toContainText("The record stops before the hand ends.");
  await expectFit(page, `${APART}, .bet:not(.nothing)`);
});

test("one's own Bourré hands get a report, and a mistake in them can be tried again", async ({ page }) => {
  await page.goto("./#/bourre?seed=study&speed=instant");
  await fastForward(page, 6);
  await button(page, "See the table").click();
  await openHistory(page, "Report");
  await reviewed(page);
  await expect(page.locator(".figures").first()).toContainText("Result of 6 hands");
  await expect(page.locator(".figures").last()).toContainText(/Stay rate100% coach \d+%/);
  const before = [await everything(page), await storedHands(page)];
  await page.locator(".hand-row").first().click();
  await expect(caption(page)).toContainText("The coach says");
  await button(page, "Study").click();
  await expect(dialog(page).locator(".made")).toContainText("−$");
  await button(page, "Try it again").click();
  await expect(main(page).getByRole("heading", { name: "Second try" })).toBeVisible();
  const onward = page.locator(":is([data-move=stay], [data-move=exchange], .hand button):not([aria-disabled=true])");
  await yourTurn(page);
  await onward.last().click();
  await button(page, "Play on").click();
  for (await yourTurn(page); !(await button(page, "Finish").count()); await yourTurn(page)) await onward.last().click();
  await expect(verdict(page)).toContainText("The hand ends at");
  await expectFit(page, ".lesson-head > *, .prompt");
  await button(page, "Finish").click();
  await expect(caption(page)).toContainText("The coach says");
  expect([await everything(page), await storedHands(page)]).toEqual(before);
});

test("a second try that is slow to get ready has a page of its own, and a way back", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, FILES);
  await reviewed(page);
  await tab(page, "Report");
  await page.locator(".hand-row").first().click();
  await button(page, "Study").click();
  await button(page, "Try it again").waitFor();
  // Guessing the hidden cards goes in slices, and so waits with the clock.
  await page.clock.pauseAt(600_000);
  await button(page, "Try it again").click();
  await expect(main(page).getByRole("status").first()).toHaveText("One moment…");
  await page.keyboard.press("Escape");
  await expect(main(page)).toHaveAttribute("data-replay");
});
