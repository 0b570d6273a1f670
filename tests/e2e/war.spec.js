import { AWKWARD_SIZES, SIZES, expectFit } from "./support/fit.js";
import { PACK, button, dialog, expect, expectAccessible, hooks, isYourTurn, main, move, runUntil, seq, stopClock, test, yourTurn } from "./support/page.js";
import { openStacked } from "./support/war.js";

const QUICK = "./#/war?seed=gumbo&rules=quick&speed=instant";
const WAR = ["9c 2c 3c 4c Ts", "9d 2d 3d 4d 5h"];
const APART = "h1, .subtitle, .scores div, .chart, .lane h2, .lane-status, .deck, .slot, .stake .card:last-child, .pile, .result-box";

const result = (page) => page.locator(".result-box p");
const ending = (page) => page.locator(".result-box strong");
const autoplay = (page) => page.getByRole("switch", { name: "Autoplay" });
/** Computer, pile, you. */
const counts = async (page) => (await hooks(page)).counts;

test("the first screen, and a round", { tag: "@journey" }, async ({ page }) => {
  await openStacked(page, ["7s", "4h"], { history: [27, 26], speed: "normal" });
  await expect(page).toHaveTitle("Table War");
  await expect(page.locator(".scores div")).toHaveText(["Computer Deck26", "Central Pile0", "Your Deck26"]);
  await button(page, "Deal / Flip Next Card").click();
  await expect(result(page)).toHaveText("You win round 3: 7♠ vs 4♥. 2 cards collected.");
  expect(await hooks(page)).toMatchObject({ counts: [25, 0, 27], cards: ["4h", "7s"] });
  await expect(page.locator(".chart")).toHaveAccessibleName("Rounds in the lead: you 2, computer 0, of 3");
  await expect(page.locator(".you-ahead")).toHaveAttribute("d", "M0 0L1 1L2 0L3 1V0Z");
});

test("a whole Quick game", { tag: "@journey" }, async ({ page }) => {
  await page.goto(QUICK);
  for (await yourTurn(page); (await ending(page).textContent()) === ""; await yourTurn(page)) {
    await page.keyboard.press("Space");
    await expect(result(page)).toContainText(/round \d+:/);
  }
  const [computer, pile, you] = await counts(page);
  expect([Math.max(computer, you) >= 35, pile, computer + you]).toEqual([true, 0, 52]);
  const winner = you > computer ? "You win" : "Computer wins";
  await expect(ending(page)).toHaveText(`${winner} the game! Final count: ${Math.max(computer, you)} to ${Math.min(computer, you)}`);
  await page.keyboard.press("Space");
  await expect(ending(page)).toContainText("Final count");
  await button(page, "Play again").click();
  expect(await hooks(page)).toMatchObject({ counts: [26, 0, 26], cards: [] });
});

test("a war is staged card by card, and a reload resumes each stage", async ({ page }) => {
  await stopClock(page);
  await openStacked(page, WAR, { speed: "normal" });
  await move(page, "deal").click();
  await page.clock.runFor(1);
  const stages = [];
  while (!(await isYourTurn(page)())) {
    const before = await hooks(page);
    await page.reload();
    stages.push([before.counts[1], await result(page).textContent()]);
    expect(await hooks(page)).toEqual(before);
    await runUntil(page, async () => (await seq(page)) !== Number(before.seq), 500);
  }
  const war = "War! Each side burns up to 3 cards, then flips one battle card.";
  expect(stages).toEqual([
    [2, "Round 1…"], [2, war], [4, war], [6, war], [8, war], [10, "The battle cards turn…"],
  ]);
  await expect(result(page)).toHaveText("You win round 1: 10♠ vs 5♥. 10 cards collected after a war.");
});

test("running out in a war loses, and both running out is a draw", async ({ page }) => {
  await openStacked(page, ["9c", "9d"], { held: 1 });
  await move(page, "deal").click();
  await expect(result(page)).toHaveText("Computer wins round 1: you have no card left for the war. 2 cards collected.");
  await expect(ending(page)).toHaveText("Computer wins the game! Final count: 52 to 0");
  await expect(page.locator(".lane-you .deck")).toHaveCSS("opacity", "0.22");
  await expectFit(page, APART);
  await expectAccessible(page);
  await openStacked(page, [PACK.slice(0, 26).join(" "), PACK.slice(26).join(" ")]);
  await move(page, "deal").click();
  await expect(ending(page)).toHaveText("The game is a draw! Final count: 0 to 0");
});

test("Autoplay flips until it is switched off", async ({ page }) => {
  await stopClock(page);
  await openStacked(page, ["As Ah Ad", "2s 2h 2d"], { speed: "normal" });
  await autoplay(page).click();
  await runUntil(page, async () => (await counts(page))[2] === 28);
  await autoplay(page).click();
  await page.clock.runFor(10_000);
  expect(await counts(page)).toEqual([24, 0, 28]);
  await expect(main(page)).toHaveAttribute("data-turn", "you");
});

