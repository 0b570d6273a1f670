// What the monkeys do: seeded random use of whatever is on the page.
import { SIZES } from "./fit.js";

export const STEPS = Number(process.env.MONKEY_STEPS ?? 600);
const KEYS = [..."dsfcrehkvwbnxpamlt12345", "Shift+H", "Shift+B", "Shift+L", "Enter", "Space", "Escape", "Tab", "ArrowLeft", "ArrowRight", "ArrowUp"];

function generator(seed) {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 1);
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** Runs in the page. `rolls` pick a control in reach, and for a field its value. */
function useAControl([selector, ...rolls]) {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector("main");
  const controls = [...(scope?.querySelectorAll(selector) ?? [])].filter((control) => control.checkVisibility() && !/^(Export|Download)/.test(control.textContent));
  const control = controls[Math.floor(rolls[0] * controls.length)];
  control?.focus();
  if (control?.matches("select, textarea, input:is([type=text], [type=range], [type=number])")) {
    const values = control.options ? [...control.options].map((option) => option.value) : ["", "0", "7", "60", "1,000", "-5", "9".repeat(30), "♠", "<b>Zoé"];
    control.value = values[Math.floor(rolls[1] * values.length)];
    control.dispatchEvent(new Event(control.options ? "change" : "input", { bubbles: true }));
  } else {
    control?.click();
  }
}

/** `actions` are each a weight, a name and what to do to a page. They are added to the ones that any screen allows. */
export function monkey(name, actions) {
  const seed = `${process.env.MONKEY_SEED ?? "monkey"} ${name}`;
  const roll = generator(seed);
  const pick = (items) => items[Math.floor(roll() * items.length)];
  const use = (selector) => (page) => page.evaluate(useAControl, [selector, roll(), roll()]);
  const weighted = [
    [30, "move", use(".move, .hand button, .dialog-buttons button, .hand-list button, [data-action]")],
    [25, "control", use("button, a[href], select, summary, textarea, input:not([type=file])")],
    [16, "key", (page) => page.keyboard.press(pick(KEYS))],
    [2, "resize", (page) => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES)))],
    [1, "reload", (page) => page.reload()],
    ...actions,
  ].flatMap(([weight, ...action]) => Array(weight).fill(action));
  return { seed, pick, next: () => pick(weighted) };
}
