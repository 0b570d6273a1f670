// The hands that teach Bourré and Hold'em.
import { held, openStacked, SWEEP } from "./support/bourre.js";
import { SIZES, expectFit } from "./support/fit.js";
import { button, dialog, expect, expectAccessible, hooks, isYourTurn, main, openSheet, runUntil, stopClock, test, yourTurn } from "./support/page.js";
import { everything } from "./support/records.js";

const APART = ".lesson-head > *, .prompt, .plate, .seat-name, .seat-status, .fan, .pot, .pots, .trick .card, .played-by, .board-places";
const pointer = (page) => page.locator(".pointer");
const learn = (page) => button(page, "Learn in one hand");
/** Whatever the lesson wants pressed. */
const asked = (page) => page.locator(".advised").first();

async function goOnTo(page, words) {
  for (await yourTurn(page); !(await pointer(page).textContent()).includes(words); await yourTurn(page)) await asked(page).click();
}

const TOPICS = {
  bourre: [/called tricks/, /antes make the pot/, /makes hearts trump/, /Kate folded/, /Stay only if/, /keeps all five/, /Swap weak cards/, /must follow/, /Trump his ace/, /pot has come to you/, /That’s a bourré/],
  holdem: [/best five cards/, /the blinds/, /raise the bet/, /The flop/, /Call to match/, /so check/, /so bet/, /flush beats her two pair/],
};

for (const [game, topics] of Object.entries(TOPICS)) {
  test(`${game}: the lesson teaches each step in turn, takes well under two minutes, and touches no chips`, { tag: "@journey" }, async ({ page }) => {
    await stopClock(page);
    await page.goto(`./#/${game}`);
    await expect(page.locator(".prompt")).toContainText(/Win the .*pot/);
    await expect(dialog(page)).toHaveCount(0);
    const [table, data] = [await hooks(page), await everything(page)];
    await learn(page).click();
    await pointer(page).waitFor();

    const [read, started] = [new Set(), await page.evaluate(() => Date.now())];
    for (let label; label !== "Go to my table"; ) {
      await runUntil(page, isYourTurn(page), 400);
      read.add(await pointer(page).textContent());
      label = await asked(page).textContent();
      await asked(page).click();
    }
    const steps = topics.map((topic) => [...read].findIndex((words) => topic.test(words)));
    expect(steps).not.toContain(-1);
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    // The page's own clock has run only for the play. Each pointer is allowed six seconds more.
    expect((await page.evaluate(() => Date.now())) - started + read.size * 6000).toBeLessThan(120_000);

    await expect(pointer(page)).toHaveCount(0);
    expect([await hooks(page), await everything(page)]).toEqual([table, { ...data, [`bayou-club:${game}:lesson`]: "finished" }]);
    await expect(learn(page)).toHaveCount(0);
  });

  test(`${game}: every step of the lesson fits, and its first and last are accessible`, async ({ page }) => {
    await page.goto(`./#/${game}?speed=instant`);
    await learn(page).click();
    await pointer(page).waitFor();
    for (let [label, step] = ["", 0]; label !== "Go to my table"; step++) {
      await yourTurn(page);
      label = await asked(page).textContent();
      const isAtAnEnd = step === 0 || label === "Go to my table";
      await page.mouse.move(0, 0);
      await expectFit(page, APART, isAtAnEnd ? SIZES : [[360, 640], [640, 360]]);
      if (isAtAnEnd) await expectAccessible(page);
      await asked(page).click();
    }
  });
}

test("How to play offers the lesson in mid-hand, and Leave, Escape or Back returns to that hand", async ({ page }) => {
  await openStacked(page, SWEEP.slice(0, 2), ["1 stay", "0 stay", "1 exchange"]);
  await held(page, "Th").click();
  await expect(learn(page)).toHaveCount(0);
  const [table, data] = [await hooks(page), await everything(page)];
  for (const leave of [() => button(page, "Leave").click(), () => page.keyboard.press("Escape"), () => page.goBack()]) {
    await openSheet(page, "How to play");
    await learn(page).click();
    await pointer(page).waitFor();
    await goOnTo(page, "Swap weak cards");
    await held(page, "7c").click();
    await leave();
    await expect(held(page, "Th")).toHaveAttribute("aria-pressed", "true");
    expect([await hooks(page), await everything(page)]).toEqual([table, data]);
  }
});

test("the lesson says so when another move is tried, and can be played by keyboard", async ({ page }) => {
  await page.goto("./#/bourre?speed=instant");
  await yourTurn(page);
  await page.keyboard.press("l");
  await pointer(page).waitFor();
  for (const key of ["Enter", "Enter", "Enter", "Enter", "f"]) await page.keyboard.press(key);
  await expect(page.locator(".toast")).toHaveText("For this lesson, follow the green ring");
  await expect(pointer(page)).toContainText("Stay only if");
  for (const key of ["s", "Enter", "3", "4", "e", "Enter", "Enter", "Enter", "Enter", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(main(page).locator(".stamp:visible")).toHaveCount(1);
  await expect(button(page, "Go to my table")).toBeFocused();
});

test("the lesson waits with a prompt of its own, goes back a step, and names a card that is picked by mistake", async ({ page }) => {
  await page.goto("./#/bourre?speed=instant");
  await learn(page).click();
  await pointer(page).waitFor();
  await goOnTo(page, "Kate folded");
  await expect(page.locator(".prompt")).toHaveText("Go on when you are ready.");
  await button(page, "Back").dblclick();
  await expect(pointer(page)).toContainText("makes hearts trump");
  await goOnTo(page, "Swap weak cards");
  await held(page, "As").click();
  await expect(page.locator(".toast")).toHaveText(/^Put the A.* back/);
  await held(page, "As").click();
  await expect(page.locator(".toast")).toHaveCount(0);
  await goOnTo(page, "pot has come to you");
  await expect(page.locator(".pot-amount")).toHaveText("$0");
  await asked(page).click();
  await expect(page.locator(".pot-amount")).toHaveText("$20");
});

test("Hold'em's hand ranks are a tap away in its lesson, and in How to play", async ({ page }) => {
  const ranks = ["Royal flush", "Straight flush", "Four of a kind", "Full house", "Flush", "Straight", "Three of a kind", "Two pair", "Pair", "High card"];
  await page.goto("./#/holdem?speed=instant");
  await openSheet(page, "How to play");
  await expect(page.locator(".rank-name")).toHaveText(ranks);
  await dialog(page).getByRole("button", { name: "Learn in one hand" }).click();
  await button(page, "Hand ranks").click();
  await expect(page.locator(".rank-name")).toHaveText(ranks);
  await expectFit(page, "h2");
  await expectAccessible(page);
});
