// What happens while the table is busy. The clock is stopped, so nothing here depends on the machine's speed.
import { SWEEP, hand, log, openStacked, phase, playable, trick } from "./support/bourre.js";
import { button, cardsIn, dialog, expect, expectChipsConserved, hooks, isYourTurn, main, move, runUntil, seq, stopClock, test } from "./support/page.js";

const IN_PLAY = ["1 stay", "2 stay", "3 stay", "0 stay", "1 exchange", "2 exchange", "3 exchange", "0 exchange"];

async function whileABotThinks(page, moves = []) {
  await stopClock(page);
  await openStacked(page, SWEEP.slice(0, 4), moves, { speed: "normal" });
  await expect(main(page)).toHaveAttribute("data-turn", "wait");
}

async function expectNothingHappens(page) {
  const before = await hooks(page);
  await page.clock.runFor(10_000);
  expect(await hooks(page)).toEqual(before);
}

test("a computer player takes 0.5 to 0.8 s", async ({ page }) => {
  await whileABotThinks(page);
  await runUntil(page, async () => (await seq(page)) === 4, 20);
  for (const next of [5, 6]) {
    await page.clock.runFor(480);
    expect(await seq(page)).toBe(next - 1);
    let waited = 480;
    await runUntil(page, async () => (await seq(page)) === next || !(waited += 20), 20);
    expect(waited).toBeLessThanOrEqual(800);
  }
});

test("New deal asks first, pauses meanwhile, and settles the hand", async ({ page }) => {
  await whileABotThinks(page, IN_PLAY);
  await button(page, "New deal").click();
  await expect(dialog(page)).toContainText("The computer plays your cards");
  await expectNothingHappens(page);
  await button(page, "Keep playing").click();
  await expect(button(page, "New deal")).toBeFocused();
  await runUntil(page, async () => (await cardsIn(trick(page))).length === 1);

  await button(page, "New deal").click();
  await button(page, "Finish and deal").click();
  expect(await hooks(page)).toMatchObject({ pot: 80, chips: [70, 70, 70, 110], cards: [] });
  await expect(page.locator(".toast")).toHaveText("You take the $20 pot.");
  await page.clock.runFor(3000);
  await expect(page.locator(".toast"), "the next hand's toasts wait for it").toHaveText("You take the $20 pot.");
  await runUntil(page, isYourTurn(page));
  await expect(log(page).filter({ hasText: "You take the $20 pot." })).toHaveCount(1);
  await expect(page.locator('[data-seat="1"] .dealer-button')).toBeVisible();
  await expectNothingHappens(page);
  await expectChipsConserved(page);
});

test("changing the players asks first, and leaves no timer behind", async ({ page }) => {
  await whileABotThinks(page);
  const players = page.getByLabel("Players", { exact: true });
  await players.focus();
  await page.keyboard.press("ArrowUp");
  await expectNothingHappens(page);
  await page.keyboard.press("Escape");
  await expect(players).toHaveValue("4");
  await expect(players).toBeFocused();

  await page.keyboard.press("ArrowUp");
  await button(page, "Fresh table").click();
  await expect(players).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await expect(dialog(page)).toHaveCount(0);
  await expect(page.locator(".seat-name")).toHaveText(["Boudreaux", "You"]);
  await expectNothingHappens(page);
  expect(await hooks(page)).toMatchObject({ pot: 0, chips: [100, 100], cards: [] });
});

test("a double tap is one move", async ({ page }) => {
  await whileABotThinks(page, ["1 stay", "2 stay"]);
  const doubleTap = async (control) => {
    await runUntil(page, isYourTurn(page));
    const [before, box] = [await seq(page), await control.boundingBox()];
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await page.clock.runFor(120);
    }
    return (await seq(page)) - before;
  };
  expect(await doubleTap(move(page, "fold"))).toBe(1);
  await expect(dialog(page)).toHaveCount(0);
  await page.clock.runFor(200);
  await button(page, "Skip to result").click();
  expect(await doubleTap(move(page, "again"))).toBe(1);
  await expect(phase(page)).toHaveText("READY");
  expect(await doubleTap(button(page, "New deal"))).toBe(1);
  await expect(dialog(page)).toHaveCount(0);
  expect(await doubleTap(move(page, "stay"))).toBe(1);
  // This one opens a question, which its second tap must not dismiss.
  expect(await doubleTap(button(page, "New deal"))).toBe(0);
  await button(page, "Keep playing").click();
  await move(page, "exchange").click();
  expect(await doubleTap(playable(page).first())).toBe(1);
  expect(await cardsIn(hand(page))).toHaveLength(4);
});

