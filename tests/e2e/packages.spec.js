import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { playEachGame } from "./support/games.js";
import { expect, hooks, main, move, test, yourTurn } from "./support/page.js";
import { filesIn, host, offlineReady } from "./support/site.js";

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

test("all that a first visit downloads is within 300 kB, gzipped", async ({ page }) => {
  const site = await host(filesIn("dist"));
  await page.goto(`${site.url}/${START}`);
  await offlineReady(page);
  await playEachGame(page);
  const bytes = site.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  expect(site.sent.filter(({ path }) => path.endsWith(".wasm"))).toHaveLength(1);
  expect(bytes, JSON.stringify(site.sent)).toBeLessThanOrEqual(300_000);
  site.stop();
});

test("it can be installed, and after one visit all three games play with no network", async ({ page, context }) => {
  const site = await host(filesIn("dist", "/club/"));
  await page.goto(`${site.url}/club/`);
  await offlineReady(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data).icons.map(({ src }) => site.files.has(`/club/${src}`))).toEqual([true, true]);

  site.stop();
  await page.goto("about:blank");
  await page.goto(`${site.url}/club/index.html?from=home${START}`);
  await playEachGame(page);
});

/** The site as a later build would leave it: the style sheet differs, and so do its name and the version. */
function nextVersion(files) {
  const [, version] = String(files.get("/index.html")).match(/data-version=(\w+)/);
  const [, sheet] = String(files.get("/index.html")).match(/(style-\w+\.css)/);
  const rename = (text) => String(text).replaceAll(version, "222222222222").replaceAll(sheet, "style-222222222222.css");
  const next = new Map([...files].map(([path, body]) => [rename(path), /index.html|offline.js/.test(path) ? Buffer.from(rename(body)) : body]));
  return next.set("/style-222222222222.css", Buffer.from(`${files.get(`/${sheet}`)} main{--edition:2}`));
}

test("a new version waits for the next load, comes whole or not at all, and keeps the hand", async ({ page, faults }) => {
  const site = await host(filesIn("dist"));
  const edition = () => main(page).evaluate((main) => getComputedStyle(main).getPropertyValue("--edition"));
  const update = () =>
    page.evaluate(async () => {
      const worker = (await (await navigator.serviceWorker.ready).update()).installing;
      while (worker && !["activated", "redundant"].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    });
  await page.goto(`${site.url}/${START}`);
  await offlineReady(page);
  await move(page, "deal").click();
  await yourTurn(page);
  const hand = await hooks(page);

  const next = nextVersion(site.files);
  site.files.clear();
  for (const [path, body] of next) if (!path.endsWith(".css")) site.files.set(path, body);
  await update();
  await page.reload();
  await yourTurn(page);
  expect(await edition(), "half an upload is not taken").toBe("");

  for (const [path, body] of next) site.files.set(path, body);
  await expect.poll(() => update().then(() => page.evaluate(async () => Boolean(await caches.match("style-222222222222.css"))))).toBe(true);
  expect([await edition(), await hooks(page)]).toEqual(["", hand]);
  site.stop();
  await page.reload();
  await yourTurn(page);
  expect([await edition(), await hooks(page)]).toEqual(["2", hand]);
  faults.length = 0;
});
