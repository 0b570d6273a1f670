// A Hold'em hand is explained, and the table says what it is.
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { amount, awards, openStacked } from "./support/holdem.js";
import { button, dialog, expect, move, saveText, store, test, yourTurn } from "./support/page.js";

test("a hand that is mucked to a kicker says so, on the table and in the log", async ({ page }) => {
  const toTheRiver = ["0 call", "1 call", ...Array(2).fill(["step", "step", "1 call", "0 call"]).flat(), "step", "step", "1 raise 20"];
  await openStacked(page, [1000, 1000], toTheRiver, { holes: ["Ah 9d", "As Qd"], board: "Ac 7h 4s 2d Jc" });
  await move(page, "call").click();
  await expect(awards(page)).toHaveText(["Boudreaux wins the pot (60): Pair of aces, queen kicker"]);
  await expect(page.locator(".hand-name")).toHaveText("You: Pair of aces, jack kicker");
  await expectFit(page, ".hand-name, .prompt, .awards");
  await move(page, "deal").click();
  await button(page, "Hand log").click();
  await expect(page.locator(".hand-log").last()).toContainText(/You are dealt A♥ 9♦.*queen kicker/);
});

test("the hand log keeps tables apart", async ({ page }) => {
  for (const [options, hands] of [["players=2", 1], ["players=3", 2], ["daily=2026-01-01", 1], ["players=3", 1]]) {
    await page.goto(`./#/holdem?${options}&seed=log&speed=instant`);
    await yourTurn(page);
    if (hands === 2) await dialog(page).getByRole("button", { name: "New table" }).click();
    await page.reload();
    await fastForward(page, hands);
  }
  await button(page, "Hand log").click();
  await expect(dialog(page).locator("h3")).toHaveText([
    "This table: Cash game, 3 players",
    "Another table: Daily table, 1 Jan 2026",
    "This table: Cash game, 3 players",
    "Another table: Cash game, 2 players",
  ]);
});

test("the header has the ante and the level, and the largest stakes and amounts fit", async ({ page }) => {
  const checkpoint = { rules: "sit-and-go", opponents: "beginner", stack: 10_000, stakes: [100, 200, 25], purses: [[900_000, 900_000], [900_000, 900_000]] };
  await store(page, "holdem", saveText("holdem", { ...checkpoint, places: [0, 0], button: 1, big_blind: 0, hands: [75, 75] }, []));
  await page.goto("./#/holdem?speed=instant");
  await move(page, "deal").click();
  await expect(page.locator(".title p")).toHaveText(["SIT & GO · 8,000/16k · ANTE 2,000", "Beginner"]);
  await amount(page).fill("888,888");
  await expectFit(page, ".title, .prompt, .hand-name");
});

test("on a phone, pots that are out of sight are counted beside the list", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openStacked(page, [600, 100, 200, 1000, 300, 400], ["3 raise 1000", "4 call", "5 call", "0 call", "1 call", "2 call"]);
  await expect(awards(page)).toHaveCount(5);
  await expect(page.getByText("5 pots")).toBeInViewport({ ratio: 1 });
});

test("New table refuses blinds that would take the whole stack, and says why", async ({ page }) => {
  await page.goto("./#/holdem?speed=instant");
  await button(page, "New table").click();
  await page.getByLabel("Starting chips").selectOption("100");
  await page.getByLabel("Blinds").selectOption("100/200");
  await expect(page.getByRole("alert")).toContainText("The big blind takes 200");
  await expect(button(page, "Start new table")).toBeDisabled();
  await expectFit(page, "h2");
  await page.getByLabel("Starting chips").selectOption("500");
  await button(page, "Start new table").click();
  await expect(page.locator(".eyebrow")).toHaveText("CASH · 100/200");
});
