import { SWEEP_OF_SEVEN, hand, held, log, openStacked, playOut, playable } from "./support/bourre.js";
import { button, cardsIn, dialog, expect, expectChipsConserved, hooks, move, test, yourTurn } from "./support/page.js";

const TRADITIONAL = { rules: "traditional", stacks: Array(7).fill(500) };
const ruleSet = (page) => page.getByLabel("Rule set");
const players = (page) => page.getByLabel("Players", { exact: true });

test("the rule set is chosen at the table, and the panel and How to play follow it", async ({ page }) => {
  await page.goto("./#/bourre?speed=instant");
  await ruleSet(page).selectOption("traditional");
  await expect(page.locator(".rules")).toContainText("match the pot, up to $50");
  await players(page).selectOption("7");
  await page.getByLabel("Penalty cap").selectOption("none");
  await page.reload();
  await expect(page.locator(".rules li").last()).toHaveText("Zero tricks = Bourré: match the pot");
  expect((await hooks(page)).chips).toEqual(Array(7).fill(500));
  await button(page, "How to play").click();
  await expect(dialog(page)).toContainText("A cinch");
  await button(page, "Close").click();

  await move(page, "deal").click();
  await ruleSet(page).selectOption("club");
  await button(page, "Keep playing").click();
  await expect(ruleSet(page)).toHaveValue("traditional");
  await ruleSet(page).selectOption("club");
  await button(page, "Fresh table").click();
  expect((await hooks(page)).chips).toEqual(Array(5).fill(100));
  await expect(players(page).locator("option")).toHaveCount(4);
});

test("a carried pot and a bourré, with a reload in between", { tag: "@journey" }, async ({ page }) => {
  const hands = ["2c 3c 2d 3d 2h", "Ac Kc 4d 5d 2s", "4c 5c Ad Kd 3s", "6c 7c 6d 7d 4s"];
  await openStacked(page, hands, ["1 stay", "2 stay", "3 stay", "0 stay", ...[1, 2, 3, 0].map((seat) => `${seat} exchange`),
    "1 play Ac", "2 play 4c", "3 play 6c", "0 play 2c", "step", "step", "1 play Kc", "2 play 5c", "3 play 7c", "0 play 3c",
    "step", "step", "1 play 4d", "2 play Ad", "3 play 6d"], TRADITIONAL);
  await playOut(page);
  await page.reload();
  await expect(dialog(page).locator("h2")).toHaveText("Tied: the pot carries");
  await expect(dialog(page).locator("li").last()).toHaveText("Big AlBOURRÉ0 tricks−$25");
  await expect(page.locator(".next-pot")).toHaveText("Next pot: $20 carried + $20 penalty + $5 from 1 ante = $45");
  await move(page, "again").click();
  await page.reload();
  await move(page, "deal").click();
  expect(await hooks(page)).toMatchObject({ pot: 45, chips: [495, 495, 475, 490] });
  await expect(log(page).filter({ hasText: "No ante" })).toHaveText("No ante from Boudreaux, Cajun Kate and Big Al.");

  await move(page, "stay").click();
  await yourTurn(page);
  if (await move(page, "exchange").count()) await move(page, "exchange").click();
  await playOut(page);
  await expectChipsConserved(page);
});

test("a refused card gives its exact reason", async ({ page }) => {
  const pat = ["1 stay", "0 stay", "1 exchange", "0 exchange"];
  for (const [yours, moves, refused, reason] of [
    ["Kh 4h 2c 3c 2s", [], "4h", "You must beat the 9♥"],
    ["Ac Kc 2c 3c 2s", [], "Ac", "You must trump"],
    ["As Ks Qs 3c 2s", ["0 play 2s"], "3c", "You have a cinch: lead your highest trump"],
  ]) {
    await openStacked(page, [yours, "9h 2d 3d 4d 5d"], [...pat, "1 play 9h", ...moves], TRADITIONAL);
    await yourTurn(page);
    await held(page, refused).click({ force: true });
    await expect(page.locator(".toast")).toHaveText(reason);
    await expect(page.locator(".prompt")).toHaveText(`${reason}.`);
  }
});

test("a dealer who turns an ace is not offered a fold", async ({ page }) => {
  await openStacked(page, ["2c 3c 4c 5c Ah", "2d 3d 4d 5d 6d"], ["1 stay"], TRADITIONAL);
  await expect(page.locator("[data-move]")).toHaveText(["Stay in"]);
  await expect(page.locator(".prompt")).toHaveText("You turned an ace, so you must stay.");
});

test("drawing five from an empty stock reshuffles", async ({ page }) => {
  const others = [1, 2, 3, 4, 5, 6];
  const draws = others.slice(0, 3).map((seat) => `${seat} exchange ${SWEEP_OF_SEVEN[seat]}`);
  const pats = others.slice(3).map((seat) => `${seat} exchange`);
  await openStacked(page, SWEEP_OF_SEVEN, [...others.map((seat) => `${seat} stay`), "0 stay", ...draws, ...pats], TRADITIONAL);
  await yourTurn(page);
  for (const card of await playable(page).all()) await card.click();
  await expect(page.locator(".prompt")).toHaveText("Select up to 5 cards to exchange (5/5)");
  await move(page, "exchange").click();
  await expect(log(page).filter({ hasText: "The stock runs out" })).toHaveCount(1);
  const drawn = await cardsIn(hand(page));
  expect([drawn.length, drawn.filter((card) => SWEEP_OF_SEVEN[0].includes(card))]).toEqual([5, []]);
});
