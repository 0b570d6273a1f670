import { VENUES, finishNight, openVenuesUpTo, postcard, storeNight } from "./support/circuit.js";
import { fastForward, fastForwardByHints } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { button, dialog, expect, expectAccessible, hooks, main, move, openSheet, stored, test, yourTurn } from "./support/page.js";
import { download, everything, putResultAside } from "./support/records.js";

const FRONT_ROOM = "./#/club?speed=instant";
const nightButton = (page, venue, game) => postcard(page, venue).getByRole("button", { name: game });

for (const [game, name] of [["bourre", "Bourré"], ["holdem", "Hold'em"]]) {
  test(`a ${game} night by the coach's advice scores 100, and its stars are kept`, async ({ page }) => {
    await page.goto(FRONT_ROOM);
    await nightButton(page, "back-porch", name).click();
    await expect(main(page)).toHaveAttribute("data-venue", "back-porch");
    await fastForwardByHints(page);
    await finishNight(page);
    await expect(page.locator("section.accuracy")).toContainText(/Accuracy 100.*no mistake in (\d+) decisions, and took a hint on \1\./);
    await expect(page.locator(".night-stars li").first().getByRole("img")).toHaveAccessibleName("Earned");
    const stars = await page.locator(".night-stars .earned").count();
    await expectFit(page, ".night-head, .night-body, .dialog-buttons");
    await expectAccessible(page);

    await page.reload();
    await finishNight(page);
    await dialog(page).getByRole("button", { name: "Front room" }).click();
    await expect(nightButton(page, "back-porch", name).getByRole("img")).toHaveAccessibleName(`${stars} of 3 stars`);
    await expect(postcard(page, "fishing-camp").getByRole("button")).toHaveCount(stars >= 2 ? 2 : 0);
  });
}

test("a night survives a reload, opens the next venue in another tab too, and plays again with new cards", async ({ page, context }) => {
  // With this star in hand, the one for accuracy is enough whatever the cards do.
  await storeNight(page, "holdem", "back-porch", ["par"]);
  const other = await context.newPage();
  await other.goto(FRONT_ROOM);
  await expect(postcard(other, "fishing-camp")).toContainText("at the Back Porch open it");

  await page.goto("./#/bourre?venue=back-porch&speed=instant");
  await expect(page.locator(".notice")).toHaveText("Tonight’s goal: finish ahead.");
  await move(page, "deal").click();
  await yourTurn(page);
  await button(page, "Tonight’s stars").click();
  await expect(page.locator(".star-conditions strong")).toHaveText(["Score 85 for accuracy", "Finish ahead", "Finish first"]);
  await page.keyboard.press("Escape");
  const [first, { secret }] = [await hooks(page), JSON.parse(await stored(page, "bourre:venue:back-porch"))];
  await page.reload();
  await yourTurn(page);
  expect(await hooks(page)).toEqual(first);
  await fastForwardByHints(page);
  await finishNight(page);
  await expect(page.locator(".prizes")).toContainText("The Fishing Camp is open.");
  await expect(nightButton(other, "fishing-camp", "Bourré")).toBeVisible();

  await button(page, "Play again").click();
  await expect(page.locator(".title .eyebrow")).toContainText("1 OF 10");
  await move(page, "deal").click();
  await yourTurn(page);
  expect(JSON.parse(await stored(page, "bourre:venue:back-porch")).secret).not.toBe(secret);
});

test("a night's costliest decision can be tried again, and replayed", { tag: "@journey" }, async ({ page }) => {
  await page.goto("./#/bourre?daily=2026-01-02&speed=instant");
  await fastForward(page, 4);
  await page.reload();
  await fastForward(page, 6);
  await finishNight(page);
  await expect(page.locator("section.accuracy")).toContainText("no hints");
  await page.locator(".slips button").first().click();
  await expect(page.locator(".story")).toContainText("What is best here?");
  await button(page, "Back").click();
  await page.locator(".slips button").nth(1).click();
  await expect(page.locator(".transport")).toBeVisible();
});

test("a venue that is not open yet leads to the front room", async ({ page }) => {
  await page.goto("./#/holdem?venue=riverboat");
  await expect(main(page)).toHaveAttribute("data-screen", "club");
  expect(await stored(page, "holdem:venue:riverboat")).toBeNull();
});

