import { readFileSync } from "node:fs";
import { fastForward } from "./support/fast-forward.js";
import { button, expect, expectAccessible, main, move, openSheet, runUntil, seq, stopClock, stored, test, yourTurn } from "./support/page.js";
import { everything, storedHands } from "./support/records.js";
import { SITE, filesIn, host } from "./support/site.js";

const ENVELOPE = { protocol: "bayou-club", version: 1 };
let site;

test.beforeEach(async () => {
  site = await host(filesIn(SITE, "/dist/"));
  site.files.set("/examples/host.js", readFileSync("examples/host.js"));
});
test.afterEach(() => site.stop());

/** Opens the example host page with the game at `fragment`, and returns the game's frame. */
async function embed(page, fragment, amend = (html) => html) {
  const example = readFileSync("examples/host.html", "utf8").replace("#/bourre?store=example", fragment);
  site.files.set("/examples/host.html", Buffer.from(amend(example)));
  await page.goto(`${site.url}/examples/host.html`);
  const game = page.frames()[1];
  await main(game).waitFor();
  return game;
}

const messages = async (page) => (await page.getByLabel("Messages").locator("li").allTextContents()).map((text) => JSON.parse(text));

test("the host is told of ready, each hand and the end of a game, and of no card", async ({ page }) => {
  const game = await embed(page, "#/holdem?players=2&rules=sit-and-go&seed=host&speed=instant");
  await expect.poll(() => messages(page)).toEqual([{ ...ENVELOPE, type: "ready", game: "holdem" }]);
  await fastForward(game, 1);
  const chips = Number(await game.locator('[data-seat="0"]').getAttribute("data-chips"));
  await expect.poll(async () => (await messages(page)).map(({ type }) => type)).toEqual(["ready", "play-started", "hand-finished", "play-stopped"]);
  expect((await messages(page))[2]).toEqual({ ...ENVELOPE, type: "hand-finished", game: "holdem", won: chips > 1000, net: chips - 1000 });

  await game.goto(`${site.url}/dist/index.html#/war?rules=quick&seed=host&speed=instant`);
  await game.getByRole("switch", { name: "Autoplay" }).click();
  await button(game, "Play again").waitFor();
  const won = Number(await game.locator('[data-count="you"]').textContent()) >= 35;
  await expect.poll(async () => (await messages(page)).some(({ type }) => type === "game-over")).toBe(true);
  const score = (await messages(page)).filter(({ type, game }) => type === "hand-finished" && game === "war").length;
  expect((await messages(page)).slice(-2)).toContainEqual({ ...ENVELOPE, type: "game-over", game: "war", won, score });
});

