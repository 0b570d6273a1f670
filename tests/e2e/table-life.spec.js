// Who is at the table and what lies on it: talk, names, portraits, tricks, decks and the Menu.
import * as bourre from "./support/bourre.js";
import { expectFit } from "./support/fit.js";
import * as holdem from "./support/holdem.js";
import { button, cardsIn, dialog, expect, expectAccessible, main, move, openSheet, runUntil, stopClock, store, test, yourTurn } from "./support/page.js";

const PHONE = { width: 360, height: 640 };
const SEVEN = [1, 2, 3, 4, 5, 6, 0];
const inPlay = (seats) => [...seats.map((seat) => `${seat} stay`), ...seats.map((seat) => `${seat} exchange`)];

for (const game of ["bourre", "holdem"]) {
  test(`${game}: table talk is a bubble at the speaker's seat, and is not in the toast`, async ({ page }) => {
    await stopClock(page);
    await page.goto(`./#/${game}?players=5&seed=talk&speed=instant`);
    const bubble = page.locator(".bubble");
    const onward = page.locator(":is([data-move=deal], [data-move=again], [data-move=fold], [data-move=check]):not([aria-disabled=true])").first();
    await runUntil(page, async () => (await bubble.count()) > 0 || onward.click(), 1);
    const speaker = await page.locator("[data-seat]", { has: bubble }).getAttribute("aria-label");
    const words = await bubble.textContent();
    await expect(page.locator(".log .aside").first()).toHaveText(`${speaker}: “${words}”`);
    await expect(page.locator(".toast")).not.toContainText(words);
    await page.clock.runFor(2600);
    await expect(bubble).toHaveCount(0);
  });
}

