import { SWEEP, SWEEP_OF_SEVEN, openStacked, playOut, playable, trick } from "./support/bourre.js";
import { openVenuesUpTo } from "./support/circuit.js";
import { AWKWARD_SIZES, SIZES, expectFit } from "./support/fit.js";
import { button, expect, expectAccessible, move, openSheet, runUntil, stopClock, test, yourTurn } from "./support/page.js";

const APART = `.title, .status-bar dd, .status-bar dt, .phase, .ornament, .seat-name, .seat-status, .seat-chips, .fan,
  .your-tricks, .won-tricks > :first-child, .won-tricks > :last-child, .deck, .pot, .trump-marker, .trick .card, .played-by, .prompt, .panel h2, .result-rows span`;
const EVERYONE = [1, 2, 3, 4, 0];

async function check(page) {
  await page.mouse.move(0, 0);
  await expectFit(page, APART);
  await expectAccessible(page);
}

test("every state of a full table fits and is accessible", async ({ page }) => {
  await openStacked(page, SWEEP, ["1 stay", "2 stay", "3 stay", "4 stay"], { stacks: [1005, 9, 1200, 25, 100], pot: 110 });
  await check(page);
  await move(page, "stay").click();
  for (const place of [0, 2, 3, 4]) await playable(page).nth(place).click();
  await check(page);
  for (const place of [0, 2, 3, 4]) await playable(page).nth(place).click();
  await move(page, "exchange").click();
  await check(page);
  await playOut(page);
  await check(page);
  await button(page, "See the table").click();
  await check(page);
  await move(page, "again").click();
  await check(page);
  await move(page, "deal").click();
  await yourTurn(page);
  await check(page);
  await button(page, "New deal").click();
  await check(page);
});

test("a whole trick fits", async ({ page }) => {
  await stopClock(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const moves = [...EVERYONE.map((seat) => `${seat} stay`), ...EVERYONE.map((seat) => `${seat} exchange`)];
  const plays = ["1 play 6c", "2 play 6d", "3 play 6s", "4 play 9c", "0 play Th"];
  await openStacked(page, SWEEP, [...moves, ...plays], { speed: "normal" });
  await runUntil(page, async () => (await trick(page).locator(".won").count()) === 1);
  await expect(trick(page).locator(".won .played-by")).toHaveText("You");
  await expectFit(page, APART);
});

test("the first screen with a notice, going broke and the rules sheet fit on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#/bourre?players=5&speed=warp");
  await expect(page.locator(".notice")).toBeVisible();
  await check(page);
  await openStacked(page, SWEEP, ["1 stay", "2 fold", "3 fold", "4 fold", "0 fold", "step", "0 again"], { stacks: [5] });
  await expect(move(page, "rebuy")).toBeEnabled();
  await check(page);
  await openSheet(page, "Rules and log");
  await check(page);
});

for (const players of [6, 7]) {
  test(`${players} traditional seats fit in every state`, async ({ page }) => {
    const others = [1, 2, 3, 4, 5, 6].slice(0, players - 1);
    const options = { rules: "traditional", stacks: Array(7).fill(1500), pot: 900 };
    await openStacked(page, SWEEP_OF_SEVEN.slice(0, players), others.map((seat) => `${seat} stay`), options);
    await check(page);
    await move(page, "stay").click();
    await move(page, "exchange").click();
    await check(page);
    await playOut(page);
    await check(page);
    await move(page, "again").click();
    await move(page, "deal").click();
    await check(page);
  });
}

test("eight seats fit in every state, under the longest rules and with the longest names", async ({ page }) => {
  await openVenuesUpTo(page, "riverboat");
  const house = "seed=gumbo&players=8&house=50-2500-pay-once-stay-5-cinch-carry-pot500-30";
  for (const table of ["venue=riverboat", house]) {
    await page.goto(`./#/bourre?${table}&speed=instant`);
    await move(page, "deal").click();
    await yourTurn(page);
    await check(page);
  }
  await move(page, "stay").click();
  await move(page, "exchange").click();
  await check(page);
  await playOut(page);
  await check(page);
});

test("a whole trick of eight fits", async ({ page }) => {
  await stopClock(page);
  const seats = [1, 2, 3, 4, 5, 6, 7, 0];
  const plays = ["6c", "6d", "6s", "9c", "Js", "Jc", "Qc", "Th"].map((card, place) => `${seats[place]} play ${card}`);
  const moves = [...seats.map((seat) => `${seat} stay`), ...seats.map((seat) => `${seat} exchange`), ...plays];
  const house = "5-100-free-turn-fold-4-follow-split-seats-never";
  await openStacked(page, [...SWEEP_OF_SEVEN, "Qc Kc Qd Kd Qs"], moves, { speed: "normal", house });
  await expect(trick(page).locator("[data-card]")).toHaveCount(8);
  await expectFit(page, APART);
});

test("a whole trick of seven fits", async ({ page }) => {
  await stopClock(page);
  const seats = [1, 2, 3, 4, 5, 6, 0];
  const plays = ["6c", "6d", "6s", "9c", "Js", "Jc", "Th"].map((card, place) => `${seats[place]} play ${card}`);
  const moves = [...seats.map((seat) => `${seat} stay`), ...seats.map((seat) => `${seat} exchange`), ...plays];
  await openStacked(page, SWEEP_OF_SEVEN, moves, { speed: "normal", rules: "traditional" });
  await expect(trick(page).locator("[data-card]")).toHaveCount(7);
  await expectFit(page, APART);
});

test("six-figure stacks are abridged, and seven seats fit awkward windows too", async ({ page }) => {
  const stacks = [123_456, 9_999, 10_005, 654_321, 99_999, 1_250_005, 500];
  await openStacked(page, SWEEP_OF_SEVEN, [1, 2, 3, 4, 5, 6, 0].map((seat) => `${seat} stay`), { rules: "traditional", stacks, pot: 9000 });
  await move(page, "exchange").click();
  await expect(page.locator(".seat-chips")).toHaveText(["$9,994", "$10k", "$654k", "$99k", "$1.2M", "$495", "$123,451"]);
  await expectFit(page, `${APART}, .scoreboard td`, [...SIZES, ...AWKWARD_SIZES]);
});
