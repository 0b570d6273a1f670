import { playEachGame } from "./support/games.js";
import { expect, hooks, main, move, test, yourTurn } from "./support/page.js";
import { filesIn, host, nextVersion, offlineReady } from "./support/site.js";

const START = "#/bourre?speed=instant";

test.use({ serviceWorkers: "allow" });

const edition = (page) => main(page).evaluate((main) => getComputedStyle(main).getPropertyValue("--edition"));

/** Has the browser look for a new version, and says what became of its worker. */
const update = (page) =>
  page.evaluate(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state;
  });

function upload(site, files) {
  site.files.clear();
  for (const [path, body] of files) site.files.set(path, body);
}

test("it can be installed, and after one visit all three games play with no network", { tag: "@release" }, async ({ page, context }) => {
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

test("a new version waits for the next load, comes whole or not at all, and keeps the hand", { tag: "@release" }, async ({ page, faults }) => {
  const site = await host(filesIn("dist"));
  await page.goto(`${site.url}/${START}`);
  await offlineReady(page);
  await move(page, "deal").click();
  await yourTurn(page);
  const hand = await hooks(page);

  const next = nextVersion(site.files);
  upload(site, [...next].filter(([path]) => !path.endsWith(".css")));
  await update(page);
  await page.reload();
  await yourTurn(page);
  expect(await edition(page), "half an upload is not taken").toBe("");

  upload(site, next);
  await expect.poll(() => update(page)).toBe("activated");
  expect([await edition(page), await hooks(page)]).toEqual(["", hand]);
  site.stop();
  await page.reload();
  await yourTurn(page);
  expect([await edition(page), await hooks(page)]).toEqual(["2", hand]);
  faults.length = 0;
});

for (const missing of ["bayou-club_bg", "split_war", "style"]) {
  test(`a page of HTML that a host sends for ${missing} during an upload is not stored`, { tag: "@release" }, async ({ page, faults }) => {
    const site = await host(filesIn("dist"), { headers: { "Cache-Control": "max-age=600" } });
    await page.goto(`${site.url}/${START}`);
    await offlineReady(page);

    const next = nextVersion(site.files);
    upload(site, [...next].map(([path, body]) => [path, path.startsWith(`/${missing}-`) ? next.get("/index.html") : body]));
    expect(await update(page)).toBe("redundant");
    await page.reload();
    await yourTurn(page);
    expect(await edition(page)).toBe("");

    upload(site, next);
    await expect.poll(() => update(page)).toBe("activated");
    site.stop();
    await page.reload();
    await playEachGame(page);
    expect(await edition(page)).toBe("2");
    faults.length = 0;
  });
}

test("a page that stays open through two updates still gets the parts of its own version", { tag: "@release" }, async ({ page }) => {
  const site = await host(filesIn("dist"), { headers: { "Cache-Control": "no-store" } });
  await page.goto(`${site.url}/${START}`);
  await offlineReady(page);
  for (const edition of [2, 3]) {
    upload(site, nextVersion(site.files, edition));
    await expect.poll(() => update(page)).toBe("activated");
  }
  await playEachGame(page);
  expect(await edition(page)).toBe("");
  site.stop();
});

test("a cache that was deleted is refilled on the next visit", { tag: "@release" }, async ({ page }) => {
  const site = await host(filesIn("dist"), { headers: { "Cache-Control": "no-store" } });
  await page.goto(`${site.url}/${START}`);
  await offlineReady(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  // The page is the last thing to be stored.
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);

  site.stop();
  await page.reload();
  await playEachGame(page);
});
