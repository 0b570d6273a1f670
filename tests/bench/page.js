// Prints the figures in docs/performance.md, and exits with 1 if one is over its limit.
import { chromium } from "@playwright/test";
import { filesIn, host, offlineReady } from "../e2e/support/site.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const NEXT_MOVE = ":is([data-move]:not([data-move=fold], [data-move=raise]), .hand button:not([aria-pressed])):not([aria-disabled=true])";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-background-networking"] });
const site = await host(filesIn("dist"));
const percentile = (figures, part) => figures.toSorted((a, b) => a - b)[Math.ceil(part * figures.length) - 1];

function report(name, figure, unit, limit, detail = "") {
  console.log(`${figure <= limit ? "ok  " : "OVER"} ${name}: ${Number(figure.toFixed(2))} ${unit} (limit ${limit}) ${detail}`);
  if (!(figure <= limit)) process.exitCode = 1;
}

async function phone() {
  const page = await (await browser.newContext(PHONE)).newPage();
  const devtools = await page.context().newCDPSession(page);
  return { page, devtools, throttle: () => devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 }) };
}

async function seatExperts(page, game, speed) {
  await page.goto(`${site.url}/#/${game === "holdem" ? "holdem?players=9" : "bourre?players=7&rules=traditional"}&seed=bench&speed=${speed}`);
  await page.getByRole("button", { name: game === "holdem" ? "New table" : "Rules and log" }).click();
  await page.locator("dialog").getByLabel("Opponents").selectOption("Expert");
  await page.getByRole("button", { name: game === "holdem" ? "Start new table" : "Close" }).click();
}

/** A bare touch, with the page left alone after it. Playwright's own tap runs scripts in the page meanwhile. */
async function tapNextMove(page) {
  const centre = await page.evaluate(async (next) => {
    const find = () => document.querySelector(".question .button") ?? [...document.querySelectorAll(`main[data-turn=you] ${next}`)].pop();
    const pause = (millis) => new Promise((waited) => setTimeout(waited, millis));
    while (!find()) await pause(50);
    // As long as a person takes to react.
    await pause(250);
    const { x, y, width, height } = find().getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, NEXT_MOVE);
  await page.touchscreen.tap(...centre);
  await new Promise((waited) => setTimeout(waited, 400));
}

async function loading() {
  const [painted, playable, bytes] = [[], [], []];
  for (let run = 0; run < 5; run++) {
    const { page, devtools, throttle } = await phone();
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await throttle();
    await page.addInitScript(() => {
      const afterPaint = () => requestAnimationFrame(() => setTimeout(() => (window.playable ??= performance.now())));
      new MutationObserver(() => document.querySelector("main[data-turn=you]") && afterPaint()).observe(document, { subtree: true, childList: true });
    });
    site.sent.length = 0;
    await page.goto(site.url);
    playable.push(await (await page.waitForFunction(() => window.playable, null, { polling: 500 })).jsonValue());
    painted.push(await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime));
    await offlineReady(page);
    bytes.push(site.sent.reduce((sum, { bytes }) => sum + bytes, 0));
    await page.context().close();
  }
  report("First visit, gzipped", Math.max(...bytes) / 1000, "kB", 300);
  report("Table painted", percentile(painted, 0.5) / 1000, "s", 0.8);
  report("Playable", percentile(playable, 0.5) / 1000, "s", 2.6);
}

async function taps() {
  const [delays, moves] = [[], []];
  for (const game of ["bourre", "war", "holdem"]) {
    const { page, throttle } = await phone();
    await page.goto(`${site.url}/#/${game}?seed=bench&speed=fast`);
    await throttle();
    await page.evaluate(() => {
      window.slow = new Map();
      const note = ({ interactionId: tap, duration }) => tap && window.slow.set(tap, Math.max(duration, window.slow.get(tap) ?? 0));
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "event", durationThreshold: 16 });
      window.moves = [];
      let tapped;
      addEventListener("pointerup", (tap) => (tapped = tap.timeStamp));
      const afterPaint = (since) => since && requestAnimationFrame(() => setTimeout(() => window.moves.push(performance.now() - since)));
      new MutationObserver(() => (afterPaint(tapped), (tapped = 0))).observe(document.querySelector("main"), { attributeFilter: ["data-seq"] });
    });
    for (let tap = 0; tap < 20; tap++) await tapNextMove(page);
    await page.locator("main[data-turn=you]").waitFor();
    // The browser does not report a tap that took under 16 ms.
    const slow = await page.evaluate(() => [...window.slow.values()]);
    delays.push(...slow, ...Array(Math.max(0, 20 - slow.length)).fill(16));
    moves.push(...(await page.evaluate(() => window.moves)));
    await page.context().close();
  }
  report("Tap to next paint, 95th percentile", percentile(delays, 0.95), "ms", 100, `median ${percentile(delays, 0.5)} ms, of ${delays.length} taps`);
  console.log(`     Tap to the move's own frame: ${percentile(moves, 0.95).toFixed()} ms, median ${percentile(moves, 0.5).toFixed()} ms`);
}

