import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fastForward } from "./support/fast-forward.js";
import { playEachGame } from "./support/games.js";
import { button, cardsIn, expect, move, test } from "./support/page.js";
import { openHistory } from "./support/records.js";
import { filesIn, host } from "./support/site.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
const ONE_FILE = "release/bayou-club.html";
const START = "#/bourre?speed=instant";

test.use({ serviceWorkers: "allow" });

test("the site plays from any path, under a strict policy, with the wrong type for the wasm", { tag: "@release" }, async ({ page }) => {
  const options = { headers: { "Content-Security-Policy": POLICY }, types: { wasm: "application/octet-stream" } };
  const site = await host(filesIn("dist", "/games/some%20where/"), options);
  await page.goto(`${site.url}/games/some%20where/${START}`);
  await playEachGame(page);
  site.stop();
});

test("the site names no folder of the machine that built it", { tag: "@release" }, () => {
  const telling = [...filesIn("dist")].filter(([, body]) => body.includes("/registry/src/") || body.includes(process.cwd()));
  expect(telling.map(([path]) => path)).toEqual([]);
});

test("the zip has index.html at its root, and plays", { tag: "@release" }, async ({ page }, { outputDir }) => {
  execFileSync("mkdir", ["-p", outputDir]);
  execFileSync("unzip", ["-q", "release/bayou-club.zip", "-d", outputDir]);
  const site = await host(filesIn(outputDir, "/html/1234/"));
  await page.goto(`${site.url}/html/1234/index.html${START}`);
  await playEachGame(page);
  site.stop();
});

test("the single file plays from disk, and asks for nothing else", { tag: "@release" }, async ({ page }) => {
  const requests = [];
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  await page.goto(pathToFileURL(ONE_FILE) + START);
  await playEachGame(page);
  expect(await page.evaluate(() => [...document.fonts].slice(0, 2).map((font) => font.status))).toEqual(["loaded", "loaded"]);
  expect(requests).toHaveLength(1);
});

for (const how of ["src", "srcdoc"]) {
  test(`the single file plays in a sandboxed frame, by ${how}`, { tag: "@release" }, async ({ page }) => {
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

test("from disk a deal is shared as a code, which opens it in another copy of the club", { tag: "@release" }, async ({ page, browser }) => {
  await page.goto(`${pathToFileURL(ONE_FILE)}#/holdem?speed=instant`);
  await fastForward(page, 1);
  const cards = await cardsIn(page.getByLabel("Your hand"));
  await openHistory(page, "This deal");
  const code = await page.getByLabel("Code for this deal").inputValue();
  expect(code).toMatch(/^holdem\?deal=1\.[\w-]+$/);

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(`./${START}`);
  await openHistory(friend, "This deal");
  const field = friend.getByLabel("Paste a code or a link");
  await field.fill(code.slice(0, 60));
  await button(friend, "Open").click();
  await expect(friend.getByRole("alert")).toContainText("cut short or mistyped");
  await field.fill(`Try this: ${code}.`);
  await field.press("Enter");
  await expect(friend.getByText("A SHARED DEAL")).toBeVisible();
  await move(friend, "deal").click();
  await expect.poll(() => cardsIn(friend.getByLabel("Your hand"))).toEqual(cards);
});
