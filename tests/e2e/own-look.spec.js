// A site's own settings, and what a game portal asks for.
import { readFileSync } from "node:fs";
import { fastForward } from "./support/fast-forward.js";
import { expectFit } from "./support/fit.js";
import { button, expect, expectAccessible, hooks, main, move, test, yourTurn } from "./support/page.js";
import { download, openHistory } from "./support/records.js";
import { SITE, edited, filesIn, host, offlineReady } from "./support/site.js";

const EXAMPLE = filesIn("examples/rebranded");
const SETTINGS = JSON.parse(EXAMPLE.get("/settings.json"));

async function siteWith(settings) {
  const files = filesIn(SITE).set("/anchor.svg", EXAMPLE.get("/anchor.svg"));
  return host(files.set("/index.html", edited(files.get("/index.html"), settings)));
}

/** The colours on show in which green leads, and that are dark enough to be a felt or a panel. */
const darkGreens = (page) =>
  page.evaluate(() => {
    const styles = [...document.querySelectorAll("body, body *")].flatMap((it) => [null, "::before"].map((part) => getComputedStyle(it, part)));
    const colours = styles.flatMap((style) => `${style.backgroundColor} ${style.backgroundImage}`.match(/rgba?\([^)]*\)/g) ?? []);
    return [...new Set(colours)].filter((colour) => {
      const [red, green, blue] = colour.match(/\d+/g).map(Number);
      return green < 130 && green > red + 6 && green > blue + 3;
    });
  });

test("the rebranded example plays in a frame with no storage, and its host keeps the progress", { tag: "@release" }, async ({ page }) => {
  const site = await host(new Map([...EXAMPLE, ["/game.html", edited(readFileSync("release/bayou-club.html"), SETTINGS)]]));
  const open = async () => {
    await page.goto(site.url);
    await expect(page.frameLocator("iframe").locator(".ornament").first()).toContainText("CASINO DU PORT");
    return page.frames()[1];
  };
  let game = await open();
  await expect(game.locator("[data-seat='0']")).toHaveAccessibleName("Capitaine");
  await expect(game.getByLabel("Règles", { exact: true })).toHaveValue("traditional");
  await expect(game.getByLabel("Adversaires")).toHaveValue(/beginner/i);
  await expect(game.locator(".notice")).toHaveCount(0);
  await move(game, "deal").click();
  await expect(page.getByRole("status")).toHaveText("Partie en cours");
  await move(game, "stay").waitFor({ timeout: 60_000 });
  await yourTurn(game);
  const before = await hooks(game);
  await expect.poll(() => page.evaluate(() => localStorage.getItem("cards"))).toContain(`\\"seq\\":${await main(game).getAttribute("data-seq")},`);

  game = await open();
  await move(game, "stay").waitFor();
  await yourTurn(game);
  expect(await hooks(game)).toEqual(before);
  await button(game, "Réglages").click();
  await expect(page.getByRole("status")).toHaveText("Entre deux mains");

  // Progress that cannot be opened is named, and is not written over.
  await page.goto(`${site.url}/settings.json`);
  await page.evaluate(() => localStorage.setItem("cards", localStorage.getItem("cards").slice(0, -9)));
  game = await open();
  await expect(game.locator(".notice")).toContainText("La progression gardée par ce site ne s’ouvre pas", { timeout: 20_000 });
  expect(await page.evaluate(() => localStorage.getItem("cards").endsWith("}"))).toBe(false);
  site.stop();
});

test("a site's colours reach every table and sheet, and all of it can be read", async ({ page }) => {
  const site = await siteWith({ ...SETTINGS, language: null });
  for (const route of ["bourre", "holdem", "war", "club"]) {
    await page.goto(`${site.url}/#/${route}?speed=instant`);
    await page.locator(route === "club" ? ".front-room" : `main[data-game=${route}]`).waitFor();
    if (route !== "club") await move(page, "deal").click();
    expect(await darkGreens(page), route).toEqual([]);
    await expectAccessible(page);
    await expectFit(page, ".title, .ornament, .seat-name, .site-name", [[360, 640], [640, 360]]);
  }
  await expect(page).toHaveTitle("Casino du Port");
  await page.goto(`${site.url}/#/holdem`);
  await page.setViewportSize({ width: 900, height: 600 });
  await expect(page.locator(".eyebrow")).toContainText("SIT & GO");
  await expect(page.locator(".site-name")).toBeVisible();
  await page.goto(`${site.url}/#/war`);
  await expect(page.getByLabel("Length")).toHaveValue("quick");
  await expect(page.locator(".site-name")).toHaveText("Casino du Port");
  await button(page, "Settings").click();
  expect((await download(page, "Export everything")).name).toMatch(/^casino-du-port-backup-/);
  site.stop();
});

