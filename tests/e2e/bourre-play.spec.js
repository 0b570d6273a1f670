import { HOPELESS, SWEEP, hand, held, log, openStacked, phase, playOut, playable, stayAndPlayOut, trick } from "./support/bourre.js";
import { PACK, button, cardsIn, dialog, expect, expectChipsConserved, hooks, main, move, stored, test, yourTurn } from "./support/page.js";

const ALL_STAY = ["1 stay", "2 stay", "3 stay"];

test("the first screen", { tag: "@journey" }, async ({ page }) => {
  await page.goto("./");
  await expect(main(page)).toHaveAttribute("data-turn", "you");
  await expect(page).toHaveTitle("Bayou Bourré");
  await expect(page.locator(".title")).toHaveText("LOUISIANA CARD TABLEBayou Bourré");
  await expect(page.locator(".status-bar dd")).toHaveText(["$0", "$5", "—", "0 / 5"]);
  await expect(phase(page)).toHaveText("READY");
  await expect(page.getByLabel("Players", { exact: true })).toHaveValue("4");
  await expect(page.locator(".rules li")).toHaveCount(6);
  await expect(page.locator(".seat-name")).toHaveText(["Boudreaux", "Cajun Kate", "Big Al", "You"]);
  await expect(page.locator(".seat-status")).toHaveText(["waiting", "waiting", "waiting", "—"]);
  await expect(page.getByText("Place your ante to begin")).toBeVisible();
  await expect(move(page, "deal")).toHaveText("Ante & deal");
  expect(await hooks(page)).toMatchObject({ pot: 0, trump: "", chips: [100, 100, 100, 100], cards: [] });
});

test("a whole hand by mouse, animated", { tag: "@journey" }, async ({ page }) => {
  await page.goto("./#/bourre?seed=gumbo&speed=fast");
  await move(page, "deal").click();
  await move(page, "stay").click();
  await expect(log(page).filter({ hasText: "Dealer turns" })).toHaveText("Dealer turns 7♠ — spades are trump.");
  await expect(move(page, "exchange")).toBeEnabled();
  expect(await cardsIn(hand(page))).toEqual(["Ks", "7s", "4s", "2h", "4d"]);
  await expect(held(page, "Ks")).toHaveAccessibleName("King of spades, trump");

  for (const card of ["2h", "4d", "4s", "7s", "Ks"]) await held(page, card).click();
  await expect(page.locator(".toast")).toHaveText("You may exchange up to 4 cards");
  for (const card of ["4s", "7s"]) await held(page, card).click();
  await expect(page.locator(".prompt")).toHaveText("Select up to 4 cards to exchange (2/4)");
  await move(page, "exchange").click();
  await expect(playable(page)).toHaveCount(4);
  expect(await cardsIn(hand(page))).toEqual(["Ks", "7s", "4s", "3s", "8d"]);
  await expect(trick(page).locator(".played-by")).toHaveText(["Boudreaux", "Big Al"]);

  await held(page, "8d").click({ force: true });
  await expect(page.locator(".toast")).toHaveText("You must follow suit: play spades");
  await playOut(page);
  await expect(dialog(page)).toContainText("HAND COMPLETE");
  await expectChipsConserved(page);

  const { chips } = await hooks(page);
  await move(page, "again").click();
  await expect(phase(page)).toHaveText("READY");
  await expect(page.locator('[data-seat="1"] .dealer-button')).toBeVisible();
  expect(await hooks(page)).toMatchObject({ chips, cards: [], trump: "" });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a whole hand by touch, with the rules and log in the Menu", { tag: "@journey" }, async ({ page }) => {
    await page.goto("./#/bourre?seed=gumbo&players=5&speed=instant");
    await expect(page.locator(".scoreboard")).toBeHidden();
    expect((await move(page, "deal").boundingBox()).y).toBeGreaterThan(760);
    await move(page, "deal").tap();
    await move(page, "stay").tap();
    await playable(page).last().tap();
    await move(page, "exchange").tap();
    await button(page, "Menu").tap();
    await button(page, "Rules and log").tap();
    await expect(dialog(page)).toContainText("Zero tricks = Bourré");
    await expect(dialog(page)).toContainText("You exchange 1 card");
    await button(page, "Close").tap();
    await playOut(page, (card) => card.tap());
    await move(page, "again").tap();
    await expect(phase(page)).toHaveText("READY");
  });
});

