import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { test as base, button, expect, main } from "./page.js";
import { SITE } from "./site.js";

// `scripts/test` builds it.
const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "bayou-club-server");

/** The real server, with a database of its own. */
export class Club {
  data = mkdtempSync(join(tmpdir(), "bayou-club-"));
  port = 0;
  wasKilled = false;

  async start(...flags) {
    this.process = spawn(PROGRAM, ["--port", `${this.port}`, "--data", this.data, "--site", SITE, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(this.process.stdout, "data");
    this.port = Number(/:(\d+)/.exec(line)[1]);
  }

  async kill() {
    this.wasKilled = true;
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}

/** One person's line to the server, which can fail as real ones do. */
class Line {
  sockets = new Set();
  wasDropped = false;
  isDown = false;

  async open(club) {
    this.server = createServer((near) => {
      if (this.isDown) return near.destroy();
      const far = connect(club.port, "127.0.0.1");
      for (const [from, to] of [[near, far], [far, near]]) {
        this.sockets.add(from);
        from.pipe(to);
        from.on("error", () => {}).on("close", () => this.sockets.has(from) && to.destroy());
      }
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.server.address().port}/`;
  }

  drop() {
    this.wasDropped = true;
    this.sockets.forEach((socket) => socket.destroy());
  }

  /** Stays down until the page has said so, since it would reconnect too quickly for a test to be sure to see that. */
  async dropUntilNoticed(page) {
    this.isDown = true;
    this.drop();
    await expect(page.getByText("The connection is lost").first()).toBeVisible();
    this.isDown = false;
  }

  /** Nothing more gets through what is open now, and neither end is told. */
  goSilent() {
    this.sockets.forEach((socket) => socket.unpipe().resume().unref());
    this.sockets.clear();
  }
}

/** What the browser, and the loader of parts, log of a download that was cut short. */
const CUT_DOWNLOAD = /^Failed to load resource: net::ERR_|^TypeError: (Failed to fetch|network error|WebAssembly compilation aborted)/;

/** A browser profile of its own, whose faults go into `faults`. */
export async function newPerson(browser, club, faults, options = {}) {
  const line = new Line();
  const context = await browser.newContext({ serviceWorkers: "block", viewport: { width: 1100, height: 700 }, ...options, baseURL: await line.open(club) });
  context.on("weberror", (error) => faults.push(error.error().message));
  // The browser logs each failed try to connect. A test that breaks the line also cuts any download that is on it.
  const isExpected = (text) => text.startsWith("WebSocket connection") || ((line.wasDropped || club.wasKilled) && CUT_DOWNLOAD.test(text));
  context.on("console", (entry) => entry.type() === "error" && !isExpected(entry.text()) && faults.push(entry.text()));
  return Object.assign(await context.newPage(), { line });
}

export const test = base.extend({
  // Playwright reads a fixture's needs from this pattern, so it must be there even when it is empty.
  // eslint-disable-next-line no-empty-pattern
  club: async ({}, use) => {
    const club = new Club();
    await club.start();
    await use(club);
    await club.stop();
  },
  person: async ({ browser, club, faults }, use) => {
    const pages = [];
    await use(async (options) => pages[pages.push(await newPerson(browser, club, faults, options)) - 1]);
    for (const page of pages) {
      await page.context().close();
      page.line.server.close();
    }
  },
});

/** Stops a clock that was installed before the page loaded. On a slow machine the time that is named may have passed. */
export const pauseClock = (page) => expect(() => page.clock.pauseAt(Date.now() + 1000)).toPass({ timeout: 15_000 });

export const action = (page, name) => page.locator(`[data-action=${name}]`);

/** Opens a table as Ann, and returns the end of its link, with the same speed. */
export async function openTable(page, options, fillIn = async () => {}) {
  await page.goto(`./#/friends?${options}`);
  await page.locator("input[name=name]").fill("Ann");
  await fillIn();
  await action(page, "open-table").click();
  const { hash } = new URL(await page.locator("[data-invite]").getAttribute("data-invite"));
  expect(hash).toMatch(/^#\/table\/\w{10}$/);
  return `./${hash}?${/speed=\w+/.exec(options) ?? ""}`;
}

export async function sit(page, link, name) {
  await page.goto(link);
  await page.locator("input[name=name]").fill(name);
  await action(page, "sit").click();
  await expect(action(page, "sit")).toHaveCount(0);
}

/** Seats Ann and Bea at a table of their own, and starts its game. */
export async function startWithTwo(person, options, fillIn) {
  const [ann, bea] = [await person(), await person()];
  const link = await openTable(ann, `speed=instant&${options}`, fillIn && (() => fillIn(ann)));
  await sit(bea, link, "Bea");
  await action(ann, "start").click();
  await expect(main(bea)).toHaveAttribute("data-game");
  return { ann, bea, link };
}

export async function endTheGame(host, pages) {
  await fromTableSheet(host, "End the game");
  await host.getByRole("dialog").last().getByRole("button", { name: "End the game" }).last().click();
  await playUntil(pages, () => host.getByRole("list", { name: "Standings" }).isVisible());
}

export const isAsked = (page) => page.locator('main[data-turn="you"]').isVisible();

/** Runs in the page. It gives the middle of the move that keeps the player in the hand, and whatever covers that. */
function findAnswer() {
  const moves = ["stay", "exchange", "check", "call", "deal"].map((name) => `[data-move=${name}]`);
  const find = (selector) => document.querySelector(`main[data-turn=you] ${selector}`);
  const control = [...moves, '.hand [data-card]:not([aria-disabled="true"])'].map(find).find(Boolean);
  if (!control) return null;
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const hit = document.elementFromPoint(x, y);
  return { x, y, cover: control.contains(hit) ? null : (hit?.outerHTML.slice(0, 200) ?? "the edge of the screen") };
}

/** Taps that move, if the player is asked for one. Playwright's own click would wait for a turn that may have passed. */
export async function answer(page, { mayBeCovered = false } = {}) {
  const found = await page.evaluate(findAnswer);
  if (!found) return;
  if (!mayBeCovered) expect(found.cover, "what covers the move").toBeNull();
  await page.mouse.click(found.x, found.y);
}

/** Has these people play until `isReached`. */
export async function playUntil(pages, isReached) {
  for (const start = Date.now(); !(await isReached()); ) {
    expect(Date.now() - start, "the table never got there").toBeLessThan(60_000);
    for (const page of pages) await answer(page);
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
}

export const showMore = (page) => page.locator(".more > summary").click();

export async function openTableSheet(page) {
  // A narrow header keeps it in the Menu.
  if (page.viewportSize().width < 860) await button(page, "Menu").click();
  await main(page).getByRole("button", { name: "Table", exact: true }).click();
}

export async function fromTableSheet(page, name) {
  await openTableSheet(page);
  await button(page, name).click();
}