test("a wrong value is named in the console and gets the default, and a name stays text", async ({ page }) => {
  const warnings = [];
  // Playwright logs a warning of its own, sooner or later, as it blocks the offline worker.
  page.on("console", (line) => line.type() === "warning" && !line.text().includes("Playwright") && warnings.push(line.text()));
  const wrong = { name: "<b>Ours</b>", logo: "https://example.com/logo.png", colours: { felt: "purple; }", page: "#fff" }, language: "de", level: 3, rules: { bourre: "ours" }, music: true };
  const site = await siteWith(JSON.stringify(wrong).replaceAll("<", "\\u003c"));
  await page.goto(`${site.url}/#/bourre`);
  await expect(page.locator(".ornament").first()).toContainText("<B>OURS</B>");
  await expect(page.getByLabel("Rule set")).toHaveValue("club");
  const named = ["logo", "colours.felt", "colours.page", "language", "level", "music", "rules.bourre"];
  expect(warnings.map((warning) => /"(.*?)"/.exec(warning)?.[1])).toEqual(named);
  await expectAccessible(page);

  site.files.set("/index.html", edited(site.files.get("/index.html"), "{ name: 'Ours' }"));
  await page.reload();
  await expect(page.locator(".ornament").first()).toContainText("BAYOU CLUB");
  expect(warnings.pop()).toContain("is not valid JSON");
  site.stop();
});

test("a shared link leads to the host's page", async ({ page }) => {
  await page.goto("./#/holdem?players=2&speed=instant&share=https://example.com/cards");
  await fastForward(page, 1);
  await openHistory(page, "This deal");
  await expect(page.getByLabel("Link to this deal")).toHaveValue(/^https:\/\/example\.com\/cards#\/holdem\?deal=[^&]*$/);
});

test("a frame offers a deal's code, unless the site names a page to share, and sharing does not scroll its host", async ({ page }) => {
  const site = await siteWith({});
  const frame = '<iframe src="index.html#/bourre?speed=instant" width="640" height="360"></iframe>';
  site.files.set("/portal.html", Buffer.from(`<div style="height: 600px"></div>${frame}<div style="height: 2000px"></div>`));
  for (const [share, shared] of [[null, /^bourre\?/], ["https://example.com/cards", /^https:\/\/example\.com\/cards#\/bourre\?/]]) {
    site.files.set("/index.html", edited(site.files.get("/index.html"), { share }));
    await page.setViewportSize({ width: 1000, height: 1000 });
    await page.goto(`${site.url}/portal.html`);
    const game = page.frames()[1];
    await button(game, "Menu").click();
    await button(game, "Rules and log").click();
    await button(game, "House rules…").click();
    await game.getByRole("button", { name: /^Share/ }).first().click();
    await expect(game.locator(".shareable textarea")).toHaveValue(shared);
    await expect(game.locator(".shareable textarea")).toBeInViewport();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
  site.stop();
});

test("the packages carry the licence notices of the crates and the fonts", { tag: "@release" }, () => {
  for (const notices of [readFileSync("dist/LICENCES.txt", "utf8"), readFileSync("release/bayou-club.html", "utf8").slice(-400_000)]) {
    for (const part of ["SIL OPEN FONT LICENSE", /^leptos \d/m, /^serde \d/m, /^csv \d/m, "Permission is hereby granted"]) expect(notices).toMatch(part);
  }
});

test.describe("with the offline worker", { tag: "@release" }, () => {
  test.use({ serviceWorkers: "allow" });

  test("an edit reaches a returning visitor, and then works offline with its logo", async ({ page }) => {
    const site = await siteWith({});
    await page.goto(`${site.url}/#/bourre`);
    await offlineReady(page);
    site.files.set("/index.html", edited(site.files.get("/index.html"), { name: "Chez Nous", logo: "anchor.svg" }));
    await page.reload();
    await expect.poll(() => page.evaluate(async () => (await (await caches.match("./")).text()).includes("Chez Nous"))).toBe(true);
    site.stop();
    await page.reload();
    await expect(page.locator("[data-logo] .ornament").first()).toContainText("CHEZ NOUS");
    const { data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect(JSON.parse(data)).toMatchObject({ name: "Chez Nous", short_name: "Chez Nous", icons: [{ src: "anchor.svg" }] });
  });
});
