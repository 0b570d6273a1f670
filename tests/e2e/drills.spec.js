// Drills, the chart of accuracy, and the words that explain themselves.
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { STARS } from "./support/hands.js";
import { board, seat } from "./support/holdem.js";
import { button, cardsIn, dialog, expect, expectAccessible, hooks, main, move, openSheet, stored, tap, test, yourTurn } from "./support/page.js";
import { importStatus, openHistory, putResultAside, reviewed, textFile } from "./support/records.js";

const APART = ".lesson-head > *, .prompt, .plate, .seat-name, .fan, .pot, .pots, .trick .card, .board-places";
const SMALL = [[360, 640], [640, 360]];
const verdict = (page) => page.locator("[data-verdict]");
const next = (page) => page.locator("[data-action=next-drill]");
const heading = (page) => page.locator(".lesson-head h1");
const anyMove = (page) => page.locator(":is([data-move], .hand button):not([aria-disabled=true])").last();

async function drill(page, number) {
  await expect(heading(page)).toContainText(new RegExp(`${number} (of|sur) 5`), { timeout: 30_000 });
  await yourTurn(page);
}

async function answer(page, control = anyMove(page)) {
  await control.click();
  await verdict(page).waitFor();
}

for (const [game, language] of [["bourre", "en"], ["holdem", "en"], ["bourre", "fr"], ["holdem", "fr"]]) {
  const details = language === "en" ? { tag: "@journey" } : {};
  test(`${game}, ${language}: a newcomer has five drills, each of which fits and hides its answer`, details, async ({ page }) => {
    await page.clock.setFixedTime("2026-03-02T12:00:00Z");
    await page.goto(`./#/train?game=${game}&speed=instant&lang=${language}`);
    for (let number = 1; number <= 5; number++) {
      await drill(page, number);
      await expect(main(page)).toHaveAttribute("data-drill", "");
      await expect(page.locator(".story")).not.toBeEmpty();
      await expect(page.locator("[data-verdict], .advised, .hint, .readout, .seat-chart")).toHaveCount(0);
      await expectFit(page, APART, number === 1 ? undefined : SMALL);
      await answer(page, game === "bourre" && number % 3 === 2 ? move(page, "exchange") : undefined);
      await expect(verdict(page)).toHaveAttribute("data-verdict", /^(best|close|mistake)$/);
      await expect(page.locator("[data-move]")).toHaveCount(0);
      await page.mouse.move(0, 0);
      await expectFit(page, APART, number === 1 ? undefined : SMALL);
      if (number === 1) await expectAccessible(page);
      await next(page).click();
    }
    await expect(page.locator(".verdicts li")).toHaveCount(5);
    await expectFit(page, ".set-summary > *", SMALL);
    await expectAccessible(page);
    expect([await stored(page, game), await stored(page, `${game}:stats`)]).toEqual([null, null]);
  });
}

test("one's own mistake is the first drill, and a miss comes back the next day with other cards", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-02T12:00:00Z");
  await page.goto("./#/holdem?speed=instant");
  await yourTurn(page);
  await openHistory(page);
  await page.getByLabel("Open hand files").setInputFiles(textFile("a.txt", STARS));
  await expect(importStatus(page)).toContainText("2 new");
  await reviewed(page);
  await page.goto("./#/train?game=holdem&speed=instant");
  await drill(page, 1);
  await expect(page.locator(".story")).toHaveText(/^From your own play. .* Turn: Egret bets 55.00.$/);
  const cards = async () => [await cardsIn(seat(page, 0)), await cardsIn(board(page))];
  expect(await cards()).toEqual([["7c", "2d"], ["Ks", "Qh", "9h", "4s"]]);
  await answer(page, move(page, "call"));
  await expect(verdict(page)).toHaveText(/^A mistake “Call 55.00” costs about \d+\sBB/);
  await expect(page.locator(".prompt")).toContainText("Fold:");

  await page.reload();
  await drill(page, 2);
  await page.clock.setFixedTime("2026-03-03T12:00:00Z");
  await page.reload();
  await drill(page, 1);
  await expect(page.locator(".story")).toContainText("You missed one like this.");
  expect((await cards())[0]).not.toContain("7c");
  await answer(page, move(page, "fold"));
  await expect(verdict(page)).toHaveAttribute("data-verdict", "best");
});

test("the front room leads to the drills, where a double tap answers nothing and a theme can be asked for", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./#/club");
  const corner = page.locator("[data-coached=bourre]");
  await expect(corner).toContainText("Five drills are waiting");
  await corner.getByRole("button", { name: "Train" }).click();
  await drill(page, 1);
  await move(page, "stay").dblclick({ delay: 80 });
  await expect(next(page)).toBeEnabled();
  await expect(heading(page)).toContainText("1 of 5");
  await next(page).dblclick({ delay: 80 });
  await drill(page, 2);
  await expect(verdict(page)).toHaveCount(0);

  await button(page, "Themes").click();
  await button(page, "Avoiding a bourré").click();
  await drill(page, 1);
  await expect(page.locator(".story")).toContainText("you have none yet");
  await button(page, "Leave").click();
  await expect(corner).toContainText("1 of 5 drills done today");
});

test("a day's play has a score and a place in the chart, and the front room leads to the report", async ({ page }) => {
  await page.goto("./#/bourre?seed=study&speed=instant");
  await fastForward(page, 6);
  await putResultAside(page);
  await openHistory(page, "Report");
  await reviewed(page);
  const score = /Accuracy(\d+) of 100/.exec(await page.locator(".figures").first().textContent())[1];
  await page.goto("./#/club");
  const corner = page.locator("[data-coached=bourre]");
  await expect(corner).toContainText(`Today’s accuracy is ${score}.`);
  await expect(corner.locator(".week-bar")).toHaveText([...Array(7).fill(""), score]);
  await expectFit(page, ".drills-today");
  await expectAccessible(page);
  await corner.getByRole("button", { name: "The coach’s report" }).click();
  await dialog(page).getByRole("button", { name: "Try again" }).first().click();
  await yourTurn(page);
  await expect(heading(page)).toHaveText("Second try");
  await expect(page.locator("[data-verdict], .advised, .hinted")).toHaveCount(0);
});

test("a hint before the flop has the seat's chart, and its words explain themselves on a tap", async ({ page }) => {
  await page.goto("./#/holdem?seed=chart&speed=instant");
  await move(page, "deal").click();
  await yourTurn(page);
  const before = await hooks(page);
  await button(page, "Hint").click();
  await expect(page.locator(".side-chart .range-grid span")).toHaveCount(169);
  await expect(page.locator(".side-chart [data-hand=AA]")).toHaveCSS("--raises", "100%");
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, "Chart").click();
  await expect(dialog(page).locator(".own")).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.locator(".prompt").getByRole("button", { name: /suited|offsuit/ }).click();
  await expect(dialog(page)).toContainText(/Two cards of/);
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);
  expect(await hooks(page)).toEqual(before);
  await openSheet(page, "How to play");
  await expect(page.locator(".glossary dt")).toContainText(["Cutoff", "Hijack", "Gutshot", "Air", "Semi-bluff", "VPIP"]);
});

test("a word in a hint takes its own tap, although another stands under it", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./#/holdem?seed=gumbo&speed=instant");
  await move(page, "deal").click();
  await button(page, "Hint").click();
  await tap(page, button(page, "suited"));
  await expect(dialog(page)).toContainText("Two cards of");
});
