import { finishNight } from "./support/circuit.js";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { button, dialog, expect, hooks, main, move, store, stored, test, yourTurn } from "./support/page.js";
import { handsCounted, openHistory, putResultAside, rows } from "./support/records.js";

const daily = (date, game = "bourre") => `./#/${game}?daily=${date}&speed=instant`;

// Here it is still the day before at midnight, UTC.
test.use({ timezoneId: "America/Chicago" });

test("another date's link leaves today's result, which is counted once and listed by its date", async ({ page }) => {
  await page.goto(daily("2026-01-02"));
  await fastForward(page, 10);
  const ending = await hooks(page);
  await page.goto(daily("2026-01-01"));
  await expect(page.locator(".title .eyebrow")).toHaveText("1 JAN DAILY · HAND 1 OF 10");
  await expect(dialog(page)).toHaveCount(0);
  await fastForward(page, 1);

  await page.goto(daily("2026-01-02"));
  const result = await page.locator(".night-head .dialog-text").textContent();
  expect([await hooks(page), await handsCounted(page, "bourre")]).toEqual([ending, 11]);

  // A finished table's save is dropped after a week, and its result stays.
  await page.goto("blank");
  await page.evaluate(() => localStorage.removeItem("bayou-club:bourre:daily:2026-01-02"));
  await page.goto(daily("2026-01-02"));
  await expect(page.locator(".notice")).toContainText("it does not count again");
  await expectFit(page, ".title");
  await fastForward(page, 1);
  expect(await handsCounted(page, "bourre")).toBe(11);
  await putResultAside(page);
  await openHistory(page);
  await expect(rows(page).first()).toContainText("Daily table, 1 Jan 2026");
  await expectFit(page, "h2");

  await page.clock.setFixedTime("2026-02-10T12:00:00Z");
  await page.goto("./#/club");
  await expect(page.locator(".days button")).toHaveText(["4", "5", "6", "7", "8", "9", "10"]);
  await button(page, "Earlier days").click();
  await expect(button(page, "Earlier month")).toBeFocused();
  await button(page, "Earlier month").click();
  await button(page, "2 Jan 2026: 1 table played").click();
  await expect(page.locator('[data-daily="bourre"]')).toContainText(result);
});

test("See the table, on the day's result, does not bring back the last hand's", async ({ page }) => {
  await page.goto(daily("2026-01-02"));
  await fastForward(page, 10);
  await finishNight(page);
  await putResultAside(page);
  await expect(move(page, "again")).toHaveText("Finish");
});

test("a streak is kept across midnight, and broken by a day without a table", async ({ page }) => {
  const streak = page.locator(".streak strong");
  const playToday = async (name) => {
    await page.locator(`[data-daily="${name}"] button`).click();
    await fastForward(page, 10);
    await finishNight(page);
  };
  await page.clock.setFixedTime("2026-03-01T23:50:00Z");
  await page.goto("./#/club?speed=instant");
  await playToday("bourre");
  await expect(streak).toHaveText("1-day streak");
  await dialog(page).getByRole("button", { name: "Front room" }).click();
  await expect(page.locator(".countdown")).toHaveText("Next table in 10 min");

  await page.clock.setFixedTime("2026-03-02T00:01:00Z");
  await expect(page.locator('[data-daily="bourre"]')).toContainText("Not played");
  await expect(streak).toHaveText("1-day streak");
  await playToday("holdem");
  await expect(streak).toHaveText("2-day streak");
  await dialog(page).getByRole("button", { name: "Front room" }).click();

  await page.clock.setFixedTime("2026-03-04T00:01:00Z");
  await expect(streak).toHaveText("No streak now; your longest was 2 days");
});

test("the result goes to the phone's share sheet, with a mark for each hand and no card", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void (window.shared = data.text);
  });
  await page.goto(daily("2026-01-02"));
  await fastForward(page, 10);
  await finishNight(page);
  await button(page, "Share").click();
  const shared = await page.evaluate(() => window.shared);
  expect(shared).toMatch(/^[🟩🔻⬜]{10}$/mu);
  expect(shared).toMatch(/Accuracy \d+[^]*daily=2026-01-02/);
  expect(shared).not.toMatch(/[♠♥♦♣]/);
});

test("a switch of game, or a visit with no route, comes back to an unfinished daily table", async ({ page }) => {
  await page.goto(daily("2026-01-01", "holdem"));
  await fastForward(page, 1);
  const before = await hooks(page);
  const visit = async (name, game) => {
    await page.getByRole("link", { name }).click();
    await expect(main(page)).toHaveAttribute("data-game", game);
  };
  await visit("War", "war");
  await visit("Hold'em", "holdem");
  expect(await hooks(page)).toEqual(before);
  await page.goto("./");
  await expect(page).toHaveURL(/daily=2026-01-01/);

  await button(page, "My table").click();
  await expect(button(page, "New table")).toBeVisible();
  await visit("War", "war");
  await visit("Hold'em", "holdem");
  await expect(button(page, "New table")).toBeVisible();
});

test("a daily table saved by the first release opens where it was left", async ({ page }) => {
  await page.goto(daily("2026-01-01"));
  await move(page, "deal").click();
  await yourTurn(page);
  const [before, save] = [await hooks(page), await stored(page, "bourre:daily:2026-01-01")];
  await page.goto("blank");
  await page.evaluate(() => localStorage.clear());
  await store(page, "bourre:daily", save);
  await page.goto(daily("2026-01-01"));
  await yourTurn(page);
  expect(await hooks(page)).toEqual(before);
});