test("the result waits for another dialog to close", async ({ page }) => {
  await whileABotThinks(page, ["1 stay", "2 fold", "3 fold", "0 fold"]);
  await button(page, "Skip to result").click();
  await button(page, "Settings").click();
  await page.clock.runFor(5000);
  await expect(dialog(page)).toHaveAccessibleName("Settings");
  await button(page, "Close").click();
  await expect(dialog(page)).toHaveAccessibleName("No contest");
});

test("antes fly from each seat to the pot", async ({ page }) => {
  await stopClock(page);
  await page.goto("./#/bourre?speed=slow");
  await move(page, "deal").click();
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (keyframes) {
      return animate.call(this, keyframes, { duration: 1000, fill: "both" }).pause();
    };
  });
  await page.clock.runFor(50);
  const misses = await page.evaluate(() => {
    const centre = (element) => (({ x, y, width, height }) => [x + width / 2, y + height / 2])(element.getBoundingClientRect());
    const miss = (one, other) => Math.hypot(...centre(one).map((place, axis) => place - centre(other)[axis]));
    return [...document.querySelectorAll(".flights .chip")].flatMap((chip, number) => {
      const atStart = miss(chip, document.querySelector(`[data-seat="${number}"] .seat-anchor`));
      chip.getAnimations()[0].finish();
      return [atStart, miss(chip, document.querySelector(".pot-chips"))];
    });
  });
  expect([misses.length, Math.max(...misses) < 3]).toEqual([8, true]);
});

test("play pauses while the page is hidden", async ({ page }) => {
  await whileABotThinks(page);
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await setHidden(true);
  await expectNothingHappens(page);
  await setHidden(false);
  await runUntil(page, isYourTurn(page));
});

test("New deal still deals on a slow machine, when play had stopped behind its question", async ({ page }) => {
  await whileABotThinks(page, IN_PLAY);
  await button(page, "New deal").click();
  await expectNothingHappens(page);
  // Time passes as it is read, so the hand cannot be finished in one slice.
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 2);
  });
  await button(page, "Finish and deal").click();
  await runUntil(page, isYourTurn(page));
  await expect(log(page).filter({ hasText: "You take the $20 pot." })).toHaveCount(1);
  await expect(move(page, "stay")).toBeEnabled();
});

test("a move is drawn and saved with no timer's help", async ({ page }) => {
  await stopClock(page);
  await page.goto("./#/bourre?seed=gumbo");
  await move(page, "deal").click();
  await expect(main(page)).toHaveAttribute("data-seq", "1");
  await page.reload();
  await expect(main(page)).toHaveAttribute("data-seq", "1");
});

test("a reload at every frame of a hand comes back to that frame", async ({ page }) => {
  await stopClock(page);
  await page.goto("./#/bourre?seed=gumbo&players=2");
  const phases = new Set();
  while ((await move(page, "deal").count()) === 0 || phases.size < 2) {
    await phase(page).waitFor();
    const before = await hooks(page);
    await page.reload();
    phases.add(await phase(page).textContent());
    expect(await hooks(page)).toEqual(before);
    if (await isYourTurn(page)()) await page.locator("[data-move].primary").or(playable(page)).last().click();
    await page.clock.runFor(1);
    await runUntil(page, async () => (await seq(page)) !== Number(before.seq), 500);
  }
  expect([...phases]).toEqual(["READY", "DEALING", "STAY OR FOLD", "EXCHANGE", "PLAYING", "COMPLETE"]);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`motion with ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      window.animated = new Set();
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...settings) {
        const animation = animate.apply(this, settings);
        const properties = animation.effect.getKeyframes().flatMap(Object.keys);
        for (const property of properties) window.animated.add(`${this.classList[0]} ${property}`);
        return animation;
      };
    });
    await page.goto("./#/bourre?seed=gumbo&speed=fast");
    await move(page, "deal").click();
    await expect(move(page, "stay")).toBeEnabled();
    const animated = await page.evaluate(() => [...window.animated].filter((it) => !/ffset|easing|composite/.test(it)));
    const expected = ["chip transform", "chip opacity", "card transform", "card opacity", "card-face transform", "card-back transform", "card-back opacity", "trump-marker transform"];
    expect(animated.sort()).toEqual(reducedMotion === "reduce" ? [] : expected.sort());
  });
}

test("where paints are slow, only the latest frame is animated", async ({ page }) => {
  await stopClock(page);
  await page.goto("./#/bourre?seed=gumbo");
  await page.evaluate(() => {
    window.paints = [];
    window.requestAnimationFrame = (run) => window.paints.push(run);
  });
  await move(page, "deal").click();
  await runUntil(page, isYourTurn(page), 500);
  const flying = await page.evaluate(() => {
    window.paints.splice(0).forEach((run) => run(0));
    return document.getAnimations().filter((animation) => animation.constructor === Animation).length;
  });
  expect(flying).toBe(0);
});
