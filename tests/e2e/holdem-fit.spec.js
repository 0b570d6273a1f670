import { AWKWARD_SIZES, expectFit } from "./support/fit.js";
import { awards, board, openStacked } from "./support/holdem.js";
import { button, cardsIn, expect, expectAccessible, move, runUntil, stopClock, test, yourTurn } from "./support/page.js";

const APART = `.title, .plate, .shown > .portrait:not(.mascot), .hole > :last-child, .hole > span:not(.card), .bet:not(.nothing), .dealer-button, .blind, .pots,
  .board-places, .ornament, .hand-name, .prompt, .awards, .introduction`;
const NINE = Array(9).fill(25_000);

async function check(page) {
  await expectFit(page, APART);
  await expectAccessible(page);
}

test("nine seats fit with a bet in front of each", async ({ page }) => {
  const calls = [4, 5, 6, 7, 8].map((seat) => `${seat} call`);
  await openStacked(page, NINE, ["3 raise 1200", ...calls, "0 call", "1 raise 2400", "2 call", "3 call", ...calls]);
  await expect(move(page, "raise")).toBeEnabled();
  await check(page);
  await expectFit(page, APART, AWKWARD_SIZES);
  await button(page, "Hand log").click();
  await check(page);
  await button(page, "Close").click();
  await button(page, "New table").click();
  await check(page);
});

for (const players of [2, 3, 4, 5, 6, 7, 8]) {
  test(`${players} seats fit`, async ({ page }) => {
    const big = players - 1;
    const others = Array.from({ length: players - 2 }, (_, place) => `${place + 1} call`);
    const inputs = players === 2 ? ["0 raise 600", "1 raise 1200"] : ["0 raise 600", ...others, `${big} raise 1200`];
    await openStacked(page, NINE.slice(0, players), inputs, { button: players === 2 ? 0 : big - 2 });
    await expect(move(page, "call")).toHaveText("Call 600");
    await expectFit(page, APART);
  });
}

test("a six-figure stack is abridged, so that its plate does not grow", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openStacked(page, Array(4).fill(250_000), ["3 raise 24000"]);
  await expect(page.locator(".plate").last()).toHaveText("Big Al226kRaise");
  const heights = await page.locator(".plate").evaluateAll((plates) => plates.map((plate) => plate.offsetHeight));
  expect(new Set(heights).size).toBe(1);
});

test("the first screen fits", async ({ page }) => {
  await page.goto("./#/holdem?players=9&rules=sit-and-go");
  await yourTurn(page);
  await check(page);
});

test("a nine-way all-in with eight side pots fits, in the run-out and at the result", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopClock(page);
  const stacks = [900, 100, 200, 1000, 300, 400, 500, 600, 700];
  const calls = [4, 5, 6, 7, 8, 0, 1, 2].map((seat) => `${seat} call`);
  await openStacked(page, stacks, ["3 raise 1000", ...calls], { speed: "normal", button: 0 });
  await runUntil(page, async () => (await cardsIn(board(page))).length === 3, 500);
  await expectFit(page, APART);
  await button(page, "Skip to result").click();
  await page.clock.resume();
  await expect(awards(page)).toHaveCount(8);
  await expect(move(page, "deal")).toBeEnabled();
  await check(page);
});
