import { playOut } from "./support/bourre.js";
import { finishNight } from "./support/circuit.js";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { button, dialog, expect, expectAccessible, hooks, move, stored, test, yourTurn } from "./support/page.js";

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

test("house rules are never lost to a second tap, a closed form or a namesake, and keep their seats", async ({ page }) => {
  const [name, ante] = [page.getByLabel("Name", { exact: true }), page.getByLabel("Ante", { exact: true })];
  const kept = () => stored(page, "bourre:house-rules:Camp");
  await page.goto("./#/bourre?speed=instant");
  await move(page, "deal").click();
  await button(page, "House rules…").click();
  await name.fill("Camp");
  await choose(page, "Players", "8");
  await button(page, "Keep").dblclick();
  expect(await kept()).toMatch(/^5-100-.* 8$/);

  await ante.fill("2");
  await button(page, "Keep").click();
  await expect(dialog(page).last()).toContainText("Replace “Camp”?");
  await button(page, "Go back").click();
  await page.locator(".house-rules-foot button").click();
  await button(page, "Keep playing").click();
  await page.reload();
  await button(page, "House rules…").click();
  await expect(name).toHaveValue("Camp");
  await expect(ante).toHaveValue("2");
  await button(page, "Forget").click();
  await button(page, "Go back").click();
  expect(await kept()).toMatch(/^5-100-/);
  await dialog(page).getByRole("button", { name: /^Share/ }).first().click();
  await expect(dialog(page).locator("textarea")).toHaveValue(/players=8/);

  await button(page, "Close").click();
  await page.getByLabel("Rule set").selectOption({ label: "Camp" });
  await button(page, "Fresh table").click();
  await expect(page.locator("[data-seat]")).toHaveCount(8);
});

test("two kept sets that differ only in their seats are told apart", async ({ page }) => {
  const sets = [["Big night", 7], ["Small night", 3]];
  await page.goto("./#/bourre?speed=instant");
  await button(page, "House rules…").click();
  for (const [name, seats] of sets) {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await choose(page, "Players", String(seats));
    await button(page, "Keep").click();
  }
  await button(page, "Close").click();
  for (const [label, seats] of sets) {
    await page.getByLabel("Rule set").selectOption({ label });
    await expect(page.locator("[data-seat]")).toHaveCount(seats);
    await expect(page.getByLabel("Rule set").locator(":checked")).toHaveText(label);
  }
});

test("a link to house rules still works for someone who has since tried Club rules", async ({ page }) => {
  const link = "./#/bourre?players=6&house=2-50-pay-once-fold-4-follow-split-seats-never&speed=instant";
  await page.goto(link);
  await page.getByLabel("Rule set").selectOption("club");
  await page.reload();
  await expect(page.getByLabel("Rule set")).toHaveValue("club");
  await page.goto(link);
  await expect.poll(async () => (await hooks(page)).chips).toEqual(Array(6).fill(50));
});

test("changing the players after the last hand offers its standings first", async ({ page }) => {
  await page.goto("./#/bourre?house=5-500-free-turn-fold-4-follow-split-seats-10&seed=last&speed=instant");
  await fastForward(page, 10);
  await button(page, "See the table").click();
  await page.getByLabel("Players", { exact: true }).selectOption("3");
  await dialog(page).getByRole("button", { name: "Finish" }).click();
  await expect(page.locator("dialog.night .standings li")).toHaveCount(4);
});
