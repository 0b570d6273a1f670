// Random use of everything on the page. Nothing may throw, lose a chip, or leave play unable to go on.
import { SIZES } from "./support/fit.js";
import { expect, expectNothingLost, main, seq, stopClock, test } from "./support/page.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 500);
// The test runner slows with every call that one test makes, so a long run is many tests.
const TESTS = 2 * Math.ceil(STEPS / 1000);
const KEYS = [..."dsfcrehkvwbnxpam12345", "Enter", "Space", "Escape", "Tab", "ArrowLeft", "ArrowRight", "ArrowUp"];
const GAMES = ["bourre", "war", "holdem"];

function generator(seed) {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 1);
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** Runs in the page. `rolls` pick a control in reach, and for a field its value. */
function useAControl([selector, ...rolls]) {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector("main");
  const controls = [...scope.querySelectorAll(selector)].filter((control) => control.checkVisibility() && !/^(Export|Download)/.test(control.textContent));
  const control = controls[Math.floor(rolls[0] * controls.length)];
  control?.focus();
  if (control?.matches("select, input[type=text], input[type=range]")) {
    const values = control.options ? [...control.options].map((option) => option.value) : ["", "0", "7", "60", "1,000", "-5", "9".repeat(30), "♠"];
    control.value = values[Math.floor(rolls[1] * values.length)];
    control.dispatchEvent(new Event(control.options ? "change" : "input", { bubbles: true }));
  } else {
    control?.click();
  }
}

/** Runs in the page: what a lost player would do to get on with the game. */
function getOn() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const wayOut = dialog?.querySelector("[aria-label=Close], .dialog-buttons .primary") ?? document.querySelector("[aria-keyshortcuts=Escape], .own-table .primary");
  const moves = "main[data-turn=you] :is([data-move]:not([data-move=raise]), .war-deal button, .hand button:not([aria-pressed])):not([aria-disabled=true])";
  (wayOut ?? document.querySelector(moves))?.click();
}

async function expectPlayToGoOn(page) {
  const where = async () => `${await main(page).getAttribute("data-game")} ${await seq(page)}`;
  const before = await where();
  for (let tries = 0; (await where()) === before; tries++) {
    expect(tries, "play cannot go on").toBeLessThan(30);
    await page.evaluate(getOn);
    await page.clock.runFor(500);
  }
}

for (let number = 1; number <= TESTS; number++) {
  const speed = number % 2 ? "normal" : "instant";
  test(`monkey ${number}, at ${speed} speed`, async ({ page, faults }) => {
    test.setTimeout(300_000);
    const seed = `${process.env.MONKEY_SEED ?? "monkey"} ${number}`;
    const roll = generator(seed);
    const pick = (items) => items[Math.floor(roll() * items.length)];
    const use = (selector) => () => page.evaluate(useAControl, [selector, roll(), roll()]);
    const visit = (game) => page.goto(`./#/${game}?seed=${seed}&speed=${speed}`);
    const deeds = [
      [30, "move", use(".move, .hand button, .dialog-buttons button")],
      [25, "control", use("button, a[href], select, input:not([type=file])")],
      [18, "key", () => page.keyboard.press(pick(KEYS))],
      [18, "wait", () => page.clock.runFor(pick([30, 400, 1500]))],
      [5, "go on", () => expectPlayToGoOn(page)],
      [2, "resize", () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES)))],
      [1, "reload", () => page.reload()],
      [1, "address", () => visit(pick(GAMES))],
    ].flatMap(([weight, ...deed]) => Array(weight).fill(deed));

    await stopClock(page);
    // A key can open a file picker, which is then left unanswered.
    page.on("filechooser", () => {});
    await visit("bourre");
    await main(page).waitFor();
    for (let step = 0; step < STEPS / TESTS; step++) {
      const [name, deed] = pick(deeds);
      await deed();
      await main(page).waitFor();
      expect(faults, `step ${step}: ${name}`).toEqual([]);
      await expectNothingLost(page);
    }
  });
}
