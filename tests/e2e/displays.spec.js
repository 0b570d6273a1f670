// The page stays legible under forced colours, a translator, and the browser's own font sizes.
import * as bourre from "./support/bourre.js";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { button, dialog, expect, main, move, openSheet, store, test, yourTurn } from "./support/page.js";
import { openHistory, putResultAside, rows } from "./support/records.js";

const PHONE = { width: 360, height: 640 };
const DIAMONDS = ["Ad Kd Qd Jd Td", "2c 3c 4c 5c 6c"];

async function setFontSize(page, size) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: size } });
}

test("in forced colours, the switches, the chosen speed and the trump mark can be told", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 2), ["1 stay"]);
  const style = (selector, property, pseudo) => page.locator(selector).first().evaluate((it, [property, pseudo]) => getComputedStyle(it, pseudo)[property], [property, pseudo]);
  expect(await style(".trump .card-face", "backgroundImage", "::before")).toContain("gradient");
  expect(await style(".trump-marker", "backgroundImage")).toContain("gradient");
  await button(page, "Settings").click();
  const [on, off] = ["true", "false"].map((checked) => `[aria-checked=${checked}] > .switch-track`);
  expect(await style(on, "backgroundColor")).not.toBe(await style(off, "backgroundColor"));
  expect(await style(off, "backgroundColor", "::before")).not.toBe(await style(".dialog-box", "backgroundColor"));
  expect(await style(".choices :checked + span", "backgroundColor")).not.toBe(await style(".choices :not(:checked) + span", "backgroundColor"));
});

test("cards show their ranks, and are left alone by translators and by Dark Reader", async ({ page }) => {
  await bourre.openStacked(page, bourre.SWEEP.slice(0, 2), ["1 stay"]);
  const ranks = await bourre.held(page, "Th").locator("[data-rank]").evaluateAll((all) => all.map((it) => [getComputedStyle(it, "::before").content, it.translate]));
  expect(ranks).toEqual(Array(3).fill(['"10"', false]));
  await expect(page.locator('meta[name="darkreader-lock"]')).toHaveCount(1);
});

test("text follows the browser's font size, and the table still fits", { tag: "@release" }, async ({ page }) => {
  const heights = [];
  for (const size of [16, 24]) {
    await setFontSize(page, size);
    await page.goto("./#/bourre?speed=instant");
    await page.reload();
    await yourTurn(page);
    heights.push(await page.locator(".rules li").first().evaluate((line) => parseFloat(getComputedStyle(line).fontSize)));
  }
  expect(heights[1] / heights[0]).toBeGreaterThan(1.3);
  for (const game of ["bourre", "war", "holdem"]) {
    await page.goto(`./#/${game}?speed=instant`);
    await expect(main(page)).toHaveAttribute("data-game", game);
    await move(page, "deal").click();
    await expectFit(page, "h1, .prompt, .plate, .seat-name", [[1920, 1080], [1440, 900], [768, 1024], [390, 844], [844, 390]]);
  }
});

test("with a minimum font size of 20 px, every control stays on a phone's screen", async ({ playwright, launchOptions, baseURL }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: [...launchOptions.args, "--blink-settings=minimumFontSize=20"] });
  const page = await browser.newPage({ baseURL, viewport: PHONE });
  for (const game of ["bourre", "war", "holdem"]) {
    await page.goto(`./#/${game}?seed=gumbo&speed=instant`);
    await expect(main(page)).toHaveAttribute("data-game", game);
    await move(page, "deal").click();
    await yourTurn(page);
    await expect(page.locator(".games a").first()).toHaveCSS("font-size", "20px");
    for (const control of await page.locator("main :is(button, select, a, input):not(.unseen *):visible").all()) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
  }
  await browser.close();
});

