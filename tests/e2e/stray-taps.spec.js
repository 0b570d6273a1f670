// The screen asks for a move only when it would take one, and no one stray tap costs much.
import * as bourre from "./support/bourre.js";
import { expectFit } from "./support/fit.js";
import * as holdem from "./support/holdem.js";
import { button, cardsIn, dialog, expect, isYourTurn, main, move, runUntil, seq, stopClock, tap, test } from "./support/page.js";

const until = (page, locator) => runUntil(page, async () => (await locator.count()) > 0, 20);

test("nothing says that it is your turn until a move would be taken", async ({ page }) => {
  await stopClock(page);
  await page.goto("./#/bourre?seed=gumbo&players=2");
  await move(page, "deal").click();
  const ASKS = /Your lead|Your turn|your turn|You lead|Play any card|Stay in or fold\?|Play for|Choose your|Select up to/;
  const waits = [];
  while ((await dialog(page).count()) === 0) {
    await page.clock.runFor(150);
    const [turn, words] = await main(page).evaluate((main) => [
      main.dataset.turn,
      [...main.querySelectorAll(".prompt, .centre-message, .you .seat-status")].map((it) => it.textContent).join(),
    ]);
    if (turn === "wait") waits.push(words);
    else await page.locator("[data-move].primary").or(bourre.playable(page)).last().click();
  }
  expect([waits.length > 20, waits.filter((words) => ASKS.test(words))]).toEqual([true, []]);
});

test("a double click on a button selects none of the words that come up in its place", async ({ page }) => {
  await holdem.openStacked(page, [1000, 2000], ["1 raise 2000"], { button: 1, speed: "normal" });
  await move(page, "call").click();
  await button(page, "Go back").waitFor();
  const { x, y, height } = await dialog(page).locator("h2").evaluate((title) => {
    const words = document.createRange();
    words.selectNodeContents(title);
    return words.getBoundingClientRect().toJSON();
  });
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down({ clickCount: 2 });
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
});

test("a card that is tapped too early gets an answer", async ({ page }) => {
  await stopClock(page);
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 2), ["1 stay", "0 stay", "1 exchange", "0 exchange"], { speed: "normal" });
  await until(page, bourre.trick(page).locator("li"));
  await tap(page, bourre.held(page, "Ah"));
  await expect(page.locator(".toast")).toHaveText("One moment…");
  expect(await cardsIn(bourre.hand(page))).toHaveLength(5);
});

test("a hint that is asked for as the buttons appear takes the gold and the focus to its move", async ({ page }) => {
  await stopClock(page);
  await bourre.openStacked(page, bourre.HOPELESS, ["1 stay", "2 stay"], { speed: "normal" });
  await until(page, move(page, "stay"));
  await page.keyboard.press("h");
  await runUntil(page, isYourTurn(page));
  await expect(move(page, "fold")).toBeFocused();
  await expect(page.locator(".moves .primary")).toHaveText(["Fold"]);
});

test("Call is not gold while the hint says to fold", async ({ page }) => {
  await holdem.openStacked(page, [1000, 1000], ["1 raise 400"], { button: 1, holes: ["7s 2h", "As Ah"] });
  await button(page, "Hint").click();
  await expect(page.locator(".moves .primary")).toHaveText(["Fold"]);
});

test("a call or a bet of over half the stack asks first, unless that is switched off", async ({ page }) => {
  const facing = (shove, stack = 1005) => holdem.openStacked(page, [stack, 2000], [`1 raise ${shove}`], { button: 1, speed: "normal" });
  await facing(1000);
  await move(page, "call").click();
  await expect(dialog(page)).toContainText("This puts in 990 of your 995 chips, and leaves 5.");
  await expectFit(page, "h2, p");
  await dialog(page).getByRole("button", { name: "Call 990" }).click();
  await expect(holdem.seat(page, 0)).toHaveAttribute("data-chips", "5");

  await facing(20, 1010);
  await holdem.amount(page).fill("511");
  await holdem.amount(page).press("Enter");
  await expect(dialog(page)).toHaveAccessibleName("Raise to 511?");
  await button(page, "Go back").click();
  await holdem.amount(page).fill("510");
  await move(page, "raise").click();
  await expect(holdem.seat(page, 0)).toHaveAttribute("data-chips", "500");

  await button(page, "Settings").click();
  await page.getByRole("switch", { name: /ask before betting/ }).click();
  for (const [shove, left] of [[1000, "5"], [2000, "0"]]) {
    await facing(shove);
    await move(page, "call").click();
    await expect(holdem.seat(page, 0)).toHaveAttribute("data-chips", left);
  }
});

test("a second tap on Check does not land on the Call that takes its place", async ({ page }) => {
  await stopClock(page);
  await holdem.openStacked(page, [1000, 1000], ["1 call", "0 call", "step", "step"], { button: 1, speed: "normal", holes: ["Jd Th", "7s 7h"] });
  await move(page, "check").click();
  await page.clock.runFor(1100);
  const before = await seq(page);
  await expect(move(page, "call")).toBeDisabled();
  await tap(page, move(page, "call"));
  await runUntil(page, isYourTurn(page));
  expect(await seq(page)).toBe(before);
});

test("a late tap on Skip to result leaves the finishing place on show", async ({ page }) => {
  await stopClock(page);
  await holdem.openStacked(page, [500, 900], ["1 raise 900", "0 call"], { button: 1, speed: "fast", rules: "sit-and-go", holes: ["Ks Kh", "As Ah"] });
  const { x, y, width, height } = await button(page, "Skip to result").boundingBox();
  await until(page, move(page, "again"));
  await page.clock.runFor(1000);
  await tap(page, move(page, "again"));
  await runUntil(page, isYourTurn(page));
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.runFor(100);
  await expect(holdem.prompt(page)).toHaveText("You finish 2nd of 2.");
});

test("a result that has just opened takes no tap, on its buttons or beside it", async ({ page }) => {
  await stopClock(page);
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 2), ["1 fold", "0 stay"], { speed: "normal" });
  await until(page, dialog(page));
  const before = await seq(page);
  for (const control of [move(page, "again"), button(page, "See the table"), page.locator("h1")]) await tap(page, control);
  await runUntil(page, isYourTurn(page));
  expect([await seq(page), await dialog(page).count()]).toEqual([before, 1]);
});

test("a double tap on All-in leaves its question open, although the browser counts two single taps", async ({ page }) => {
  await stopClock(page);
  await holdem.openStacked(page, [1000, 1000], [], { speed: "normal" });
  await runUntil(page, isYourTurn(page));
  await button(page, "All-in").click();
  const { x, y } = await move(page, "raise").boundingBox();
  for (const offset of [10, 14]) await page.mouse.click(x + offset, y + offset);
  await expect(dialog(page)).toContainText("Go all-in");
});
