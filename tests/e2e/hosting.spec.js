// Tables for friends from a static copy of the site, and through a proxy that is set up wrongly.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { action, openTable, test } from "./support/friends.js";
import { expect, main } from "./support/page.js";
import { SITE, edited, filesIn, host } from "./support/site.js";

/** A proxy that passes a socket's request on as an ordinary one, with these headers changed. */
async function faultyProxy(club, changes) {
  const proxy = createServer((asked, answer) => {
    const headers = Object.fromEntries(Object.entries({ ...asked.headers, ...changes }).filter(([, value]) => value));
    const passOn = (response) => response.pipe(answer.writeHead(response.statusCode, response.headers));
    asked.pipe(request({ host: "127.0.0.1", port: club.port, path: asked.url, method: asked.method, headers }, passOn).on("error", () => answer.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

test("a static copy plays at the server that its settings name, once that allows its origin", async ({ person, club, faults }) => {
  const [ann, bea, files] = [await person(), await person(), filesIn(SITE)];
  const site = await host(files);
  await ann.goto(`${site.url}/#/club`);
  await expect(ann.getByText("one of you runs the club’s own server")).toBeVisible();

  files.set("/index.html", edited(files.get("/index.html"), { server: `http://127.0.0.1:${club.port}` }));
  await ann.goto(`${site.url}/index.html#/friends?game=war`);
  await ann.locator("input[name=name]").fill("Ann");
  await action(ann, "open-table").click();
  await expect(ann.getByText("name this site with --allow-origin")).toBeVisible();
  faults.length = 0;

  await club.kill();
  await club.start("--allow-origin", site.url);
  await action(ann, "open-table").click();
  const link = await ann.locator("[data-invite]").getAttribute("data-invite");
  expect(link).toContain(site.url);
  // In a frame, an invitation leads to the server's own page.
  files.set("/portal.html", Buffer.from(`<iframe src="${link}" width="900" height="600"></iframe>`));
  await bea.goto(`${site.url}/portal.html`);
  const frame = bea.frames()[1];
  await frame.locator("input[name=name]").fill("Bea");
  await action(frame, "sit").click();
  await expect(frame.locator("[data-invite]")).toHaveAttribute("data-invite", `http://127.0.0.1:${club.port}/${new URL(link).hash}`);
  await action(ann, "start").click();
  await expect(main(frame)).toHaveAttribute("data-game", "war");
  site.stop();
});

test("a proxy that drops Upgrade or rewrites Host is named to the player", async ({ person, club, faults }) => {
  const [ann, bea] = [await person(), await person()];
  const { hash } = new URL(await openTable(ann, "game=war"), "http://club");
  for (const [changes, words] of [[{ upgrade: null, connection: null }, "dropping the Upgrade header"], [{ host: "inner:8081" }, "pass on the Host header"]]) {
    const proxy = await faultyProxy(club, changes);
    await bea.goto(`http://127.0.0.1:${proxy.address().port}/${hash}`);
    await expect(bea.getByText(words)).toBeVisible();
    await bea.goto("about:blank");
    proxy.close().closeAllConnections();
  }
  faults.length = 0;
});
