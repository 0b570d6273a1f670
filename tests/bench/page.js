// Prints the figures in docs/performance.md, and exits with 1 if one is over its limit.
// Usage: page.js [--against DIR] [MEASURE]. DIR is another build's dist/, which takes turns with this one.
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { manyHands } from "../e2e/support/hands.js";
import { download, openHistory } from "../e2e/support/records.js";
import { filesIn, host, offlineReady } from "../e2e/support/site.js";
import { measureLibrary } from "./library.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const TAPS = 20;
const HINTS = 150;
const NEXT_MOVE = ":is([data-move]:not([data-move=fold], [data-move=raise]), .hand button:not([aria-pressed])):not([aria-disabled=true])";

const { values, positionals } = parseArgs({ options: { against: { type: "string" } }, allowPositionals: true });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-background-networking"] });
const site = await host(filesIn("dist"));
const sites = values.against ? [site, await host(filesIn(values.against))] : [site];
const percentile = (figures, part) => figures.toSorted((a, b) => a - b)[Math.ceil(part * figures.length) - 1];

function report(name, figure, unit, limit, detail = "") {
  console.log(`${figure <= limit ? "ok  " : "OVER"} ${name}: ${Number(figure.toFixed(2))} ${unit} (limit ${limit}) ${detail}`);
  if (!(figure <= limit)) process.exitCode = 1;
}

/** Runs `measure` on each build in turn, `runs` times, so that a busy machine slows them alike. */
async function takeTurns(runs, measure) {
  const results = sites.map(() => []);
  for (let run = 0; run < runs; run++) {
    const order = run % 2 ? [...sites.keys()].reverse() : sites.keys();
    for (const build of order) results[build].push(await measure(sites[build], run));
  }
  return results;
}

function compare(name, [ours, theirs], unit, limit) {
  const show = (figure) => `${Number(figure.toFixed(2))} ${unit}`;
  if (theirs === undefined) console.log(`     ${name}: ${show(ours)}`);
  else report(name, ours / theirs, "times the other build", limit, `${show(ours)} against ${show(theirs)}`);
}

async function phone() {
  const page = await (await browser.newContext(PHONE)).newPage();
  const devtools = await page.context().newCDPSession(page);
  return { page, devtools, throttle: () => devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 }) };
}

