import * as bourre from "./support/bourre.js";
import { deckOf, fingerprintOf } from "./support/deck.js";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import * as holdem from "./support/holdem.js";
import { button, cardsIn, dialog, expect, expectAccessible, fillStorage, hooks, main, move, store, stored, test, yourTurn } from "./support/page.js";
import { caption, openHistory, putResultAside, rows } from "./support/records.js";

const APART = ".title, .seat-name, .seat-status, .fan, .trick .card, .plate, .board-places, .prompt";
const fact = (page, name) => page.locator(".proof div", { has: page.getByText(name, { exact: true }) }).locator("dd").textContent();

async function check(page) {
  await expectFit(page, APART);
  await expectAccessible(page);
}

test("a past hand is replayed on the felt, forward and back, and the hand in play is untouched", async ({ page }) => {
  await page.goto("./#/bourre?players=7&rules=traditional&seed=history&speed=instant");
  await fastForward(page, 2);
  const ending = await hooks(page);
  await move(page, "again").click();
  await move(page, "deal").click();
  await yourTurn(page);
  const [inPlay, save] = [await hooks(page), await stored(page, "bourre")];

  await openHistory(page);
  await expect(rows(page)).toHaveCount(2);
  await expect(rows(page).first()).toHaveText(/^Hand 2\s\d+ \w+ \d\d:\d\d.+ · .+\$\d+$/);
  await check(page);
  await rows(page).first().click();
  await expect(page.getByRole("heading", { name: "Replay" })).toBeVisible();
  for (let step = 0; step < 3; step++) await button(page, "Forward").click();
  await expect(caption(page)).toContainText("Dealer turns");
  await expect(main(page).locator("[data-card]")).toHaveCount(6);
  await page.getByRole("switch", { name: "All cards" }).click();
  await expect(main(page).locator("[data-card]")).toHaveCount(35);
  await check(page);
  await button(page, "Forward").focus();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(main(page).locator("[data-card]")).toHaveCount(0);

  await page.getByRole("slider").press("End");
  await expect.poll(async () => (await hooks(page)).chips).toEqual(ending.chips);
  await page.keyboard.press("Escape");
  await expect(rows(page)).toHaveCount(2);
  await expect(rows(page).first().getByRole("button")).toBeFocused();
  await button(page, "Close").click();
  expect([await hooks(page), await stored(page, "bourre")]).toEqual([inPlay, save]);
});

test("a replay plays itself at normal speed, and stops at the end", { tag: "@journey" }, async ({ page }) => {
  await holdem.openStacked(page, [1000, 1000], [], { speed: "fast" });
  await move(page, "fold").click();
  await move(page, "deal").waitFor();
  await openHistory(page);
  await rows(page).click();
  await expect(button(page, "Pause")).toBeVisible();
  await expect(caption(page)).toContainText("Boudreaux wins the pot");
  await expect(button(page, "Play")).toBeVisible();
});

test("Review marks where the coach differs, with the reason that a hint would have given", async ({ page }) => {
  await bourre.openStacked(page, bourre.HOPELESS, ["1 stay", "2 stay", "3 stay"]);
  await button(page, "Hint").click();
  const hint = await page.locator(".hinted").textContent();
  await bourre.stayAndPlayOut(page);
  await button(page, "Review").click();
  await expect(caption(page)).toHaveText(`You stayed. The coach says, “${hint}”`);
  await check(page);
  await button(page, "Next tip").click();
  await expect(caption(page)).toContainText("You kept all five. The coach says, “Exchange");
  await check(page);
  await button(page, "Close").click();
  await expect(move(page, "again")).toBeVisible();
});

test("Review in Hold'em faults a bad fold, and leaves a good one alone", async ({ page }) => {
  for (const [hole, verdict] of [["As Ah", /^You folded, which costs about \d+ big blinds\. The coach says, “Raise to 25: /], ["7s 2h", /would have played this hand as you did/]]) {
    await holdem.openStacked(page, Array(9).fill(1000), [], { button: 6, holes: [hole, ...holdem.HOLES.slice(1)] });
    await move(page, "fold").click();
    await button(page, "Review").click();
    await expect(caption(page)).toHaveText(verdict);
  }
  await page.getByRole("switch", { name: "All cards" }).click();
  await page.getByRole("slider").press("End");
  await check(page);
});

