// Each hand here is played by keys, from nothing but the live region and the accessibility tree.
import { expect, test } from "./support/page.js";

const heard = (page) => page.locator("[aria-live=polite] p").last();
const offered = (page, name) => page.getByRole("button", { name, disabled: false });

/** Presses a key that reads something out, and returns what is said. */
async function ask(page, key) {
  const before = await heard(page).elementHandle({ timeout: 100 }).catch(() => null);
  await page.keyboard.press(`Shift+${key}`);
  await expect.poll(() => heard(page).evaluate((line, before) => line !== before, before)).toBe(true);
  return heard(page).textContent();
}

test("a hand of Bourré", async ({ page }) => {
  await page.goto("./#/bourre?seed=ear&speed=instant");
  await offered(page, "Ante & deal").waitFor();
  expect([await ask(page, "H"), await ask(page, "L")]).toEqual(["You hold no cards.", "Nobody has moved yet."]);
  await page.keyboard.press("d");
  await offered(page, "Stay in").waitFor();
  expect(await ask(page, "P")).toBe("The pot is $20, and the ante $5. A bourré costs $20.");
  expect(await ask(page, "S")).toMatch(/^You: \$95, dealer\. Boudreaux: \$95/);
  await page.keyboard.press("s");
  await offered(page, "Exchange selected").waitFor();
  await page.keyboard.press("e");
  for (let left = 5; left > 0; left--) {
    await expect(heard(page)).toHaveText(/Your (turn|lead)|You have no/);
    const hand = [...(await ask(page, "H")).matchAll(/(\d), \w+ of (\w+)\./g)];
    const led = /: \w+ of (\w+)\./.exec(await ask(page, "B"))?.[1];
    expect(hand).toHaveLength(left);
    if (led) expect(await ask(page, "L")).toMatch(/ plays \w+ of \w+$/);
    await page.keyboard.press((hand.find((card) => card[2] === led) ?? hand[0])[1]);
  }
  await expect(page.getByRole("dialog")).toContainText(/pot/);
});

test("a hand of Hold'em, in French", async ({ page }) => {
  await page.goto("./#/holdem?players=2&seed=oreille&speed=instant&lang=fr");
  await offered(page, "Donner").waitFor();
  await page.keyboard.press("d");
  const boards = new Set();
  const [onward, over] = [offered(page, /^(Parole$|Suivre)/), offered(page, "Main suivante")];
  for (await onward.waitFor(); await onward.count(); await onward.or(over).waitFor()) {
    expect(await ask(page, "H")).toMatch(/^Vous avez \S+ de \S+, \S+ de \S+\. /);
    expect(await ask(page, "P")).toMatch(/^Le pot est de \d+\. (La mise est de|Personne n’a misé)/);
    expect(await ask(page, "S")).toMatch(/^Vous\s: \d+.* Boudreaux\s: \d+/);
    boards.add((await ask(page, "B")).split(" de ").length - 1);
    await page.keyboard.press("c");
  }
  expect([...boards]).toEqual([0, 3, 4, 5]);
  expect(await ask(page, "S")).toContain("montre");
  expect(await ask(page, "L")).toMatch(/parole|suivez|suit/);
});

test("a round of War, by the buttons that a phone's screen reader finds", async ({ page }) => {
  await page.goto("./#/war?seed=ear&speed=instant");
  await offered(page, "Deal / Flip Next Card").waitFor();
  await page.keyboard.press("Space");
  await expect(heard(page)).toHaveText(/round 1: /);
  for (const [name, words] of [
    ["Read the cards on the table", /^You: \w+ of \w+\. Computer: \w+ of \w+\.$/],
    ["Read the stacks", /^You: 21 cards\. Computer: 31 cards\.$/],
    ["Read the last move", /round 1: \w+ of \w+ vs /],
  ]) {
    await page.getByRole("group", { name: "Play by ear" }).getByRole("button", { name }).dispatchEvent("click");
    await expect(heard(page)).toHaveText(words);
  }
});