test("progress is in the backup, and wins a felt but not yet a card back", async ({ page, browser, baseURL }) => {
  await openVenuesUpTo(page, "dance-hall");
  await page.goto(FRONT_ROOM);
  await openSheet(page, "Settings");
  await page.getByRole("group", { name: "Felt" }).getByRole("radio", { name: "Fishing Camp" }).check();
  await expect(page.getByRole("group", { name: "Card back" }).getByRole("radio", { name: "Fishing Camp" })).toBeDisabled();
  const [backup, kept] = [await download(page, "Export everything"), await everything(page)];

  const fresh = await (await browser.newContext({ baseURL, serviceWorkers: "block" })).newPage();
  await fresh.goto(FRONT_ROOM);
  await openSheet(fresh, "Settings");
  await fresh.getByLabel("Import a backup").setInputFiles(backup);
  await button(fresh, "Replace it all").click();
  await expect(nightButton(fresh, "dance-hall", "Bourré")).toBeVisible();
  await expect(main(fresh)).toHaveAttribute("data-felt", "fishing-camp");
  expect(await everything(fresh)).toEqual(kept);
});

test("passing the last venue brings the ending", async ({ page }) => {
  for (const venue of VENUES) await storeNight(page, "holdem", venue, ["par", "goal"]);
  await page.goto(FRONT_ROOM);
  await expect(page.locator(".ending")).toContainText("Champion of the Circuit");
  await expect(page.locator(".star-count")).toHaveText("12 of 36 stars");
});

test("the front room is one tap from every table on a phone, and shows where each was left", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#/bourre?speed=instant");
  await fastForward(page, 1);
  await putResultAside(page);
  for (const game of ["war", "holdem", "bourre"]) {
    await button(page, "Front room").click();
    await expect(page).toHaveURL(/#\/club/);
    await expect(page.locator('[data-table="bourre"] .left-off')).toHaveText(/^Hand \d · \$\d+$/);
    await page.locator(`[data-table="${game}"] .primary`).click();
    await expect(main(page)).toHaveAttribute("data-game", game);
  }
  await page.goBack();
  await expect(main(page)).toHaveAttribute("data-screen", "club");
  await expectAccessible(page);
  await expectFit(page, ".own-table, .postcard, .calendar");
});

test("the front room gives the round that War has reached", { tag: "@journey" }, async ({ page }) => {
  await page.goto("./#/war?seed=bataille&speed=instant");
  for (let round = 0; round < 3; round++) await move(page, "deal").click();
  await expect(page.locator(".result-box")).toContainText("round 3");
  await button(page, "Front room").click();
  await expect(page.locator('[data-table="war"] .left-off')).toHaveText("Round 3");
});

test("a page limited to some games shows only what belongs to them", async ({ page }) => {
  await page.goto("./#/club?games=holdem");
  await expect(page.locator(".own-table")).toHaveCount(1);
  await expect(main(page)).not.toContainText(/bourré|war\b/i);
  await page.goto("blank");
  await page.goto("./#/club?games=war");
  await expect(page.locator(".own-table")).toHaveCount(1);
  await expect(page.locator(".chalkboard, .circuit")).toHaveCount(0);
});

test("a night that is left before Finish still earns its stars", async ({ page }) => {
  await page.goto("./#/bourre?venue=back-porch&speed=instant");
  await fastForwardByHints(page);
  await putResultAside(page);
  await button(page, "Front room").click();
  await expect(nightButton(page, "back-porch", "Bourré").getByRole("img")).toHaveAccessibleName(/^[1-3] of 3 stars/, { timeout: 60_000 });
});

test("tonight's stars give the accuracy so far, and none looks earned yet", async ({ page }) => {
  await page.goto("./#/bourre?venue=back-porch&speed=instant");
  await fastForward(page, 1);
  await button(page, "See the table").click();
  await button(page, "Tonight’s stars").click();
  await expect(dialog(page).getByRole("status")).toHaveText(/in 1 hand.* Your accuracy is \d+\.$/);
  await expect(dialog(page).locator(".earned")).toHaveCount(0);
});
