// The high points of play: each has a show and a sound of its own, is short, and can be skipped.
import * as bourre from "./support/bourre.js";
import { expectFit } from "./support/fit.js";
import * as holdem from "./support/holdem.js";
import { button, dialog, expect, expectAccessible, move, runUntil, seq, stopClock, test } from "./support/page.js";
import * as war from "./support/war.js";

const speed = "normal";
const flourish = (page) => page.locator(".flourish");
const stamps = (page) => page.locator(".stamp:visible");
const isThere = (locator) => async () => (await locator.count()) > 0;

/** Opens a hand of two whose last trick has been gathered. `tricks` has each trick's plays in order. */
function openLastTrick(page, hands, tricks, options) {
  const plays = tricks.flatMap((trick) => [...trick.split(", ").map((play) => play.replace(" ", " play ")), "step", "step"]);
  return bourre.openStacked(page, hands, ["1 stay", "0 stay", "1 exchange", "0 exchange", ...plays], { speed, ...options });
}

const openSweep = (page, options) => openLastTrick(page, bourre.SWEEP.slice(0, 2), ["1 2c, 0 Ah", "0 Kh, 1 3c", "0 Qh, 1 4c", "0 Jh, 1 5c", "0 Th, 1 6c"], options);
const openBourre = (page) => openLastTrick(page, bourre.HOPELESS.slice(0, 2), ["1 Ah, 0 2h", "1 Kh, 0 2c", "1 Qh, 0 3c", "1 Jh, 0 4d", "1 Th, 0 5s"]);
const CHECKED_DOWN = ["0 call", "1 call", ...Array(3).fill(["step", "step", "1 call", "0 call"]).flat()];

async function flip(page, tops, options) {
  await war.openStacked(page, tops, { speed, ...options });
  await move(page, "deal").click();
}

const MOMENTS = [
  ["sweep", "A clean sweep!", openSweep],
  ["all-in", "All-in, and won!", (page) => holdem.openStacked(page, [1000, 1000], ["0 raise 1000", "1 call"], { speed })],
  ["monster", "Four of a kind!", (page) => holdem.openStacked(page, [1000, 1000], CHECKED_DOWN, { speed, board: "Ac Ad 7c 8d 2c" })],
  ["war", "War won: 10 cards!", (page) => flip(page, ["9c 2c 3c 4c Ts", "9d 2d 3d 4d 5h"])],
  ["game", "Champion!", (page) => flip(page, ["As", "2d"], { held: 51 })],
  ["game", "Champion!", (page) => holdem.openStacked(page, [1000, 1000], ["0 raise 1000", "1 call"], { speed, rules: "sit-and-go" })],
];

test("each flourish shows its banner for under 1.5 s, and each kind has a tune of its own", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.notes.push(Math.round(this.frequency.value));
      start.call(this, at);
    };
    Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => performance.now() / 1000 });
    window.notes = [];
  });
  await stopClock(page);
  const tunes = new Map();
  for (const [name, banner, open] of MOMENTS) {
    await open(page);
    // Sound waits for a first key.
    await page.keyboard.press("Shift");
    const shown = page.locator(`[data-moment=${name}]`);
    await runUntil(page, async () => (await isThere(shown)()) || page.evaluate(() => void (window.notes = [])), 200);
    await expect(shown).toHaveText(banner);
    tunes.set(name, await page.evaluate(() => window.notes.slice(-8).join()));
    await page.clock.runFor(1400);
    await expect(shown).toHaveCount(0);
  }
  expect(new Set([...tunes.values(), ""]).size).toBe(tunes.size + 1);
});

test("a loss, and a full house that lies on the board, get no flourish", async ({ page }) => {
  await stopClock(page);
  for (const [moves, options] of [[["0 raise 1000", "1 call"], { holes: ["Ks Kh", "As Ah"] }], [CHECKED_DOWN, { board: "2c 2d 2s 7c 7d" }]]) {
    await holdem.openStacked(page, [1000, 1000], moves, { speed, ...options });
    await runUntil(page, isThere(holdem.awards(page)), 300);
    await expect(flourish(page)).toHaveCount(0);
  }
});

test("a tap skips a flourish, and the win's dialog looks like one", async ({ page }) => {
  await stopClock(page);
  await openSweep(page);
  await runUntil(page, isThere(flourish(page)));
  await expect(dialog(page)).toHaveCount(0);
  await page.locator(".felt").click();
  await expect(flourish(page)).toHaveCount(0);
  await expect(dialog(page)).toHaveClass(/\bwin\b/);
  await expect(page.locator(".winnings")).toHaveText("+$5");
  await page.clock.resume();
  await expect(move(page, "again")).toBeEnabled();
  await expectAccessible(page);
});

test("a bourré is stamped on its seat, also after a reload, and a loss's dialog is plain", async ({ page }) => {
  await stopClock(page);
  await openBourre(page);
  await runUntil(page, isThere(stamps(page)));
  await expect(page.locator('[data-seat="0"] .stamp')).toHaveText("BOURRÉ!");
  await expect(page.locator('[data-seat="1"] .portrait')).toHaveAttribute("data-mood", "pleased");
  await page.clock.runFor(1400);
  await expect(dialog(page)).toBeVisible();
  await expect(dialog(page)).not.toHaveClass(/\bwin\b/);
  await page.reload();
  await expect(stamps(page)).toHaveCount(1);
  await page.clock.resume();
  await button(page, "See the table").click();
  await expectAccessible(page);
  await move(page, "again").click();
  await expect(stamps(page)).toHaveCount(0);
});

test("with reduced motion a flourish is still, fits every screen, and goes by itself", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopClock(page);
  await openSweep(page);
  await runUntil(page, isThere(flourish(page)));
  await expect(page.locator(".banner")).toHaveCSS("opacity", "1");
  await expect(page.locator('[data-seat="1"] .portrait')).toHaveAttribute("data-mood", "sore");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectFit(page, ".banner, .seat-status, .pot");
  await page.clock.runFor(1400);
  await expect(flourish(page)).toHaveCount(0);
});

test("a pot counts up as it is won, and a bigger pot is a bigger pile", async ({ page }) => {
  await stopClock(page);
  const piles = [];
  for (const pot of [0, 50, 400]) {
    await openSweep(page, { pot });
    piles.push(await page.locator(".pot .chip-stack").evaluateAll((stacks) => stacks.reduce((sum, stack) => sum + Number(stack.style.getPropertyValue("--height")), 0)));
  }
  expect(piles[0] < piles[1] && piles[1] < piles[2], `${piles}`).toBe(true);

  const [before, counts] = [await seq(page), new Set()];
  await runUntil(page, async () => (await seq(page)) > before, 20);
  await runUntil(page, async () => counts.add(await page.locator(".you .seat-chips").textContent()).has("$505"), 45);
  const amounts = [...counts].map((text) => Number(text.slice(1)));
  expect(amounts.length).toBeGreaterThan(6);
  expect(amounts).toEqual(amounts.toSorted((a, b) => a - b));
});