for (const game of ["bourre", "holdem"]) {
  test(`${game}: the fingerprint shown first fits the key, and the key rebuilds the deck`, async ({ page }) => {
    await page.goto(`./#/${game}?players=2&speed=instant`);
    await move(page, "deal").click();
    await yourTurn(page);
    const yours = await cardsIn(page.getByLabel("Your hand"));
    await expect(main(page)).not.toContainText(/fingerprint/i);
    await openHistory(page, "This deal");
    const fingerprint = await fact(page, "Fingerprint");
    const isOver = await button(page, "Review").count();
    await expect(page.getByText("Key", { exact: true })).toHaveCount(isOver);
    await button(page, "Close").click();

    if (!isOver) await move(page, "fold").or(move(page, "check")).click();
    if (game === "bourre") await putResultAside(page);
    else await holdem.callDown(page);
    await openHistory(page, "This deal");
    const key = await fact(page, "Key");
    expect(fingerprintOf(key)).toBe(fingerprint);
    expect(await fact(page, "Deck, from the top")).toBe(deckOf(key).join(" "));
    expect(deckOf(key).slice(0, 2 * yours.length)).toEqual(expect.arrayContaining(yours));
    await check(page);
  });
}

test("statistics add up over a reload, and are charted", async ({ page }) => {
  await page.goto("./#/holdem?seed=stats&speed=instant");
  await fastForward(page, 2);
  await page.reload();
  await fastForward(page, 2);
  const { chips, bought } = await hooks(page);
  await openHistory(page, "Statistics");
  const figure = (name) => page.locator(".figures div", { hasText: name }).locator("dd");
  await expect(figure(/^Hands\d/)).toHaveText("4");
  const net = chips[0] - bought[0];
  await expect(figure("Chips won")).toHaveText(`${net < 0 ? "−" : "+"}${Math.abs(net).toLocaleString("en")}`);
  await expect(figure("PFR")).toHaveText("0%");
  await expect(page.getByRole("img", { name: /Chips won over time/ })).toBeVisible();
  await check(page);
});

test("with no IndexedDB, the oldest hands go when storage fills, and the table is still saved", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto("./#/bourre?seed=full&speed=instant");
  await fastForward(page, 4);
  await fillStorage(page);
  await fastForward(page, 3);
  const table = await hooks(page);
  await page.reload();
  await expect(dialog(page)).toBeVisible();
  expect(await hooks(page)).toEqual(table);
  await expect(page.locator(".notice")).toHaveCount(0);
  expect([await stored(page, "hand:bourre:1"), await stored(page, "hand:bourre:7")]).toEqual([null, expect.any(String)]);
  await putResultAside(page);
  await openHistory(page);
  await expect(rows(page).first()).toContainText("Hand 7");
  await expect(dialog(page)).toContainText("At most your last 200 hands are kept");
});

test("a newer version's statistics are left alone, and damaged ones are set aside", async ({ page }) => {
  for (const [text, key] of [['{"format":2}', "holdem:stats"], ["{", "holdem:set-aside:1"]]) {
    await store(page, "holdem:stats", text);
    await page.goto("./#/holdem?seed=stats&speed=instant");
    await fastForward(page, 1);
    expect(await stored(page, key)).toBe(text);
  }
  expect(JSON.parse(await stored(page, "holdem:stats")).counts[0]).toBeGreaterThan(0);
});

test("a bourré costs the same in its result as in History", async ({ page }) => {
  await bourre.openStacked(page, bourre.HOPELESS, ["1 stay", "2 fold", "3 fold"]);
  await bourre.stayAndPlayOut(page);
  await expect(page.locator(".result-change")).toHaveText(["−$25", "+$15", "−$5", "−$5"]);
  await putResultAside(page);
  await openHistory(page);
  await expect(rows(page)).toContainText("−$25");
});

test("Table talk is as it was after a review", async ({ page }) => {
  await page.goto("./#/holdem?seed=gumbo&speed=instant");
  await fastForward(page, 3);
  const lines = await page.locator(".talk li").allTextContents();
  await button(page, "Review").click();
  await expect(main(page)).toHaveAttribute("data-replay");
  await page.keyboard.press("Escape");
  await expect(page.locator("main:not([data-replay]) .talk li")).toHaveText(lines);
});
