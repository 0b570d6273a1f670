// Keys work on other people's layouts, and the focus goes where the next key is wanted.
import * as bourre from "./support/bourre.js";
import * as holdem from "./support/holdem.js";
import { button, cardsIn, expect, move, seq, test, yourTurn } from "./support/page.js";

const type = (page, key, code, shiftKey = false) =>
  page.evaluate((press) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...press, bubbles: true })), { key, code, shiftKey });

test("shortcuts work on French, Russian and Greek layouts, and a Latin letter is taken as typed", async ({ page }) => {
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 2), ["1 stay"]);
  await yourTurn(page);
  await type(page, "u", "KeyF");
  await type(page, "ы", "KeyS");
  for (const press of [["&", "Digit1"], ["é", "Digit2"], ["3", "Digit3", true], ["$", "Digit4", true]]) await type(page, ...press);
  await expect(page.locator('.hand [aria-pressed="true"]')).toHaveCount(3);
  await type(page, "ε", "KeyE");
  await expect.poll(async () => (await cardsIn(bourre.hand(page))).filter((card) => /[AKQJT]h/.test(card))).toEqual(["Jh", "Th"]);
});

test("Escape leaves the amount field and the slider, so that the letter keys work again", async ({ page }) => {
  await holdem.openStacked(page, [1000, 1000], []);
  await yourTurn(page);
  for (const key of ["t", "s"]) {
    await page.keyboard.press(key);
    await expect(page.locator(".sizing input:focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(move(page, "call")).toBeFocused();
  }
});

test("in War, Space deals after a click on Mute or Autoplay", async ({ page }) => {
  await page.goto("./#/war?seed=gumbo&speed=fast");
  const autoplay = page.getByRole("switch", { name: "Autoplay" });
  for (const clicks of [[button(page, "Mute")], [autoplay, autoplay]]) {
    for (const control of clicks) await control.click();
    await yourTurn(page);
    const before = await seq(page);
    await page.keyboard.press("Space");
    await expect.poll(() => seq(page)).toBeGreaterThan(before);
  }
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(autoplay).not.toBeChecked();
});

test("after Finish and deal, the focus goes on to the next move", async ({ page }) => {
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 4), ["1 stay", "2 stay", "3 stay"], { speed: "fast" });
  await button(page, "New deal").press("Enter");
  await button(page, "Finish and deal").press("Enter");
  await expect(move(page, "stay")).toBeFocused();
});