test("the host can pause, resume and mute", async ({ page }) => {
  await stopClock(page);
  const game = await embed(page, "#/bourre?seed=host");
  await move(game, "deal").click();
  await page.clock.runFor(1);
  await button(page, "Pause").click();
  await expect(main(game)).toHaveAttribute("inert");
  const paused = await seq(game);
  await page.clock.runFor(10_000);
  expect(await seq(game)).toBe(paused);
  await button(page, "Resume").click();
  await runUntil(page, async () => (await seq(game)) > paused);

  await button(page, "Mute").click();
  await expect(button(game, "Mute")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Unmute").click();
  await expect(button(game, "Mute")).toHaveAttribute("aria-pressed", "false");
});

test("only well-formed messages from the parent are heeded", async ({ page }) => {
  const game = await embed(page, "#/war", (html) => html.replace("<ol", '<iframe srcdoc="a neighbour"></iframe><ol'));
  const pause = { ...ENVELOPE, type: "pause" };
  await page.frames()[2].evaluate((pause) => parent.frames[0].postMessage(pause, "*"), pause);
  await game.evaluate((pause) => postMessage(pause, "*"), pause);
  const malformed = [null, 7, "pause", JSON.stringify(pause), [], { type: "pause" }, { ...pause, version: 2 }, { ...pause, version: "1" }, { ...pause, type: ["pause"] }];
  await page.evaluate((all) => all.forEach((message) => frames[0].postMessage(message, "*")), malformed);
  // Messages arrive in order, so the others have been seen by the time that this one has.
  await button(page, "Mute").click();
  await expect(button(game, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(main(game)).not.toHaveAttribute("inert");
});

test("a children's site can show War alone", async ({ page }) => {
  await page.goto("./#/holdem?games=war&sound=off");
  await expect(main(page)).toHaveAttribute("data-game", "war");
  await expect(page.getByRole("link")).toHaveCount(0);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Settings").click();
  await expect(main(page)).not.toContainText(/Hold.em|Bourré/);
  await expectAccessible(page);

  await page.goto("./#/war?games=war,bourre&sound=off");
  await page.getByRole("link", { name: "Bourré" }).click();
  await expect(page.getByRole("link")).toHaveText(["Bourré", "War"]);
  await expect(page).toHaveURL(/#\/bourre\?games=war,bourre&sound=off$/);
});

test("two embeds with their own storage do not share a table", async ({ page }) => {
  const second = '<iframe src="../dist/index.html#/war?store=two&speed=instant" width="640" height="360"></iframe>';
  const one = await embed(page, "#/war?store=one&speed=instant", (html) => html.replace("<ol", `${second}<ol`));
  const two = page.frames()[2];
  for (const game of [one, two, one]) await move(game, "deal").click();
  await page.reload();
  await expect(page.frames()[1].locator(".result-box")).toContainText("round 2");
  await expect(page.frames()[2].locator(".result-box")).toContainText("round 1");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => !/^bayou-club:@(one|two):/.test(key)))).toEqual([]);
});

test("the game neither scrolls its host nor takes its focus", async ({ page }) => {
  const game = await embed(page, "#/bourre?players=2&seed=host&speed=fast", (html) => html.replace("<iframe", '<div style="height:700px"></div><iframe'));
  const scrolled = () => page.evaluate(() => scrollY);
  expect([await scrolled(), await page.evaluate(() => document.activeElement.tagName)]).toEqual([0, "BODY"]);
  await move(game, "deal").click();
  await yourTurn(game);
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("f");
  await game.locator("dialog[open]").waitFor();
  await yourTurn(game);
  for (const key of ["Tab", "Escape", "ArrowDown", "d"]) await page.keyboard.press(key);
  await expect(move(game, "deal")).toBeEnabled();
  await page.keyboard.press("Space");
  await expect(move(game, "fold")).toBeEnabled();
  expect(await scrolled(), "while it has the focus").toBe(0);

  await page.keyboard.press("f");
  await page.getByLabel("Notes").focus();
  await game.locator("dialog[open]").waitFor();
  await page.keyboard.type("still here");
  await expect(page.getByLabel("Notes")).toHaveValue("still here");
  expect(await scrolled(), "while the host has it").toBe(0);
});

test("no key scrolls the host, from the table, a field or a sheet, and a sheet still scrolls", async ({ page }) => {
  const spacer = '<div style="height:3000px"></div>';
  const game = await embed(page, "#/holdem?seed=host&speed=instant", (html) => `${html.replace('<iframe', `${spacer}<iframe`)}${spacer}`);
  await move(game, "deal").click();
  const expectNoScrolling = async (control) => {
    await control.focus();
    const before = await page.evaluate(() => scrollY);
    for (const key of ["PageDown", "End", "PageDown", "Control+End", "ArrowDown", "Home", "PageUp", "ArrowUp"]) {
      await page.keyboard.press(key);
      // Scrolling by key is animated.
      await page.waitForTimeout(250);
      expect(await page.evaluate(() => scrollY), key).toBe(before);
    }
  };
  for (const control of [move(game, "fold"), game.getByLabel("Bet amount")]) await expectNoScrolling(control);
  await button(game, "How to play").click();
  await game.locator(".keys").waitFor();
  const sheet = game.locator(".sheet-body");
  await expectNoScrolling(sheet);
  await page.keyboard.press("PageDown");
  await expect.poll(() => sheet.evaluate((sheet) => sheet.scrollTop)).toBeGreaterThan(0);
});

test("an embed's name and sound give way to the player's own choice, on every visit", async ({ page }) => {
  const address = "#/bourre?name=Guest&sound=on&speed=instant";
  let game = await embed(page, address);
  await expect(game.locator(".you .seat-name")).toHaveText("Guest");
  await openSheet(game, "Settings");
  await game.getByLabel("Your name").fill("Zoé");
  await game.getByRole("switch", { name: "Sound" }).click();
  game = await embed(page, address);
  await expect(game.locator(".you .seat-name")).toHaveText("Zoé");
  await openSheet(game, "Settings");
  await expect(game.getByRole("switch", { name: "Sound" })).not.toBeChecked();
});

test("a frame takes the table from a tab only when it plays on it", async ({ page, context }) => {
  const tab = await context.newPage();
  await tab.goto(`${site.url}/dist/#/war?speed=instant`);
  await yourTurn(tab);
  const stored = () => tab.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  const game = await embed(page, "#/war?speed=instant");
  await yourTurn(game);
  expect(await stored()).toEqual(before);
  await move(game, "deal").click();
  await expect(tab.getByRole("dialog")).toContainText("another tab");
});

test("progress that a host keeps is the frame's alone, and takes a backup", async ({ page }) => {
  await page.goto(`${site.url}/dist/#/holdem?speed=instant`);
  await fastForward(page, 1);
  await expect.poll(() => stored(page, "holdem:library")).toBe("1");
  await page.evaluate((seats) => localStorage.setItem("bayou-club:friends", seats), readFileSync("tests/fixtures/seats-1.json", "utf8"));
  const game = await embed(page, "#/bourre?speed=instant");
  const before = await everything(page);
  const offer = (progress) => page.evaluate((message) => frames[0].postMessage(message, "*"), { ...ENVELOPE, type: "load-progress", progress });
  await page.evaluate(() => addEventListener("message", ({ data }) => data.progress && (window.progress = data.progress)));
  const progress = () => page.evaluate(() => window.progress ?? "");
  await offer(null);
  await expect.poll(progress).toContain("bayou-club-backup");
  await fastForward(game, 1);
  await expect.poll(progress).toContain("hand:bourre");
  expect(await progress()).not.toMatch(/holdem|0123456789abcdef/);

  await offer(await progress());
  await button(game, "See the table").click();
  await expect(async () => {
    await openSheet(game, "Settings");
    await game.getByLabel("Import a backup").setInputFiles("tests/fixtures/backup-1.json");
  }).toPass();
  await button(game, "Replace it all").click();
  await expect(game.locator(".notice")).toContainText(/imported|restored/i);
  expect(await storedHands(page)).toEqual([expect.stringContaining('"game":"holdem"')]);
  expect(await everything(page)).toEqual(before);
});
