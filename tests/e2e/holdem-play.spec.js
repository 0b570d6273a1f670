import { amount, awards, board, callDown, openStacked, prompt, seat } from "./support/holdem.js";
import { button, cardsIn, dialog, expect, expectAccessible, expectChipsConserved, hooks, isYourTurn, main, move, runUntil, seq, stopClock, store, stored, test, yourTurn } from "./support/page.js";

const moves = (page) => page.locator("button[data-move]");
const lit = (page) => cardsIn(page.locator(".felt .marked"));

for (const players of [2, 6, 9]) {
  test(`hands at ${players} seats, with no hidden card in the page`, async ({ page }) => {
    await page.goto(`./#/holdem?seed=gumbo&players=${players}&speed=instant`);
    await expect(page.locator("[data-seat]")).toHaveCount(players);
    const check = async () => {
      await expectChipsConserved(page);
      const { inputs } = JSON.parse(await stored(page, "holdem"));
      const shows = inputs.filter((input) => /^[1-8] show/.test(input)).length;
      expect((await hooks(page)).cards).toHaveLength(2 + 2 * shows + (await cardsIn(board(page))).length);
    };
    for (let hand = 0; hand < 3; hand++) {
      await yourTurn(page);
      if (await move(page, "rebuy").count()) await move(page, "rebuy").click();
      await move(page, "deal").click();
      expect(await cardsIn(page.getByLabel("Your hand"))).toHaveLength(2);
      await callDown(page, check);
      await expect(awards(page).first()).toContainText(/wins? the|split the/);
      await expect(main(page)).toHaveAttribute("data-pot", "0");
    }
  });
}