test("Autoplay plays a Classic game to its end", async ({ page }) => {
  await page.goto("./#/war?seed=gumbo&speed=instant");
  await autoplay(page).click();
  await expect(ending(page)).toContainText("Final count: 52 to 0", { timeout: 90_000 });
  await expect(autoplay(page)).not.toBeChecked();
});

test("Space and Enter act once, on whichever control has the focus", async ({ page }) => {
  await stopClock(page);
  await openStacked(page, ["As Ah Ad Ac", "2s 2h 2d 2c"]);
  const you = async () => (await counts(page))[2];
  for (const [key, held] of [["Space", 27], ["Enter", 29]]) {
    await page.locator("h1").click();
    await page.keyboard.press(key);
    expect(await you()).toBe(held);
    await move(page, "deal").press(key);
    expect(await you()).toBe(held + 1);
    for (const name of ["Restart", "How to play", "Settings"]) {
      await button(page, name).press(key);
      await expect(dialog(page)).toHaveCount(1);
      await page.keyboard.press("Escape");
      await expect(button(page, name)).toBeFocused();
    }
    await button(page, "Mute").press(key);
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", String(key === "Space"));
    for (const on of [true, false]) {
      await autoplay(page).press(key);
      await expect(autoplay(page)).toBeChecked({ checked: on });
    }
    await page.clock.runFor(100);
    expect(await you()).toBe(held + 1);
  }
});

test("a held key deals once, and Ctrl+R is left to the browser", async ({ page }) => {
  await openStacked(page, ["As Ah Ad Ac", "2s 2h 2d 2c"]);
  let held = 26;
  for (const focus of [page.locator("h1"), move(page, "deal")]) {
    for (const key of ["Enter", "Space"]) {
      await focus.evaluate((element) => element.closest("button, main").focus());
      for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      expect((await counts(page))[2]).toBe(++held);
    }
  }
  const leftAlone = await page.evaluate(() =>
    [{ ctrlKey: true }, { metaKey: true }].map((modifier) =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "r", bubbles: true, cancelable: true, ...modifier })),
    ),
  );
  expect(leftAlone).toEqual([true, true]);
  await expect(dialog(page)).toHaveCount(0);
  await page.keyboard.press("r");
  await expect(dialog(page)).toContainText("Restart the game?");
});

test("Restart in mid-animation asks, and nothing of the old round arrives late", async ({ page }) => {
  await stopClock(page);
  await openStacked(page, WAR, { speed: "normal" });
  await move(page, "deal").click();
  await runUntil(page, async () => (await counts(page))[1] === 4);
  await button(page, "Restart").click();
  await page.clock.runFor(5000);
  expect(await counts(page)).toEqual([24, 4, 24]);
  await button(page, "Restart game").click();
  await page.clock.runFor(10_000);
  expect(await hooks(page)).toMatchObject({ counts: [26, 0, 26], cards: [] });
  await expect(move(page, "deal")).toBeFocused();
});

test("changing the length asks in mid-game, and is kept", { tag: "@journey" }, async ({ page }) => {
  await openStacked(page, ["As", "2s"]);
  await move(page, "deal").click();
  await page.getByLabel("Length").selectOption("quick");
  await button(page, "Keep playing").click();
  await expect(page.getByLabel("Length")).toHaveValue("classic");
  await page.getByLabel("Length").selectOption("quick");
  await button(page, "Restart game").click();
  await page.reload();
  await expect(result(page)).toHaveText("Flip a card to begin. First to 35 wins.");
});

test("it fits and is accessible at the start, in a war and at the end", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopClock(page);
  await openStacked(page, WAR, { speed: "normal", rules: "quick", held: 31, history: Array(120).fill(28) });
  await expectFit(page, `${APART}, .war-rule`, [...SIZES, ...AWKWARD_SIZES]);
  await move(page, "deal").click();
  await runUntil(page, async () => (await counts(page))[1] === 8);
  await expectFit(page, APART);
  await button(page, "Restart").click();
  await page.clock.resume();
  await expectAccessible(page);
  await button(page, "Keep playing").click();
  await expect(ending(page)).toHaveText("You win the game! Final count: 36 to 16");
  await expectFit(page, APART);
  await expectAccessible(page);
});

test("the keys still work after a change of length is cancelled", async ({ page }) => {
  await page.goto(QUICK);
  await move(page, "deal").click();
  await page.getByLabel("Length").focus();
  await page.getByLabel("Length").selectOption("classic");
  await button(page, "Keep playing").click();
  const before = await seq(page);
  await page.keyboard.press("Space");
  await expect.poll(() => seq(page)).toBeGreaterThan(before);
});
