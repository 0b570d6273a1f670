import { SWEEP, hand, openStacked, stayAndPlayOut } from "./support/bourre.js";
import { expectFit } from "./support/fit.js";
import { button, dialog, expect, expectAccessible, hooks, isYourTurn, main, move, runUntil, stopClock, store, stored, test, yourTurn } from "./support/page.js";

const GAMES = { bourre: "Bourré", war: "War", holdem: "Hold'em" };

async function switchTo(page, game) {
  await page.getByRole("link", { name: GAMES[game] }).click();
  await expect(main(page)).toHaveAttribute("data-game", game);
}

test("switching while a bot thinks loses nothing and leaves nothing running", async ({ page }) => {
  await stopClock(page);
  await page.addInitScript(() => {
    window.listeners = 0;
    for (const [method, change] of [["addEventListener", 1], ["removeEventListener", -1]]) {
      const original = window[method];
      window[method] = (type, ...rest) => {
        if (["storage", "keydown", "click", "hashchange"].includes(type) && !rest[1]) window.listeners += change;
        original.call(window, type, ...rest);
      };
    }
  });
  await openStacked(page, SWEEP.slice(0, 4), ["1 stay"], { speed: "slow" });
  const [before, save] = [await hooks(page), await stored(page, "bourre")];
  const listeners = await page.evaluate(() => window.listeners);
  for (const game of [...Object.keys(GAMES).slice(1), "bourre", "war"]) await switchTo(page, game);
  await expect(page).toHaveURL(/#\/war\?speed=slow$/);
  await page.clock.runFor(30_000);
  await page.keyboard.press("n");
  expect(await stored(page, "bourre")).toBe(save);
  await expect(dialog(page)).toHaveCount(0);

  await switchTo(page, "bourre");
  expect(await hooks(page)).toEqual(before);
  expect(await page.evaluate(() => window.listeners)).toBe(listeners);
  await runUntil(page, isYourTurn(page));
  await expect(move(page, "stay")).toBeEnabled();
});

test("Back and Forward work, the title follows, and no route opens the last game", async ({ page }) => {
  await page.goto("./");
  await switchTo(page, "war");
  await button(page, "Settings").click();
  await page.goBack();
  await expect(page).toHaveTitle("Bayou Bourré");
  await move(page, "deal").click();
  await expect(move(page, "stay")).toBeEnabled();
  await page.goForward();
  await expect(page).toHaveTitle("Table War");
  await page.goto("./");
  await expect(main(page)).toHaveAttribute("data-game", "war");
});

test("with storage blocked, each game still keeps its table while the page is open", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await page.goto("./#/bourre?speed=instant");
  await move(page, "deal").click();
  const before = await hooks(page);
  await switchTo(page, "war");
  await switchTo(page, "bourre");
  expect(await hooks(page)).toEqual(before);
});

test("settings take effect and are kept between visits", { tag: "@journey" }, async ({ page }) => {
  await openStacked(page, ["Ad Kc Qh Js Th", SWEEP[1]], ["1 stay"]);
  const inks = () =>
    hand(page).locator(".card-face").evaluateAll((faces) => new Set(faces.map((it) => getComputedStyle(it).color)).size);
  expect(await inks()).toBe(2);
  await button(page, "Settings").click();
  await page.getByLabel("Fast").check();
  const switches = ["Sound", "Four-colour deck", "Reduced motion", "Letter and number keys"];
  for (const name of switches) await page.getByRole("switch", { name }).click();
  await expect(page).toHaveURL(/#\/bourre$/);

  await page.reload();
  await yourTurn(page);
  expect(await inks()).toBe(4);
  await page.keyboard.press("f");
  await move(page, "stay").click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Settings").click();
  await expect(page.getByLabel("Fast")).toBeChecked();
});

test("a setting that cannot be read gets its default, and spoils no other", async ({ page }) => {
  await store(page, "setting:speed", "{warp");
  await store(page, "setting:four-colours", "on");
  await store(page, "war:set-aside:1", "old");
  await page.goto("./");
  await button(page, "Settings").click();
  await expect(page.getByLabel("Normal")).toBeChecked();
  await expect(page.getByRole("switch", { name: "Four-colour deck" })).toBeChecked();
  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  expect((await download).suggestedFilename()).toBe("bayou-club-war-save.json");
});

test("silent before the first tap, and mute is one tap away", async ({ page }) => {
  await page.addInitScript(() => {
    window.audio = { contexts: 0, sounds: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio.contexts++;
      }
      get currentTime() {
        return performance.now() / 1000;
      }
      createGain() {
        window.audio.sounds++;
        return super.createGain();
      }
    };
  });
  const audio = () => page.evaluate(() => window.audio);
  await openStacked(page, SWEEP.slice(0, 2), ["1 stay", "0 stay"]);
  await yourTurn(page);
  expect(await audio()).toEqual({ contexts: 0, sounds: 0 });
  await button(page, "New deal").click();
  await expect.poll(audio).toEqual({ contexts: 1, sounds: 0 });
  await button(page, "Finish and deal").click();
  await expect.poll(async () => (await audio()).sounds).toBeGreaterThan(0);
  await button(page, "Mute").click();
  const muted = await audio();
  await stayAndPlayOut(page);
  expect(await audio()).toEqual(muted);
});

for (const game of Object.keys(GAMES)) {
  test(`How to play and Settings in ${game} fit and are accessible`, async ({ page }) => {
    await page.goto(`./#/${game}?speed=instant`);
    await button(page, "How to play").click();
    await expect.poll(() => dialog(page).locator(".picture .card-face").count()).toBeGreaterThan(6);
    await expect(dialog(page).locator(".keys")).toContainText("Mute");
    await expectFit(page, "h2");
    await expectAccessible(page);
    await button(page, "Close").click();
    await button(page, "Settings").click();
    await expectFit(page, "h2");
    await expectAccessible(page);
  });
}