test("a whole hand by keyboard alone, with focus never on the body", async ({ page }) => {
  await page.goto("./#/bourre?seed=gumbo&speed=fast");
  await yourTurn(page);
  await expect(async () => {
    await page.keyboard.press("Tab");
    await expect(move(page, "deal")).toBeFocused({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await page.evaluate(() => {
    window.lapses = 0;
    setInterval(() => (window.lapses += document.activeElement === document.body), 5);
  });
  await page.keyboard.press("Enter");
  await expect(move(page, "stay")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(held(page, "Ks")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await page.keyboard.press("4");
  await expect(hand(page).locator('[aria-pressed="true"]')).toHaveCount(2);
  await page.keyboard.press("Control+e");
  await expect(phase(page)).toHaveText("EXCHANGE");
  await page.keyboard.press("e");
  await playOut(page, async (card) => {
    await expect(card).toBeFocused();
    await page.keyboard.press("Enter");
  });
  await expect(move(page, "again")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.locator(".more-to-see button")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "See the table")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);
  await expect(move(page, "again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(move(page, "deal")).toBeFocused();
  expect(await page.evaluate(() => window.lapses)).toBe(0);
});

test("the live region tells the play with cards spelt out", async ({ page }) => {
  await openStacked(page, SWEEP.slice(0, 2), ["1 stay", "0 stay", "1 exchange", "0 exchange"]);
  await expect(page.locator('[aria-live="polite"] p')).toHaveText([
    "Boudreaux plays Six of clubs",
    "You have no clubs. Play any card.",
  ]);
});

test("fold and watch the others play on", async ({ page }) => {
  await openStacked(page, SWEEP.slice(0, 4), ALL_STAY, { speed: "fast" });
  await move(page, "fold").click();
  await expect(page.locator(".you .seat-status")).toHaveText("folded");
  await expect(log(page).filter({ hasText: "wins trick 1" })).toHaveCount(1);
  await button(page, "Skip to result").click();
  await expect(dialog(page).locator("li").first()).toHaveText("Youfolded−$5");
  await expect(log(page).filter({ hasText: " plays " })).toHaveCount(15);
});

test("no contest: the last player is asked, and staying takes the pot", async ({ page }) => {
  await openStacked(page, SWEEP.slice(0, 4), ["1 fold", "2 fold", "3 fold"]);
  await expect(page.locator(".prompt")).toHaveText("Everyone else has folded. Staying takes the $20 pot.");
  await move(page, "stay").click();
  await expect(dialog(page).locator("h2")).toHaveText("No contest");
  await expect(dialog(page)).toContainText("You take the $20 pot.");
  expect(await hooks(page)).toMatchObject({ pot: 0, chips: [95, 95, 95, 115] });
});

test("no contest: when nobody stays, the pot carries", async ({ page }) => {
  await openStacked(page, SWEEP.slice(0, 2), ["1 fold"]);
  await move(page, "fold").click();
  await expect(dialog(page)).toContainText("the $10 pot carries");
  await move(page, "again").click();
  await move(page, "deal").click();
  await expect(main(page)).toHaveAttribute("data-pot", "20");
});

test("a bourré is labelled, explained and paid into the next pot", async ({ page }) => {
  await openStacked(page, SWEEP.slice(0, 4), ["1 stay", "2 fold", "3 fold"]);
  await stayAndPlayOut(page);
  await expect(dialog(page).locator("h2")).toHaveText("You take the pot");
  await expect(dialog(page).locator("li").nth(1)).toHaveText("BoudreauxBOURRÉ0 tricks−$25");
  await expect(dialog(page)).toContainText("The penalty is $20 ($5 ante × 4 players)");
  expect(await hooks(page)).toMatchObject({ pot: 20, chips: [75, 95, 95, 115] });
  await button(page, "See the table").click();
  await expect(page.locator('[data-seat="1"] .seat-status')).toHaveText("bourréd");
  await button(page, "Show result").click();
  await expect(dialog(page)).toBeVisible();
});

async function goBroke(page) {
  await openStacked(page, HOPELESS.slice(0, 3), ["1 stay", "2 stay"], { stacks: [12, 100, 9] });
  await stayAndPlayOut(page);
  await move(page, "again").click();
  await expect(log(page).first()).toHaveText("Cajun Kate buys back in for $100");
  await expect(move(page, "deal")).toHaveCount(0);
}

test("going broke: a rebuy", { tag: "@journey" }, async ({ page }) => {
  await goBroke(page);
  await button(page, "New deal").click();
  await expect(page.locator(".toast")).toHaveText("You need chips to ante");
  await move(page, "rebuy").click();
  expect(await hooks(page)).toMatchObject({ pot: 11, chips: [110, 100, 100], bought: [100, 109, 112] });
  await expect(move(page, "deal")).toBeEnabled();
});

test("going broke: the notice after New deal goes with the rebuy", async ({ page }) => {
  await openStacked(page, HOPELESS.slice(0, 3), ["1 stay", "2 stay"], { stacks: [12, 100, 9] });
  await stayAndPlayOut(page);
  await button(page, "See the table").click();
  await button(page, "New deal").click();
  await expect(page.locator(".notice")).toHaveText("You need chips to ante");
  await move(page, "rebuy").click();
  expect(await page.locator(".notice").count()).toBe(0);
});

test("going broke: a fresh table", async ({ page }) => {
  await goBroke(page);
  await button(page, "Fresh table").click();
  await dialog(page).getByRole("button", { name: "Fresh table" }).click();
  expect(await hooks(page)).toMatchObject({ pot: 0, chips: [100, 100, 100], bought: [100, 100, 100] });
});

test("no hidden card ever reaches the DOM", async ({ page }) => {
  await page.goto("./#/bourre?seed=secrets&players=5&speed=instant");
  // In the second hand the turned card lies at Boudreaux's seat.
  await move(page, "deal").click();
  await page.reload();
  await button(page, "New deal").click();
  await button(page, "Finish and deal").click();
  await yourTurn(page);
  await page.reload();

  const expectNoLeak = async () => {
    await yourTurn(page);
    const { inputs } = JSON.parse(await stored(page, "bourre"));
    const dealt = inputs[1].split(" ").slice(1, 26);
    const played = inputs.filter((input) => input.includes("play")).map((input) => input.slice(-2));
    const known = [...dealt.filter((_, place) => place % 5 === 3), dealt[24], ...played];
    const html = await main(page).evaluate((main) => main.innerHTML.replace(/ d="[^"]*"/g, "") + main.textContent);
    const ranks = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(" ");
    const mentioned = PACK.filter((card, index) => {
      const label = card[0].replace("T", "10") + "♣♦♥♠"[Math.floor(index / 13)];
      return [`"${card}"`, label, `${ranks[index % 13]} of ${card[1]}`].some((form) => html.includes(form));
    });
    expect(known).toEqual(expect.arrayContaining(mentioned));
    expect(mentioned).toContain(dealt[24]);
    const backs = await page.locator(".fan .card:not([data-card])").evaluateAll((all) => all.map((it) => it.outerHTML));
    expect(new Set(backs).size).toBeLessThanOrEqual(1);
  };
  await expectNoLeak();
  await expect(page.locator('[data-seat="1"] [data-card]')).toHaveCount(1);
  await move(page, "stay").click();
  await expectNoLeak();
  await expect(page.locator(".fan [data-card]")).toHaveCount(0);
  await move(page, "exchange").click();
  await playOut(page, async (card) => {
    await expectNoLeak();
    await card.click();
  });
});