for (const table of ["bourre?players=4", "bourre?rules=traditional&players=7", "holdem?players=9"]) {
  test(`${table}: a bubble covers no name, portrait or face-up card`, async ({ page }) => {
    await stopClock(page);
    await page.goto(`./#/${table}&seed=talk&speed=instant`);
    const bubble = page.locator(".bubble");
    const onward = page.locator(":is([data-move]:not([data-move=raise], [data-move=call], [data-move=stay]), .hand button):not([aria-disabled=true])").last();
    for (const [width, height] of [[1440, 900], [390, 844], [360, 640], [640, 360]]) {
      await page.setViewportSize({ width, height });
      await page.clock.runFor(2600);
      await runUntil(page, async () => (await bubble.count()) > 0 || onward.click(), 1);
      const covered = await bubble.evaluate((bubble) => {
        const a = bubble.getBoundingClientRect();
        const isCovered = (b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
        return [...document.querySelectorAll(".felt :is(.seat-name, .portrait, [data-card])")].filter((it) => isCovered(it.getBoundingClientRect())).map((it) => it.className);
      });
      expect(covered, `${width}×${height}`).toEqual([]);
      await expect(bubble).toBeInViewport({ ratio: 1 });
    }
  });
}

test("a name of twelve letters is whole at your own Bourré seat on a short screen", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto("./#/bourre");
  await openSheet(page, "Settings");
  await page.getByLabel("Your name").fill("Marie-Claire");
  await button(page, "Close").click();
  const name = page.locator(".you .seat-name").getByText("Marie-Claire");
  expect(await name.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
});

test("a name and a portrait of your own show at every table, as text, and last over a reload", async ({ page }) => {
  const name = "<b>WWWWW</b>";
  await bourre.openStacked(page, bourre.SWEEP_OF_SEVEN, [...inPlay(SEVEN), ...["6c", "6d", "6s", "9c", "Js", "Jc"].map((card, place) => `${place + 1} play ${card}`)], { rules: "traditional" });
  const own = page.locator('[data-seat="0"]');
  await expect(own.locator(".seat-name")).toHaveText("You");
  await expect(own.locator(".portrait")).toHaveCount(0);
  await openSheet(page, "Settings");
  await page.getByLabel("Your name").pressSequentially(`${name} and more`);
  await page.getByRole("radio", { name: "Pelican" }).check();
  await button(page, "Close").click();
  await expect(own.locator(".seat-name")).toHaveText(name);
  await expectFit(page, ".seat-name, .seat-status, .seat-chips, .dealer-button, .played-by, .fan");
  for (const [game, label] of [["holdem", ".seat-name"], ["war", "h2"]]) {
    await page.goto(`./#/${game}?speed=instant`);
    await page.reload();
    await move(page, "deal").click();
    await expect(own.locator(label)).toHaveText(name);
    await expect(own.locator(".mascot:not(.crest)")).toBeVisible();
    await expectFit(page, ".plate, .lane h2, .lane-status, .slot");
  }
  await openSheet(page, "Settings");
  await page.getByLabel("Your name").fill("  ");
  await page.getByRole("radio", { name: "None" }).check();
  await expect(own.locator("h2")).toHaveText("Player");
  await expect(own.locator(".portrait")).toHaveCount(0);
});

test("the winning card is marked, won tricks pile up, and the last trick can be seen again", async ({ page }) => {
  await bourre.openStacked(page, ["Ah Kh 2c 3d 2h", "9c 3c 4c 5c 6c", "Kc Qc 4d 5d 6d"], [...inPlay([1, 2, 0]), "1 play 9c", "2 play Kc"]);
  expect(await cardsIn(bourre.trick(page).locator(".winning"))).toEqual(["Kc"]);
  await expect(bourre.trick(page).getByRole("img", { name: "Winning" })).toHaveCount(1);
  await expect(button(page, "Last trick")).toHaveCount(0);
  await bourre.held(page, "2c").click();
  await yourTurn(page);
  const piles = await page.locator("[data-seat]").evaluateAll((seats) => seats.map((seat) => [seat.dataset.seat, seat.querySelectorAll(".won-tricks .card").length]));
  expect(Object.fromEntries(piles)).toEqual({ 0: 0, 1: 0, 2: 1 });
  await page.keyboard.press("l");
  await expect(dialog(page)).toContainText("Cajun Kate took trick 1.");
  expect([await cardsIn(dialog(page)), await cardsIn(dialog(page).locator(".won"))]).toEqual([["9c", "Kc", "2c"], ["Kc"]]);
  await expectFit(page, "h2");
  await expectAccessible(page);
});

test("six opponents sit round the felt, on a desktop and on a phone either way up", async ({ page }) => {
  await bourre.openStacked(page, bourre.SWEEP_OF_SEVEN, inPlay(SEVEN), { rules: "traditional" });
  for (const size of [page.viewportSize(), PHONE, { width: 640, height: 360 }]) {
    await page.setViewportSize(size);
    const felt = await page.locator(".felt").boundingBox();
    for (const seat of [1, 6]) {
      const { y, height } = await holdem.seat(page, seat).boundingBox();
      expect((y + height / 2 - felt.y) / felt.height).toBeGreaterThan(0.45);
    }
  }
});

test("the Classic deck is Hold'em's default and a setting for the others, and is not fetched until it is wanted", { tag: "@journey" }, async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => /classic-.*svg/.test(request.url()) && fetched.push(request.url()));
  const picture = (card) => page.locator(`.felt [data-card="${card}"] .card-centre`);
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 2), ["1 stay"]);
  await expect(picture("Kh").locator(".suit")).toBeVisible();
  expect(fetched).toEqual([]);
  await openSheet(page, "Settings");
  await page.getByRole("radio", { name: "Classic" }).check();
  await page.reload();
  await expect(picture("Kh")).toHaveCSS("background-image", /classic/);
  await expect(picture("Kh").locator(".suit")).toBeHidden();
  // Only the courts that have been dealt are fetched.
  await expect.poll(() => fetched.join()).toContain("classic-Kh");
  expect(fetched.join()).not.toContain("classic-Ks");
  await expectAccessible(page);
  await page.goto("./#/war?speed=instant");
  await expect(main(page)).toHaveAttribute("data-game", "war");
  await expect(main(page)).not.toHaveClass(/classic/);

  await holdem.openStacked(page, [1000, 1000], []);
  await expect(picture("As")).toHaveCSS("background-image", /classic/);
  await openSheet(page, "Settings");
  await page.getByRole("group", { name: "Cards in" }).getByRole("radio", { name: "Club" }).check();
  await expect(picture("As")).toHaveCSS("background-image", "none");
});