test("the longest trump fits the status bar, and the dealer's button is clear of the turned card", async ({ page }) => {
  await bourre.openStacked(page, DIAMONDS, ["1 stay"], { stacks: [100, 9000], pot: 9989 });
  await expect(page.locator(".status-bar")).toContainText("Diamonds");
  await expectFit(page, ".status-bar dd, .phase");
  for (const options of ["players=2", "players=5", "players=7&rules=traditional"]) {
    await page.goto(`./#/bourre?${options}&store=${options.length}${options[8]}&seed=gumbo&speed=instant`);
    await page.reload();
    await fastForward(page, 1);
    await move(page, "again").click();
    await move(page, "deal").click();
    await expect(page.locator(".opponent [data-card]")).toHaveCount(1);
    await expectFit(page, ".dealer-button, .opponent [data-card], .seat-name");
  }
});

for (const game of ["bourre", "holdem"]) {
  test(`${game}: every tab of History fits, and so does a replay's Share sheet`, async ({ page }) => {
    await page.goto(`./#/${game}?seed=gumbo&speed=instant`);
    await fastForward(page, 1);
    if (game === "bourre") await putResultAside(page);
    await openHistory(page);
    for (const tab of ["Statistics", "This deal", "Hands"]) {
      await page.getByRole("radio", { name: tab }).check();
      await expectFit(page, "h2");
    }
    await rows(page).click();
    await button(page, "Share").click();
    await expectFit(page, "h2");
  });
}

test("Larger text lasts over a reload, and every table still fits", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await page.goto("./#/bourre?speed=instant");
  const height = async () => (await move(page, "deal").boundingBox()).height;
  const usual = await height();
  await openSheet(page, "Settings");
  await page.getByRole("switch", { name: "Larger text" }).click();
  await page.reload();
  expect((await height()) / usual).toBeCloseTo(1.25, 1);
  for (const game of ["bourre", "war", "holdem"]) {
    await page.goto(`./#/${game}?speed=instant`);
    await expect(main(page)).toHaveAttribute("data-game", game);
    await move(page, "deal").click();
    await expectFit(page, "h1, .prompt, .plate, .seat-name");
  }
});

test("Larger text has the same layout after a reload, on a tablet either way up", async ({ page }) => {
  const boxes = () => Promise.all([".table", "h1", ".status-bar"].map((part) => page.locator(part).boundingBox()));
  await page.goto("./#/bourre");
  await page.evaluate(() => localStorage.setItem("bayou-club:setting:large-text", "on"));
  for (const [width, height] of [[768, 1024], [1024, 768]]) {
    await page.setViewportSize({ width, height });
    await page.reload();
    await yourTurn(page);
    await page.evaluate(() => document.fonts.ready);
    const loaded = await boxes();
    await page.setViewportSize({ width: width + 1, height });
    await boxes();
    await page.setViewportSize({ width, height });
    await expect.poll(boxes).toEqual(loaded);
  }
});

for (const language of ["en", "fr"]) {
  test(`with Larger text on a small phone, no sheet scrolls sideways (${language})`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await store(page, "setting:large-text", "on");
    const expectNarrow = async (name) => {
      await expect(page.locator(".sheet-body > :not([role=status])").first()).toBeVisible();
      const hidden = await page.locator(".sheet-body").evaluate((body) => body.scrollWidth - body.clientWidth);
      expect.soft(hidden, name).toBeLessThanOrEqual(1);
      await page.keyboard.press("Escape");
      await expect(dialog(page)).toHaveCount(0);
    };
    for (const [game, opener] of [["bourre", ".rule-picker button:last-child"], ["holdem", ".table-controls button"], ["war"]]) {
      await page.goto(`./#/${game}?speed=instant&lang=${language}`);
      await expect(main(page)).toHaveAttribute("data-game", game);
      for (let place = 1; place <= 4 - Number(game === "war"); place++) {
        await button(page, "Menu").click();
        await page.locator("button.menu-item").nth((await page.locator("button.menu-item").count()) - place).click();
        await expectNarrow(`${game}, sheet ${place} from the end`);
      }
      if (opener) await page.locator(opener).click().then(() => expectNarrow(opener));
    }
  });
}