test("a hand by keyboard alone, animated", async ({ page }) => {
  await openStacked(page, [1000, 1000], [], { speed: "fast", holes: ["As Ah", "2s 7h"], board: "Ac Kd 9c 4d Jh" });
  await yourTurn(page);
  await page.keyboard.press("4");
  await expect(move(page, "raise")).toHaveText("Raise to 30");
  await page.keyboard.press("s");
  await page.keyboard.press("ArrowRight");
  await expect(amount(page)).toHaveValue("40");
  await page.keyboard.press("t");
  await page.keyboard.type("250f");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await expect(awards(page)).toHaveText(["You win the pot (20)"]);
  await expect(move(page, "deal")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(seat(page, 1).getByLabel("Button")).toBeVisible();
});

test("the controls show only what is legal, with amounts", async ({ page }) => {
  await openStacked(page, [1000, 1000, 1000, 1000], ["3 raise 40"]);
  await expect(moves(page)).toHaveText(["Fold", "Call 40", "Raise to 105"]);
  await expect(page.locator(".moves .primary")).toHaveCount(0);
  await expect(page.locator(".hand-name")).toHaveText("Pair of aces");
  await expect(seat(page, 3).locator(".bet")).toHaveText("40");
  await expect(seat(page, 3).locator(".seat-action")).toHaveText("Raise");
  for (const [preset, size] of [["½ pot", 87], ["¾ pot", 111], ["Pot", 135], ["All-in", "1,000"], ["Min", 70]]) {
    await button(page, preset).click();
    await expect(move(page, "raise")).toHaveText(`${preset === "All-in" ? preset : "Raise to"} ${size}`);
  }
  await page.getByLabel("Bet size").fill("203");
  await expect(move(page, "raise")).toHaveText("Raise to 205");
  const callPlace = await move(page, "call").boundingBox();

  await openStacked(page, [1000, 1000], ["1 call"], { button: 1 });
  await expect(moves(page)).toHaveText(["Check", "Raise to 25"]);
  expect(await move(page, "check").boundingBox()).toEqual(callPlace);
  await openStacked(page, [1000, 1000], ["1 call", "0 call"], { button: 1 });
  await expect(moves(page)).toHaveText(["Check", "Bet 15"]);
  await openStacked(page, [1000, 300], ["1 raise 300"], { button: 1 });
  await expect(moves(page)).toHaveText(["Fold", "Call 290"]);
  await expect(amount(page)).toHaveCount(0);
});

test("a typed amount is understood, and a wrong one is told the range", async ({ page }) => {
  await openStacked(page, [2000, 2000, 2000], []);
  for (const [typed, size] of [["1,000", "1,000"], ["$60", 60], [" 60 ", 60], ["60,00", 60], ["1.000", "1,000"], ["1\u2009000", "1,000"], ["６０", 60]]) {
    await amount(page).fill(typed);
    await expect(move(page, "raise")).toHaveText(`Raise to ${size}`);
  }
  const before = await seq(page);
  for (const typed of ["19", "2001", "<b>lots</b>", ""]) {
    await amount(page).fill(typed);
    await expect(prompt(page)).toHaveText("Enter 20 to 2,000.");
    await move(page, "raise").click();
  }
  await amount(page).fill("60,5");
  await expect(prompt(page)).toHaveText("Chips are whole. Enter 20 to 2,000.");
  await amount(page).press("Enter");
  expect(await seq(page)).toBe(before);
  await button(page, "Hint").click();
  await expect(prompt(page)).toContainText("still to act");
});

test("one stray tap never commits a whole stack", { tag: "@journey" }, async ({ page }) => {
  await openStacked(page, [1000, 2000], ["1 raise 2000"], { button: 1, speed: "normal" });
  await move(page, "call").dblclick();
  await button(page, "Go back").click();
  await expect(seat(page, 0)).toHaveAttribute("data-chips", "990");
  await openStacked(page, [1000, 2000], [], { speed: "normal" });
  await button(page, "All-in").click();
  await move(page, "raise").click();
  await expect(dialog(page)).toContainText("your last 995 chips");
  await button(page, "Go all-in").click();
  await expect(seat(page, 0)).toHaveAttribute("data-chips", "0");
});

test("Check/Fold folds to a bet, and checks when that is free", async ({ page }) => {
  await stopClock(page);
  const answers = {};
  for (const hole of ["Ks Kh", "Qs Qh", "9s 9h", "6s 5h", "4s 2h", "As 4h"]) {
    await openStacked(page, [1000, 1000], ["0 call", "1 call", "step", "step"], { speed: "normal", holes: ["Jd Jh", hole] });
    await page.getByRole("switch", { name: "Check/Fold" }).click();
    await runUntil(page, async () => JSON.parse(await stored(page, "holdem")).inputs.length > 7);
    const [theirs, yours] = JSON.parse(await stored(page, "holdem")).inputs.slice(6);
    answers[theirs.split(" ")[1]] = yours;
    if (answers.raise && theirs === "1 call") break;
  }
  expect(answers).toEqual({ raise: "0 fold", call: "0 call" });
  await runUntil(page, isYourTurn(page));
  await expect(move(page, "raise"), "it lasts for one turn").toBeEnabled();
});

test("a side pot: the chances street by street, then each pot with its winner", async ({ page }) => {
  await stopClock(page);
  const holes = ["As Qh", "Ks Kh", "Ah Js"];
  const inputs = ["0 raise 300", "1 call", "2 call"];
  await openStacked(page, [1000, 100, 300], inputs, { holes, board: "Ac Kd 7h 4s 2c", speed: "normal" });
  for (const [cards, chances] of [[3, ["All-in 96%", "All-in 2%", "2%"]], [4, ["All-in 100%", "All-in 0%", "0%"]]]) {
    await runUntil(page, async () => (await cardsIn(board(page))).length === cards, 300);
    await expect(page.locator(".pots p")).toHaveText("Main 300 · Side 400");
    await expect(page.locator(".seat-action")).toHaveText([chances[2], chances[0], chances[1]]);
  }
  await runUntil(page, async () => (await awards(page).count()) === 1, 300);
  expect((await lit(page)).sort()).toEqual(["7h", "Ac", "As", "Kd", "Qh"]);
  await runUntil(page, isYourTurn(page), 300);
  await expect(awards(page)).toHaveText([
    "Boudreaux wins the main pot (300): Three of a kind, kings",
    "You win the side pot (400): Pair of aces, queen kicker",
  ]);
  expect((await lit(page)).sort()).toEqual(["7h", "Ac", "Kd", "Kh", "Ks"]);
  expect(await hooks(page)).toMatchObject({ chips: [1100, 300, 1000], bought: [1000, 100, 1300] });

  await button(page, "Hand log").click();
  await expect(dialog(page).locator("li p").first()).toHaveText("Hand 1: blinds 5/10");
  await expect(dialog(page)).toContainText("Cajun Kate calls 290, all-in");
  await expect(dialog(page).locator("time").last()).toHaveText(/^\d\d:\d\d$/);
});

test("a split pot", async ({ page }) => {
  await openStacked(page, [500, 500], ["1 raise 500"], { button: 1, holes: ["As Qh", "Ah Qd"] });
  await move(page, "call").click();
  await expect(awards(page)).toHaveText(["You and Boudreaux split the pot (1,000): High card, ace"]);
  expect((await hooks(page)).chips).toEqual([500, 500]);
});

test("going broke offers a rebuy or a fresh table", { tag: "@journey" }, async ({ page }) => {
  await openStacked(page, [500, 900], ["1 raise 900"], { button: 1, holes: ["Ks Kh", "As Ah"] });
  await move(page, "call").click();
  await expect(prompt(page)).toHaveText("You are out of chips.");
  await button(page, "Fresh table").click();
  await expect(dialog(page)).toContainText("its chips are lost");
  await button(page, "Keep playing").click();
  await move(page, "rebuy").click();
  expect(await hooks(page)).toMatchObject({ chips: [1000, 1400], bought: [1500, 900] });
});

test("a table is set up, and a whole Sit & Go is played to a finishing place", { tag: "@journey" }, async ({ page }) => {
  await page.goto("./#/holdem?seed=gumbo&speed=instant");
  await button(page, "New table").click();
  const settings = { Format: "Sit & Go", Players: "3", "Starting chips": "200", Blinds: "5/10", Ante: "1" };
  for (const [field, label] of Object.entries(settings)) await page.getByLabel(field, { exact: true }).selectOption({ label });
  await button(page, "Start new table").click();
  await page.reload();
  await yourTurn(page);
  expect((await hooks(page)).chips).toEqual([200, 200, 200]);

  const levels = new Set();
  while ((await move(page, "again").count()) === 0) {
    levels.add(await page.locator(".eyebrow").textContent());
    await page.keyboard.press((await move(page, "deal").count()) ? "d" : (await move(page, "fold").count()) ? "f" : "c");
    await expectChipsConserved(page);
  }
  expect([...levels].slice(0, 2)).toEqual(["SIT & GO · 5/10 · ANTE 1", "SIT & GO · 10/20 · ANTE 2"]);
  await expect(prompt(page)).toHaveText(/^You finish (2nd|3rd) of 3\.$/);
  await move(page, "again").click();
  expect(await hooks(page)).toMatchObject({ chips: [200, 200, 200], bought: [200, 200, 200] });
});

test("winning a Sit & Go", async ({ page }) => {
  await openStacked(page, [900, 500], ["1 raise 500"], { button: 1, rules: "sit-and-go" });
  await move(page, "call").click();
  await expect(prompt(page)).toHaveText("You win the Sit & Go!");
  await expect(page.locator(".seat-action")).toHaveText(["1st", "2nd"]);
});

test("folding offers a skip to the result", async ({ page }) => {
  await stopClock(page);
  await openStacked(page, [1000, 1000, 1000], [], { speed: "normal" });
  await move(page, "fold").click();
  await page.clock.runFor(400);
  await button(page, "Skip to result").click();
  await expect(awards(page)).not.toHaveCount(0);
});

test("a reload on each street comes back to the same hand", { tag: "@journey" }, async ({ page }) => {
  await openStacked(page, [5000, 5000], [], { holes: ["As Ah", "9s 7h"], board: "Kc 7d 2c 3d Jh" });
  const streets = new Set([0]);
  await callDown(page, async () => {
    await yourTurn(page);
    const before = await hooks(page);
    await page.reload();
    await yourTurn(page);
    expect(await hooks(page)).toEqual(before);
    streets.add((await cardsIn(board(page))).length);
  });
  expect([...streets]).toEqual([0, 3, 4, 5]);
});

test("a short stack tops up between hands", async ({ page }) => {
  await openStacked(page, [400, 1000], ["0 fold"]);
  await button(page, "Top up").click();
  await expect(seat(page, 0)).toHaveAttribute("data-chips", "1000");
  await expect(button(page, "Top up")).toHaveCount(0);
  await expectChipsConserved(page);
});

test("amounts can be shown and typed in big blinds", async ({ page }) => {
  await store(page, "setting:big-blinds", "on");
  await openStacked(page, [1000, 1000], []);
  await expect(seat(page, 0)).toContainText("99.5");
  await amount(page).fill("2,5");
  await move(page, "raise").click();
  await expect(page.locator(".log").first()).toContainText("2.5 BB");
});

test("switching to big blinds in mid-hand rewrites the amounts, and drops a raise typed in chips", async ({ page }) => {
  await openStacked(page, [1000, 1000], []);
  await amount(page).fill("40");
  await expect(seat(page, 0)).toContainText("995");
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "show amounts in big blinds" }).click();
  await button(page, "Close").click();
  await expect(seat(page, 0)).toContainText("99.5");
  await expect(amount(page)).toHaveValue("2.5");
  await expect(move(page, "raise")).toContainText("2.5 BB");
});

test("a tap on an opponent shows their style and their figures so far", async ({ page }) => {
  await openStacked(page, [1000, 1000], ["0 fold"]);
  await seat(page, 1).getByRole("button").click();
  await expect(dialog(page).getByRole("heading").first()).toHaveText("Boudreaux");
  await expect(dialog(page).locator(".figures dd").first()).toHaveText("1");
  await expect(dialog(page).locator(".figures dd").nth(1)).toHaveText("+5");
  await expectAccessible(page);
});
