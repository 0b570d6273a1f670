// The table that the build draws into the page, for a newcomer to see and press while the program downloads.
import { button, dialog, expect, expectAccessible, main, move, test, yourTurn } from "./support/page.js";
import { edited, filesIn, host } from "./support/site.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
const early = (page) => page.locator(".first-table");
const cards = (page) => page.locator(".hand [data-card]");

/** Each element of the room, with its words, its place and the part of a picture that it shows. */
const layout = (page) =>
  page.locator(".room *").evaluateAll((all) =>
    all.map((it) => [it.tagName, it.getAttribute("class"), it.value ?? it.textContent, JSON.stringify(it.getBoundingClientRect()), getComputedStyle(it).backgroundPosition].join()),
  );

/** Opens the page under the strict policy, and holds the program back until `deliver` is called. */
async function open(page, { address = "", settings, before } = {}) {
  const files = filesIn("dist");
  if (settings) files.set("/index.html", edited(files.get("/index.html"), settings));
  files.set("/portal.html", Buffer.from('<iframe src="./" width="900" height="600"></iframe>'));
  const site = await host(files, { headers: { "Content-Security-Policy": POLICY } });
  page.on("close", site.stop);
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  await page.route("**/*.wasm", async (route) => route.continue(await delivered));
  if (before) await page.addInitScript(before);
  await page.goto(`${site.url}/${address}`, { waitUntil: "commit" });
  return deliver;
}

test.describe("the first table", { tag: "@release" }, () => {
  for (const [width, height] of [[1440, 900], [390, 844], [640, 360], [360, 560]]) {
    test(`shifts nothing at the handover, at ${width}×${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      const deliver = await open(page);
      await move(page, "deal").waitFor();
      await expect(page.locator("main, [data-turn]")).toHaveCount(0);
      await expectAccessible(page);
      await page.evaluate(() => document.fonts.ready);
      const before = await layout(page);
      deliver();
      await yourTurn(page);
      await expect(early(page)).toHaveCount(0);
      expect(await layout(page)).toEqual(before);
    });
  }

  test("shows that a double tap on Deal was taken, and deals once", async ({ page }) => {
    const deliver = await open(page);
    await move(page, "deal").dblclick();
    await expect(move(page, "deal")).toHaveAttribute("aria-busy", "true");
    await expect(page.locator(".centre-message")).toHaveText("Shuffling the cards…");
    deliver();
    await expect(cards(page)).toHaveCount(5);
    await expect(move(page, "stay")).toBeEnabled();
    await expect(page.locator(".log li", { hasText: /antes/ })).toHaveCount(1);
  });

  const PRESSES = {
    "the D key, and no key with Shift": [(page) => page.keyboard.press("Shift+L").then(() => page.keyboard.press("d")), (page) => expect(cards(page)).toHaveCount(5)],
    "Deal, once a browser has translated it": [
      async (page) => {
        await move(page, "deal").evaluate((deal) => (deal.textContent = "Repartir"));
        await move(page, "deal").click();
      },
      (page) => expect(cards(page)).toHaveCount(5),
    ],
    Settings: [(page) => button(page, "Settings").click(), (page) => expect(dialog(page)).toContainText("Larger text")],
    "a number of players": [(page) => page.getByRole("combobox", { name: "Players" }).selectOption("2"), (page) => expect(page.locator("[data-seat]")).toHaveCount(2)],
    "a set of rules": [(page) => page.locator(".rule-picker button").nth(1).click(), (page) => expect(page.getByLabel("Rule set")).toHaveValue("traditional")],
  };
  for (const [name, [press, expectDone]] of Object.entries(PRESSES)) {
    test(`passes on ${name}`, async ({ page }) => {
      const deliver = await open(page);
      await early(page).waitFor();
      await press(page);
      await expect(early(page).locator("[aria-busy]")).toHaveCount(1);
      deliver();
      await main(page).waitFor();
      await expectDone(page);
    });
  }

  test("gives way to a link to another game", async ({ page }) => {
    const deliver = await open(page);
    await page.getByRole("link", { name: "War" }).click();
    await expect(early(page)).toHaveCount(0);
    await expect(page.locator("#loading svg")).toBeVisible();
    deliver();
    await expect(main(page)).toHaveAttribute("data-game", "war");
    await page.goBack();
    await expect(main(page)).toHaveAttribute("data-game", "bourre");
  });

  const OTHERS = {
    "a returning player": { before: () => localStorage.setItem("bayou-club:setting:large-text", "on") },
    "a French browser": { before: () => Object.defineProperty(navigator, "languages", { value: ["fr-CA"] }) },
    "a link to another game": { address: "#/holdem" },
    "a link with options": { address: "#/bourre?players=5" },
    "a site with its own name": { settings: { name: "Casino du Port" } },
    "a site with its own level": { settings: { level: "expert" } },
    "a site with its own rules": { settings: { rules: { bourre: "traditional" } } },
    "a frame": { address: "portal.html" },
  };
  for (const [name, options] of Object.entries(OTHERS)) {
    test(`is never shown to ${name}`, async ({ page }) => {
      await page.addInitScript(() => {
        const look = () => (window.sawIt ||= document.querySelector(".first-table") !== null);
        new MutationObserver(look).observe(document, { childList: true, subtree: true });
      });
      (await open(page, options))();
      const club = options.address === "portal.html" ? page.frameLocator("iframe") : page;
      await yourTurn(club);
      expect(await main(club).evaluate(() => window.sawIt)).toBe(false);
    });
  }
});
