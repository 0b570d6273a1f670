// What every game's browser tests share.
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

export { expect };

/** Fails any test in which the page throws, panics or asks another host for anything. */
export const test = base.extend({
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      context.on("request", (request) => {
        if (/^http/.test(request.url()) && new URL(request.url()).hostname !== "127.0.0.1") faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const PACK = [..."cdhs"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

export const main = (page) => page.locator("main");
export const dialog = (page) => page.locator("dialog[open]");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const move = (page, name) => page.locator(`button[data-move="${name}"]`);
export const yourTurn = (page) => page.locator('main[data-turn="you"]').waitFor();
export const seq = async (page) => Number(await main(page).getAttribute("data-seq"));
export const cardsIn = (locator) =>
  locator.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card));
export const stored = (page, key) => page.evaluate((key) => localStorage.getItem(`bayou-club:${key}`), key);

/** Opens one of the header's sheets, by way of the Menu on a screen that has one. */
export async function openSheet(page, name) {
  await main(page).waitFor();
  if (await button(page, "Menu").isVisible()) await button(page, "Menu").click();
  await button(page, name).click();
}

/** Puts text in storage, from a page of the same origin that is not the game. */
export async function store(page, key, text) {
  await page.goto("blank");
  await page.evaluate(([key, text]) => {
    localStorage.setItem(`bayou-club:${key}`, text);
    // Stacked saves all have one secret, so a move begun at the last of them would pass for this one's.
    localStorage.removeItem(`bayou-club:${key}:draft`);
  }, [key, text]);
}

/** Leaves no room at all in storage. */
export function fillStorage(page) {
  return page.evaluate(() => {
    for (let [size, piece] = [1 << 22, 0]; size >= 1; piece++) {
      try {
        localStorage.setItem(`${piece}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

/** Taps the middle of a control, whether or not it is ready. */
export async function tap(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

export function saveText(game, checkpoint, inputs) {
  const save = { format: 1, game, options: "", secret: "ab".repeat(32), shuffler: [0, 0], seq: inputs.length };
  return JSON.stringify({ ...save, checkpoint, inputs });
}

/** Every hook on the page. */
export function hooks(page) {
  return main(page).evaluate((main) => {
    const all = (selector, read) => [...main.querySelectorAll(selector)].map(read);
    return {
      seq: main.dataset.seq,
      pot: Number(main.dataset.pot),
      trump: main.dataset.trump,
      chips: all("[data-seat]", (seat) => Number(seat.dataset.chips)),
      bought: all("[data-seat]", (seat) => Number(seat.dataset.bought)),
      cards: all("[data-card]", (card) => card.dataset.card),
      counts: all("[data-count]", (count) => Number(count.textContent)),
    };
  });
}

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

export async function expectChipsConserved(page) {
  const { pot, chips, bought } = await hooks(page);
  expect(pot + sum(chips)).toBe(sum(bought));
}

/** War has no chips, so there it is the cards that must add up. The front room has neither. */
export async function expectNothingLost(page) {
  // One look at the page, since a screen may arrive between two.
  const { game, turn, pot, carriedOff, seats, counts } = await main(page).evaluate((main) => ({
    ...main.dataset,
    seats: [...main.querySelectorAll("[data-seat]")].map((seat) => seat.dataset.chips - seat.dataset.bought),
    counts: [...main.querySelectorAll("[data-count]")].map((count) => Number(count.textContent)),
  }));
  if (game && game !== "war") expect(Number(pot) + sum(seats) + Number(carriedOff)).toBe(0);
  // There are no cards while a new game is being shuffled, and then the player cannot act.
  if (game === "war" && (sum(counts) > 0 || turn === "you")) expect(sum(counts)).toBe(PACK.length);
}

/** Stops the page's timers, so that a test can hold it in mid-hand. Call it before the page opens. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Runs a stopped clock until `reached` says so. */
export async function runUntil(page, reached, step = 100) {
  for (let elapsed = 0; !(await reached()); elapsed += step) {
    expect(elapsed, "the page never got there").toBeLessThan(120_000);
    await page.clock.runFor(step);
  }
}

export const isYourTurn = (page) => async () => (await main(page).getAttribute("data-turn")) === "you";

const WCAG_2_2_AA = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
  rules: { "label-content-name-mismatch": { enabled: true } },
  // Describing what passes would take most of the time.
  resultTypes: ["violations"],
};

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (options) => {
    // Axe would look for the quick build's imported sheets at the wrong address. The release has none.
    const hasImports = document.querySelector('link[href="style/main.css"]') !== null;
    return (await window.axe.run({ ...options, preload: !hasImports })).violations;
  }, WCAG_2_2_AA);
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
