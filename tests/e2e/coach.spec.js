import * as bourre from "./support/bourre.js";
import { expectFit } from "./support/fit.js";
import * as holdem from "./support/holdem.js";
import { button, dialog, expect, expectAccessible, expectChipsConserved, hooks, move, store, stored, test, yourTurn } from "./support/page.js";

const prompt = (page) => page.locator(".prompt");
const advised = (page) => page.locator(".advised");
const ALL_STAY = ["1 stay", "2 stay", "3 stay"];

async function hint(page) {
  await yourTurn(page);
  await button(page, "Hint").click();
  await expect(page.locator(".hinted")).toBeVisible();
  return prompt(page).textContent();
}

test("a Bourré hint gives the move, its reason and its odds, and makes no move", async ({ page }) => {
  await bourre.openStacked(page, bourre.HOPELESS, ALL_STAY);
  await yourTurn(page);
  const before = await stored(page, "bourre");
  expect(await hint(page)).toMatch(/^Fold: the two of trumps may take no trick\. You would be bourréd (1 time in \d|\d+% of the time)\.$/);
  await expect(advised(page)).toHaveText("Fold");
  expect(JSON.parse(await stored(page, "bourre"))).toEqual({ ...JSON.parse(before), hints: [6] });
  await expectFit(page, ".prompt");
  await expectAccessible(page);

  await move(page, "stay").click();
  await expect(advised(page)).toHaveCount(0);
  expect(await hint(page)).toMatch(/^Exchange 2♣ 3♣ 4♦ 5♠: keep the two of trumps, and draw for trumps\. You win \d+% of pots\.$/);
  await expect(bourre.hand(page).locator('[aria-pressed="true"]')).toHaveCount(4);
  await move(page, "exchange").click();
  expect(await hint(page)).toMatch(/^Play the \w+[♣♦♥♠]: /);
  await advised(page).click();
  await expect(bourre.hand(page).locator("[data-card]")).toHaveCount(4);
});

test("after H, Enter makes the advised move and not the one that had the focus", async ({ page }) => {
  await bourre.openStacked(page, bourre.HOPELESS, ALL_STAY);
  await move(page, "stay").focus();
  await page.keyboard.press("h");
  await expect(move(page, "fold")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(dialog(page).locator("li").first()).toContainText("folded");
});

test("a hint is the same whatever the others hold", async ({ page }) => {
  const [yours, ...others] = bourre.HOPELESS;
  const hints = [];
  for (const hands of [others, ["Ac Kc Qc Jc Tc", "Ad Kd Qd Jd Td", "As Ks Qs Js Ts"]]) {
    await bourre.openStacked(page, [yours, ...hands], ALL_STAY);
    hints.push(await hint(page));
  }
  for (const other of ["As Ah", "7d 2h"]) {
    await holdem.openStacked(page, [1000, 1000], ["0 call", "1 raise 40"], { holes: ["Kd Jd", other] });
    hints.push(await hint(page));
  }
  expect([hints[1], hints[3]]).toEqual([hints[0], hints[2]]);
});

test("a Hold'em hint weighs equity against the price, and the readout is optional", async ({ page }) => {
  const toTheTurn = ["0 raise 50", "1 call", "step", "step", "1 call", "0 call", "step", "step", "1 raise 50"];
  await holdem.openStacked(page, [1000, 1000], toTheTurn, { holes: ["6s 5s", "Jd Jh"], board: "Ks 7s 4d Qh 3c" });
  await yourTurn(page);
  await expect(page.locator(".readout")).toHaveCount(0);
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: /equity/ }).click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".readout")).toHaveText(/^Equity [345]\d% · Pot odds 25% · 15 outs$/);
  await expectFit(page, ".prompt, .hand-name, .readout");

  await page.keyboard.press("h");
  await expect(prompt(page)).toHaveText(/^(.*[Cc]all.*: a combo draw wins [345]\d% and needs 25%; they have .+|.*aise to \d+.*: semi-bluff a combo draw; they fold \d+%.+)\.$/);
  await expect(page.locator(".readout")).toBeVisible();
  await expectFit(page, ".prompt, .hand-name, .readout");
  await expectAccessible(page);
});

test("the longest of Hold'em's hints fits at the table and in a review", async ({ page }) => {
  const longest = "Fold or raise (close): queen high with an open-ended draw wins 22% and needs 25%; they have top pair or better 80% of the time.";
  const show = (words, text) => words.evaluate((words, text) => (words.textContent = text), text);
  await store(page, "setting:odds", "on");
  await holdem.openStacked(page, Array(9).fill(1000), [], { button: 6 });
  await hint(page);
  await show(prompt(page), longest);
  await expectFit(page, ".prompt, .hand-name, .readout, .plate");
  await page.reload();
  await move(page, "fold").click();
  await button(page, "Review").click();
  await show(page.locator(".transport .hinted"), `You raised to 1,000, which costs about 2.5 big blinds. The coach says, “${longest}”`);
  await expectFit(page, ".prompt, .plate");
});

test("a hint to raise fills in the amount", { tag: "@journey" }, async ({ page }) => {
  await holdem.openStacked(page, [1000, 1000], []);
  expect(await hint(page)).toMatch(/^Raise to 25: a pair of aces is easily good enough with one player still to act/);
  await expect(advised(page)).toHaveText("Raise to 25");
});

test("Bourré's opponents are chosen at the table, and kept", async ({ page }) => {
  await page.goto("./#/bourre?players=5&seed=experts&speed=instant");
  await expect(page.getByLabel("Opponents")).toHaveValue("regular");
  await page.getByLabel("Opponents").selectOption("Expert");
  await move(page, "deal").click();
  await bourre.stayAndPlayOut(page);
  await expectChipsConserved(page);
  await move(page, "again").click();

  await page.reload();
  await expect(page.getByLabel("Opponents")).toHaveValue("expert");
  await page.getByLabel("Opponents").selectOption("Beginner");
  await expect(dialog(page)).toContainText("with Beginner opponents");
  await button(page, "Keep playing").click();
  await expect(page.getByLabel("Opponents")).toHaveValue("expert");
});

test("eight Experts have faces, talk now and then, and keep their notes over a reload", { tag: "@journey" }, async ({ page }) => {
  await page.goto("./#/holdem?players=9&seed=talk&speed=instant");
  await button(page, "New table").click();
  await page.getByLabel("Opponents").selectOption("Expert");
  await button(page, "Start new table").click();
  await expect(page.locator(".felt .portrait:not(.crest)")).toHaveCount(8);
  for (let hand = 0; hand < 4; hand++) {
    await move(page, "deal").or(move(page, "rebuy")).click();
    await holdem.callDown(page);
  }
  await expect(page.locator(".log .aside").first()).toHaveText(/^[\w -]+: “.+”$/);
  const [before, save] = [await hooks(page), await stored(page, "holdem")];
  expect(JSON.parse(save).checkpoint.notes[0].some((figure) => figure > 0)).toBe(true);
  await page.reload();
  await yourTurn(page);
  expect([await hooks(page), await stored(page, "holdem")]).toEqual([before, save]);
});