async function longTasks() {
  const { page, throttle } = await phone();
  await seatExperts(page, "holdem", "normal");
  await page.waitForTimeout(500);
  await throttle();
  await page.evaluate(() => {
    window.long = [];
    new PerformanceObserver((list) => window.long.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    // Pressed from inside the page, since Playwright's own look at it would be the longest task.
    const press = () => document.querySelector("main[data-turn=you] :is(.question .button, [data-move=deal], [data-move=check], [data-move=call])")?.click();
    const timer = setInterval(() => (document.querySelector("main[data-turn=you] .awards") ? (clearInterval(timer), (window.done = true)) : press()), 300);
  });
  while (!(await page.evaluate(() => window.done))) await new Promise((waited) => setTimeout(waited, 2000));
  const long = await page.evaluate(() => window.long);
  report("Tasks over 50 ms in a hand with eight Experts", long.length, "tasks", 0, long.join(", "));
  await page.context().close();
}

/** A hint is one whole Expert decision. With the page's clock stopped, it is worked off in a single task. */
async function decisions(game) {
  const { page } = await phone();
  await seatExperts(page, game, "instant");
  const times = await page.evaluate(async (next) => {
    const [times, wait] = [[], setTimeout];
    Date.now = () => 0;
    window.setTimeout = (run, millis) =>
      wait(() => {
        const start = performance.now();
        run();
        times.push(performance.now() - start);
      }, millis);
    while (times.length < 150) {
      document.querySelector("[aria-keyshortcuts=H]:not([aria-disabled=true])")?.click();
      await new Promise((waited) => wait(waited, 40));
      [...document.querySelectorAll(next)].pop().click();
      await new Promise((waited) => wait(waited));
    }
    return times;
  }, NEXT_MOVE);
  report(`Longest Expert decision, ${game}`, Math.max(...times), "ms", 50, `median ${percentile(times, 0.5).toFixed(1)} ms`);
  await page.context().close();
}

async function memory() {
  const { page, devtools } = await phone();
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...all) => (window.program = await instantiate(...all));
  });
  await page.goto(`${site.url}/#/holdem?seed=bench&speed=instant`);
  const megabytes = [];
  for (const game of ["holdem", "holdem", "bourre", "bourre"]) {
    await page.evaluate(async ([game, next]) => {
      location.hash = `#/${game}?speed=instant`;
      for (let hands = 0; hands < 500; ) {
        await new Promise((ticked) => setTimeout(ticked));
        const control = [...document.querySelectorAll(`main[data-game=${game}][data-turn=you] ${next}`)].pop();
        hands += Number(control?.dataset.move === "deal");
        control?.click();
      }
    }, [game, NEXT_MOVE]);
    await devtools.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(() => window.program.instance.exports.memory.buffer.byteLength);
    megabytes.push((wasm + (await devtools.send("Runtime.getHeapUsage")).usedSize) / 1e6);
  }
  report("Wasm memory and JS heap after 2,000 hands", megabytes[3], "MB", 40, `each 500: ${megabytes.map((size) => size.toFixed(2)).join(", ")}`);
  report("Growth over a game's second 500 hands", Math.max(megabytes[1] - megabytes[0], megabytes[3] - megabytes[2]), "MB", 0.5);
}

const parts = { loading, taps, longTasks, decisions: () => decisions("bourre").then(() => decisions("holdem")), memory };
for (const [name, measure] of Object.entries(parts)) if (!process.argv[2] || process.argv[2] === name) await measure();
await browser.close();
site.stop();
