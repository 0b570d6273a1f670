import { playOut } from "./support/bourre.js";
import { finishNight } from "./support/circuit.js";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { button, dialog, expect, expectAccessible, hooks, move, test, yourTurn } from "./support/page.js";

const choose = (page, group, name) => page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true }).check();

test("a family's rules are named, kept, and opened by link in a second profile", async ({ page, browser, baseURL }) => {
  await page.goto("./#/bourre?speed=instant");
  await button(page, "House rules…").click();
  await page.getByLabel("Ante", { exact: true }).fill("30");
  await expect(dialog(page).getByRole("alert")).toHaveText("The starting chips must cover at least five antes.");
  await page.getByLabel("Starting chips").fill("1,500");
  await choose(page, "To stay", "A second ante");
  await choose(page, "Most cards drawn", "3");
  await page.getByLabel("Name", { exact: true }).fill("<b>Pawpaw & co");
  await button(page, "Keep").click();
  await dialog(page).getByRole("button", { name: /^Share/ }).first().click();
  const link = await dialog(page).locator("textarea").inputValue();
  await expectAccessible(page);
  await expectFit(page, "h2");
  await page.locator(".house-rules-foot button").click();
  await expect.poll(async () => (await hooks(page)).chips).toEqual([1500, 1500, 1500, 1500]);
  await page.reload();
  await expect(page.getByLabel("Rule set").locator(":checked")).toHaveText("<b>Pawpaw & co");

  const friend = await (await browser.newContext({ baseURL, serviceWorkers: "block" })).newPage();
  await friend.goto(`${link}&speed=instant`);
  await expect(friend.getByLabel("Rule set").locator(":checked")).toHaveText("<b>Pawpaw & co");
  await expect(friend.locator(".sidebar-left")).toContainText(/Ante \$30.*Pay \$30 to stay in.*three cards/s);
  await move(friend, "deal").click();
  await expect(move(friend, "stay")).toContainText("$30");
});

test("nobody's choice shows until all have declared", async ({ page }) => {
  await page.goto("./#/bourre?seed=gumbo&speed=instant&players=5&house=5-100-pay-once-fold-4-follow-split-seats-never");
  await move(page, "deal").click();
  await yourTurn(page);
  expect(await hooks(page)).toMatchObject({ pot: 25, chips: [95, 95, 95, 95, 95] });
  await expect(page.locator(".opponent.folded")).toHaveCount(0);
  await move(page, "stay").click();
  await move(page, "exchange").click();
  expect((await hooks(page)).pot).toBeGreaterThan(30);
  await playOut(page);
});

test("a game of a set length ends with standings and a chart, and can be played again", async ({ page }) => {
  await page.goto("./#/bourre?seed=gumbo&speed=instant&players=8&house=5-100-free-turn-fold-4-follow-carry-pot50-10");
  await fastForward(page, 10);
  await finishNight(page);
  await expect(page.locator(".standings li")).toHaveCount(8);
  await expect(page.locator(".chips-chart path.other")).toHaveCount(7);
  expect((await hooks(page)).pot).toBe(0);
  await expectFit(page, ".night-head, .night-body, .dialog-buttons");
  await button(page, "Play again").click();
  await expect.poll(async () => (await hooks(page)).chips).toEqual(Array(8).fill(100));
});
