import { readFileSync } from "node:fs";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { board, seat } from "./support/holdem.js";
import { button, cardsIn, expect, expectAccessible, hooks, test, yourTurn } from "./support/page.js";
import { caption, download, importStatus, openHistory, rows } from "./support/records.js";

const HAND = readFileSync("tests/fixtures/side-pot.phh", "utf8");
const DWAN_IVEY = `${process.env.BAYOU_CLUB_HANDS}/real/dwan-ivey-2009.phh`;
const file = (text, encoding) => ({ name: "hands.phhs", mimeType: "text/plain", buffer: Buffer.from(text, encoding) });

async function pick(page, chosen) {
  await openHistory(page);
  await page.getByLabel("Open hand files").setInputFiles(chosen);
}

async function finalStacks(page) {
  await page.getByRole("slider").press("End");
  await expect(button(page, "Forward")).toBeDisabled();
  return (await hooks(page)).chips;
}

test.beforeEach(async ({ page }) => {
  await page.goto("./#/holdem?players=3&seed=phh&speed=instant");
  await yourTurn(page);
});

test("a televised hand plays on the felt", async ({ page }) => {
  test.skip(!process.env.BAYOU_CLUB_HANDS, "needs the recorded hands");
  await pick(page, DWAN_IVEY);
  await expect(page.locator(".seat-name")).toHaveText(["Phil Ivey", "Patrik Antonius", "Tom Dwan"]);
  await button(page, "Forward").click();
  expect([await cardsIn(seat(page, 1)), await cardsIn(seat(page, 2))]).toEqual([[], ["7h", "6h"]]);
  expect(await finalStacks(page)).toEqual([572_100, 1_997_500, 1_109_500]);
  expect(await cardsIn(board(page))).toEqual(["Jc", "3d", "5c", "4h", "Jh"]);
  await expect(caption(page)).toContainText("Tom Dwan wins the pot (1,109,500): Straight, seven high");
  await expectFit(page, ".title, .plate, .board-places, .prompt");
  await expectAccessible(page);
  await button(page, "Close").click();
  await expect(rows(page).locator(".net")).toHaveText([""]);
  await expect(page.locator(".seat-name")).toHaveText(["You", "Boudreaux", "Cajun Kate"]);
});

test("a bad hand is named with its action and cause, the others open, and names stay text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  const cents = `${HAND.replace("[50,", "[50.25,")}players = ["${name}"]`;
  const hands = [cents, HAND.replace("cbr 300", "cbr 12"), HAND.replace("'NT'", "'FT'")];
  await pick(page, file(`\ufeff${hands.map((hand, place) => `[${place + 1}]\n${hand}`).join("\n").replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(importStatus(page)).toHaveText("hands.phhs: 1 new, 0 already there, 2 unreadable.");
  await expect(rows(page)).toContainText(["Hand 1", "hand [2]: action 4 'p3 cbr 12': That is below the minimum of 20", "hand [3]: The variant is 'FT'"]);
  await expectAccessible(page);
  await rows(page).first().click();
  await expect(seat(page, 0).locator(".seat-name")).toHaveText(name);
  await finalStacks(page);
  await expect(seat(page, 0).locator(".seat-chips")).toHaveText("150.75");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a hand can be dropped or pasted", { tag: "@journey" }, async ({ page }) => {
  for (const how of ["drop", "paste"]) {
    await page.evaluate(([how, text]) => {
      const carried = new DataTransfer();
      if (how === "drop") carried.items.add(new File([text], "hand.phh"));
      else carried.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, dataTransfer: carried, clipboardData: carried };
      document.body.dispatchEvent(how === "drop" ? new DragEvent(how, options) : new ClipboardEvent(how, options));
    }, [how, HAND]);
    expect(await finalStacks(page)).toEqual([150, 500, 700]);
    await button(page, "Close").click();
    await expect(rows(page)).toHaveCount(1);
  }
  await page.getByLabel("Paste a hand history").fill(HAND);
  expect(await finalStacks(page)).toEqual([150, 500, 700]);
});

test("one hand, and the whole history, export and open again", async ({ page }) => {
  await fastForward(page, 3);
  const stacks = (await hooks(page)).chips.toSorted();
  await openHistory(page, "This deal");
  const hand = await download(page, "Export as .phh");
  await page.getByRole("radio", { name: "Hands" }).check();
  const history = await download(page, "Export as .phhs");
  await page.getByLabel("Open hand files").setInputFiles(history);
  await expect(importStatus(page)).toHaveText("bayou-club-hands.phhs: 0 new, 3 already there, 0 unreadable.");
  await page.getByLabel("Open hand files").setInputFiles(hand);
  expect((await finalStacks(page)).toSorted()).toEqual(stacks);
});

test("5,000 hands are read between paints, and a file over 200 MB is refused", async ({ page }) => {
  await page.evaluate(() => {
    window.said = new Set();
    const note = () => window.said.add(document.querySelector(".import-news [role=status]")?.textContent);
    new MutationObserver(note).observe(document, { subtree: true, childList: true });
  });
  await pick(page, file(Array.from({ length: 5000 }, (_, place) => `[${place + 1}]\n${HAND}`).join("\n")));
  await expect(importStatus(page)).toHaveText("hands.phhs: 5,000 new, 0 already there, 0 unreadable.", { timeout: 60_000 });
  expect(await page.evaluate(() => window.said.size), "progress reached the page as it went").toBeGreaterThan(5);
  await button(page, "Last").click();
  await expect(rows(page).last().locator(".when")).toHaveText("Hand 1");
  await expectFit(page, ".pager span");

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(201).fill(new Blob([" ".repeat(1e6)])), "huge.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(importStatus(page)).toHaveText("huge.txt cannot be opened. It is over 200 MB, which is the most that can be opened.");
});
