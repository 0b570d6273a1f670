// What a newcomer meets first, and that each room puts the same things in the same places.
import * as bourre from "./support/bourre.js";
import { fastForward } from "./support/fast-forward.js";
import { SIZES, expectFit } from "./support/fit.js";
import { button, dialog, expect, expectAccessible, main, move, openSheet, test, yourTurn } from "./support/page.js";

const more = (page) => page.locator(".more-to-see button");

for (const game of ["bourre", "holdem"]) {
  test(`${game}: only the first hand's result says what else the club has`, async ({ page }) => {
    await page.goto(`./#/${game}?seed=gumbo&speed=instant`);
    await yourTurn(page);
    await expect(more(page)).toHaveCount(0);
    await fastForward(page, 1);
    await expect(more(page)).toHaveText("The front room has more games and a coach.");
    await expectFit(page, ".more-to-see, .awards, .result-rows");
    await fastForward(page, 1);
    await expect(more(page)).toHaveCount(0);
    await page.goto("./#/war?speed=instant");
    await page.goto(`./#/${game === "bourre" ? "holdem" : "bourre"}?speed=instant`);
    await page.reload();
    await fastForward(page, 1);
    await expect(more(page)).toHaveCount(0);
  });
}

test("a family picks its rules on the felt, and each house rule is explained", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await page.goto("./#/bourre?speed=instant");
  const sets = page.locator(".rule-picker button");
  await expect(sets).toHaveText(["Club 2 to 5 players", "Traditional 2 to 7 players", "House rules 2 to 8 players"]);
  await expectAccessible(page);
  await sets.nth(1).click();
  await expect(sets.nth(1)).toHaveAttribute("aria-current", "true");
  await page.getByRole("combobox", { name: "Players" }).selectOption("7");
  await expectFit(page, ".centre-message, .seat-name, .seat-status, .fan, .pot-amount");
  await sets.nth(2).click();
  await expect(page.locator(".rule-explained")).toHaveCount(8);
  await page.getByRole("radio", { name: "8", exact: true }).check();
  await button(page, "Play by these rules").click();
  await expect(page.locator("[data-seat]")).toHaveCount(8);
  await expectFit(page, ".centre-message, .seat-name, .seat-status, .fan, .pot-amount");
  await move(page, "deal").click();
  await expect(sets).toHaveCount(0);
});

test("the way on is on the right, or at the bottom, in both games and at every size", async ({ page }) => {
  const expectAfter = async (first, second) => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const [a, b] = [await first.boundingBox(), await second.boundingBox()];
      expect(b.x >= a.x + a.width || b.y >= a.y + a.height, `${width}×${height}`).toBe(true);
    }
  };
  for (const game of ["holdem", "bourre"]) {
    await page.goto(`./#/${game}?speed=instant`);
    await expect(main(page)).toHaveAttribute("data-game", game);
    await expectAfter(button(page, "Learn in one hand"), move(page, "deal"));
  }
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 2), ["1 stay"]);
  await expectAfter(move(page, "fold"), move(page, "stay"));
});

test("the front room greets a newcomer as one, and is short on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./#/club?speed=instant");
  await expect(page.locator(".front-door p")).toHaveText("Come on in, cher, and pull up a chair.");
  expect(await page.locator(".front-room").evaluate((room) => room.scrollHeight)).toBeLessThan(3 * 844);
  await page.locator('[data-table="bourre"] .primary').click();
  await move(page, "deal").click();
  await button(page, "Front room").click();
  await expect(page.locator(".front-door p")).toContainText("Your chair is where you left it.");
});

test("a venue's guide introduces its own players", async ({ page }) => {
  await page.goto("./#/club?speed=instant");
  await page.locator(".nights button").first().click();
  await openSheet(page, "How to play");
  await expect(dialog(page).locator(".regulars")).toContainText("Mawmaw");
  await expect(dialog(page).locator(".keys")).toBeVisible();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("the guide leaves out the keys", async ({ page }) => {
    await page.goto("./#/bourre?speed=instant");
    await openSheet(page, "How to play");
    await expect(dialog(page).locator(".regulars")).toBeVisible();
    await expect(dialog(page).locator(".keys")).toBeHidden();
  });
});