test("each Classic number card has as many pips as its rank, and a small one has a large index instead", async ({ page }) => {
  await store(page, "setting:deck:bourre", "classic");
  for (const cards of ["2h 3h 4h 5h 6h", "7h 8h 9h Th 2h"]) {
    await bourre.openStacked(page, [cards, "2c 3c 4c 5c 6c"], ["1 stay"]);
    const pips = await bourre.hand(page).locator("[data-card]").evaluateAll((cards) =>
      cards.map((card) => {
        const places = (half) => getComputedStyle(card.querySelector(".card-centre"), half).backgroundPosition.split(", ");
        return [card.dataset.card, new Set(places("::before")).size + new Set(places("::after")).size];
      }),
    );
    expect(Object.fromEntries(pips)).toEqual(Object.fromEntries(cards.split(" ").map((card) => [card, Number(card[0]) || 10])));
  }
  const indexShare = () => bourre.held(page, "9h").evaluate((card) => parseFloat(getComputedStyle(card.querySelector(".card-index")).fontSize) / card.offsetWidth);
  expect(await indexShare()).toBeLessThan(0.2);
  await page.setViewportSize({ width: 640, height: 360 });
  expect(await indexShare()).toBeGreaterThan(0.4);
});

test("a phone's header is one row, and its Menu has the rest in words", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./#/bourre?speed=instant");
  await yourTurn(page);
  expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(60);
  await expect(page.locator(".icon-button:visible")).toHaveAccessibleName("Front room");
  await button(page, "Menu").click();
  await expect(page.locator(".menu-item")).toHaveText(["Rules and log", "History", "How to play", "Settings", "Sound"]);
  await expectFit(page, "h2", [[360, 640], [640, 360], [768, 1024]]);
  await expectAccessible(page);
  await button(page, "Settings").click();
  await expect(dialog(page)).toHaveCount(1);
  await expect(button(page, "Export everything")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "War" }).click();
  await expect(main(page)).toHaveAttribute("data-game", "war");
  await expect(dialog(page)).toHaveCount(0);
});

for (const game of ["bourre", "war", "holdem"]) {
  test(`${game}: the style sheets of the other screens and games change nothing at the table`, async ({ page }) => {
    await stopClock(page);
    await page.goto(`./#/${game}?seed=talk&speed=fast`);
    await page.locator("main").waitFor();
    const others = ["bourre", "war", "holdem", "screens"].filter((name) => name !== game);
    await page.evaluate((names) => Promise.all(names.map(window.loadStyle)), others);
    const onward = page.locator(":is([data-move]:not([data-move=raise], [data-move=fold]), .hand button:not([aria-pressed]), .question .primary):not([aria-disabled=true])").last();
    for (let step = 0; step < 20; step++) {
      const changed = await page.evaluate((names) => {
        const all = [...document.querySelectorAll("main *:not(svg *)")];
        const PROPERTIES = ["display", "width", "height", "margin", "padding", "border", "font", "color", "text-align"];
        const looks = (disabled) => {
          names.forEach((name) => (document.getElementById(`style-${name}`).sheet.disabled = disabled));
          return all.map((it) => PROPERTIES.map((name) => getComputedStyle(it).getPropertyValue(name)).join());
        };
        const [alone, together] = [looks(true), looks(false)];
        return all.filter((_, place) => alone[place] !== together[place]).map((it) => `${it.tagName} ${it.getAttribute("class")}`);
      }, others);
      expect(changed).toEqual([]);
      if ((await onward.count()) > 0) await onward.click();
      await page.clock.runFor(700);
    }
  });
}
