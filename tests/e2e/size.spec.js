import { expect, main, move, seq, test } from "./support/page.js";
import { filesIn, host } from "./support/site.js";

/** The gzipped bytes that a link to each game may download before its table can be played. */
const LIMITS = { bourre: 462_000, war: 502_000, holdem: 680_000 };

for (const [game, limit] of Object.entries(LIMITS)) {
  test(`a link to ${game} is playable after at most ${limit / 1000} kB, gzipped`, { tag: "@release" }, async ({ page }) => {
    const site = await host(filesIn("dist"));
    // Code that is asked for once the table is drawn never arrives, so play cannot depend on it.
    await page.addInitScript(() => {
      const { fetch } = window;
      window.fetch = (...request) => (document.querySelector("main[data-game]") ? new Promise(() => {}) : fetch(...request));
    });
    // Nor do the solver's script and the Classic deck's pictures, which are asked for at that time in other ways.
    await page.route(/solver-\w+\.js|classic-.*\.svg/, () => {});
    await page.goto(`${site.url}/#/${game}?speed=instant`, { waitUntil: "commit" });
    await expect(main(page)).toHaveAttribute("data-game", game);
    const before = await seq(page);
    await move(page, "deal").click();
    await expect.poll(() => seq(page)).toBeGreaterThan(before);
    await page.evaluate(() => document.fonts.ready);

    const bytes = site.sent.reduce((sum, { bytes }) => sum + bytes, 0);
    console.log(`${game}: ${bytes / 1000} kB in ${site.sent.length} files`);
    expect(bytes, JSON.stringify(site.sent)).toBeLessThanOrEqual(limit);
    site.stop();
  });
}