async function seatExperts(page, { url }, game, speed, players) {
  await page.goto(`${url}/#/${game}?players=${players}${game === "holdem" ? "" : "&rules=traditional"}&seed=bench&speed=${speed}`);
  if (game !== "holdem") await page.getByRole("button", { name: "Menu" }).click();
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

/** A first visit. A visitor who `deals` taps Deal a second after seeing it. */
async function timeLoading({ url }, deals) {
  const { page, devtools, throttle } = await phone();
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await throttle();
  const dealSeen = new Promise((seen) => page.exposeFunction("reportDeal", seen));
  await page.addInitScript(() => {
    const pending = new Map(Object.entries({ deal: "[data-move=deal]", playable: "main[data-turn]", cards: ".hand [data-card]" }));
    window.seen = {};
    const note = (name, element) => {
      window.seen[name] = performance.now();
      if (name === "deal") window.reportDeal(element.getBoundingClientRect().toJSON());
    };
    const look = () =>
      pending.forEach((selector, name) => {
        const element = document.querySelector(selector);
        if (element && pending.delete(name)) requestAnimationFrame(() => setTimeout(note, 0, name, element));
      });
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
  });
  await page.goto(url, { waitUntil: "commit" });
  const { x, y, width, height } = await dealSeen;
  await new Promise((waited) => setTimeout(waited, 1000));
  if (deals) await page.touchscreen.tap(x + width / 2, y + height / 2);
  const seen = await (await page.waitForFunction((last) => window.seen[last] && window.seen, deals ? "cards" : "playable", { polling: 500 })).jsonValue();
  const painted = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await page.context().close();
  return { painted, ...seen };
}

async function loading() {
  const [looking, dealing] = [await takeTurns(5, (site) => timeLoading(site, false)), await takeTurns(5, (site) => timeLoading(site, true))];
  const seconds = (moment) => (moment === "cards" ? dealing : looking).map((runs) => percentile(runs.map((run) => run[moment]), 0.5) / 1000);
  report("Empty felt painted", seconds("painted")[0], "s", 0.8);
  report("Table and Deal button painted", seconds("deal")[0], "s", 1.3, `against ${seconds("deal")[1]?.toFixed(2) ?? "no other build"}`);
  compare("Program running", seconds("playable"), "s", 1.1);
  compare("Cards in hand", seconds("cards"), "s", 0.75);
}

async function timeTaps({ url }, game) {
  const { page, throttle } = await phone();
  await page.goto(`${url}/#/${game}?seed=bench&speed=fast`);
  await page.locator("main[data-turn=you]").waitFor();
  await offlineReady(page);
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
  for (let tap = 0; tap < TAPS; tap++) await tapNextMove(page);
  await page.locator("main[data-turn=you]").waitFor();
  const [slow, moves] = await page.evaluate(() => [[...window.slow.values()], window.moves]);
  await page.context().close();
  // The browser does not report a tap that took under 16 ms.
  return { delays: [...slow, ...Array(Math.max(0, TAPS - slow.length)).fill(16)], moves };
}

async function taps() {
  const games = ["bourre", "war", "holdem"];
  const builds = await takeTurns(games.length, (site, run) => timeTaps(site, games[run]));
  const millis = (kind, part) => builds.map((runs) => percentile(runs.flatMap((run) => run[kind]), part));
  report("Tap to next paint, 95th percentile", millis("delays", 0.95)[0], "ms", 100, `median ${millis("delays", 0.5)[0]} ms`);
  compare("Tap to the move's own frame, median", millis("moves", 0.5), "ms", 0.75);
  compare("Tap to the move's own frame, 95th percentile", millis("moves", 0.95), "ms", 0.75);
}

async function timeLongTasks(site) {
  const { page, throttle } = await phone();
  await seatExperts(page, site, "holdem", "normal", 9);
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
  await page.context().close();
  return long;
}

async function longTasks() {
  const builds = await takeTurns(3, timeLongTasks);
  const median = (measure) => builds.map((runs) => percentile(runs.map(measure), 0.5));
  compare("Time in tasks over 50 ms, in a hand with eight Experts", median((long) => long.reduce((sum, time) => sum + time, 0)), "ms", 0.5);
  console.log(`     Such tasks: ${median((long) => long.length).join(" against ")}. Ours took ${builds[0].map((long) => long.join(", ")).join("; ")}`);
}

/** A hint is one whole Expert decision. With the page's clock stopped, it is worked off in a single task. */
async function timeHints(game, players) {
  const { page } = await phone();
  await seatExperts(page, site, game, "instant", players);
  const times = await page.evaluate(async ([next, hints]) => {
    const [times, tasks, wait] = [[], [], setTimeout];
    const pause = (millis) => new Promise((waited) => wait(waited, millis));
    const find = (selector) => [...document.querySelectorAll(`main[data-turn=you] ${selector}`)].pop();
    Date.now = () => 0;
    window.setTimeout = (run, millis) =>
      wait(() => {
        const start = performance.now();
        run();
        // A timer only wakes a future, whose work is then done in a microtask.
        queueMicrotask(() => tasks.push(performance.now() - start));
      }, millis);
    while (times.length < hints) {
      await pause(10);
      const hint = find("[aria-keyshortcuts=H]:not([aria-disabled=true])");
      if (hint) {
        tasks.length = 0;
        hint.click();
        do await pause(10);
        while (!find(".advised"));
        times.push(Math.max(...tasks));
      }
      find(next)?.click();
    }
    return times;
  }, [NEXT_MOVE, HINTS]);
  await page.context().close();
  return times;
}

async function decisions() {
  const times = await timeHints("bourre", 7);
  report("Mean Expert decision, bourre for 7", times.reduce((sum, time) => sum + time) / times.length, "ms", 50);
  report("Longest Expert decision, bourre for 7", Math.max(...times), "ms", 50);
}

/** Heads-up, every Hold'em decision after the flop goes to the solver. A hint is timed from its click to its words. */
async function solving() {
  for (const hasWorker of [true, false]) {
    const { page } = await phone();
    if (!hasWorker) await page.addInitScript(() => (window.Worker = undefined));
    await seatExperts(page, site, "holdem", "instant", 2);
    const { times, long } = await page.evaluate(async ([next, hints]) => {
      const [spans, tasks] = [[], []];
      new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
      const pause = () => new Promise((waited) => setTimeout(waited, 4));
      const find = (selector) => [...document.querySelectorAll(`main[data-turn=you] ${selector}`)].pop();
      while (spans.length < hints) {
        await pause();
        const hint = find(".board [data-card]") && find("[aria-keyshortcuts=H]:not([aria-disabled=true])");
        if (hint) {
          const start = performance.now();
          for (hint.click(); !find(".advised"); ) await pause();
          spans.push([start, performance.now()]);
          await pause();
        }
        find(next)?.click();
      }
      const isThinking = ({ startTime }) => spans.some(([start, end]) => start < startTime && startTime < end);
      return { times: spans.map(([start, end]) => end - start), long: tasks.filter(isThinking).length };
    }, [NEXT_MOVE, HINTS]);
    await page.context().close();
    const way = hasWorker ? "in a worker" : "in slices";
    report(`Median solved decision, ${way}`, percentile(times, 0.5), "ms", 300);
    report(`Longest solved decision, ${way}`, Math.max(...times), "ms", 1000);
    report(`Tasks over 50 ms while solving, ${way}`, long, "tasks", 0);
  }
}

async function memory() {
  const { page, devtools } = await phone();
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    // The parts share the memory of the main module, which is the first.
    WebAssembly.instantiateStreaming = (...all) => instantiate(...all).then((module) => ((window.program ??= module), module));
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

/** Seconds from choosing a file to the count of its hands, and those hands as PHH. */
async function timeListing(name, text, hands) {
  const { page } = await phone();
  await page.goto(`${site.url}/#/holdem`);
  await openHistory(page);
  const picker = await page.getByLabel("Open hand files").elementHandle();
  await picker.evaluate((picker) => picker.addEventListener("change", () => (window.chosen = performance.now())));
  await picker.setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const listed = (count) => document.querySelector(".import-news [role=status]")?.textContent.includes(`: ${count.toLocaleString("en")} new`) && performance.now() - window.chosen;
  const millis = await (await page.waitForFunction(listed, hands, { polling: 20, timeout: 120_000 })).jsonValue();
  const { buffer } = await download(page, "Export as .phhs");
  await page.context().close();
  return { seconds: millis / 1000, phh: buffer };
}

async function listing() {
  const half = await timeListing("half.txt", manyHands(5000), 5000);
  const whole = await timeListing("whole.txt", manyHands(10_000), 10_000);
  const phh = await timeListing("whole.phhs", whole.phh, 10_000);
  report("Listing 10,000 site hands", whole.seconds / phh.seconds, "times as long as in PHH", 1.5, `${whole.seconds.toFixed(2)} s against ${phh.seconds.toFixed(2)} s`);
  report("The same", whole.seconds / half.seconds, "times as long as 5,000", 2.3);
}

const parts = { loading, taps, longTasks, decisions, solving, listing, library: () => measureLibrary(site, report), memory };
for (const [name, measure] of Object.entries(parts)) if (positionals.length === 0 || positionals.includes(name)) await measure();
await browser.close();
sites.forEach(({ stop }) => stop());
