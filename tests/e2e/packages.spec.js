import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { playEachGame } from "./support/games.js";
import { expect, test } from "./support/page.js";
import { filesIn, host } from "./support/site.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
const ONE_FILE = "release/bayou-club.html";
const START = "#/bourre?speed=instant";

test.use({ serviceWorkers: "allow" });

test("the site plays from any path, under a strict policy, with the wrong type for the wasm", async ({ page }) => {
  const options = { headers: { "Content-Security-Policy": POLICY }, types: { wasm: "application/octet-stream" } };
  const site = await host(filesIn("dist", "/games/some%20where/"), options);
  await page.goto(`${site.url}/games/some%20where/${START}`);
  await playEachGame(page);
  site.stop();
});

test("the zip has index.html at its root, and plays", async ({ page }, { outputDir }) => {
  execFileSync("mkdir", ["-p", outputDir]);
  execFileSync("unzip", ["-q", "release/bayou-club.zip", "-d", outputDir]);
  const site = await host(filesIn(outputDir, "/html/1234/"));
  await page.goto(`${site.url}/html/1234/index.html${START}`);
  await playEachGame(page);
  site.stop();
});

test("the single file plays from disk, and asks for nothing else", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  await page.goto(pathToFileURL(ONE_FILE) + START);
  await playEachGame(page);
  expect(await page.evaluate(() => [...document.fonts].map((font) => font.status))).toEqual(["loaded", "loaded"]);
  expect(requests).toHaveLength(1);
});

for (const how of ["src", "srcdoc"]) {
  test(`the single file plays in a sandboxed frame, by ${how}`, async ({ page }) => {
    const frame = `<iframe sandbox="allow-scripts" width="1000" height="700"></iframe>`;
    const site = await host(new Map([["/index.html", Buffer.from(frame)], ["/game.html", readFileSync(ONE_FILE)]]));
    await page.goto(site.url);
    const source = how === "src" ? "game.html" : readFileSync(ONE_FILE, "utf8");
    await page.locator("iframe").evaluate((frame, [how, source]) => (frame[how] = source), [how, source]);
    const game = page.frameLocator("iframe");
    await expect(game.locator(".notice")).toContainText("progress is not being kept");
    await game.getByRole("button", { name: "Settings" }).click();
    await game.getByRole("radio", { name: "Instant" }).check();
    await game.getByRole("button", { name: "Close" }).click();
    await playEachGame(game);
    site.stop();
  });
}
