// The library's figures in docs/performance.md. It has a profile on disk, since a private one keeps IndexedDB in memory.
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { manyHands } from "../e2e/support/hands.js";

const HANDS = 100_000;
/** The coach takes far longer over a hand that reaches the river, so only one in this many does. */
const SPACING = 200;
/** Chat brings the hands to the size of those at a full table, and the file to over 100 MB. */
const CHAT = `Crane said, "${"laissez les bons temps rouler ".repeat(4)}"\n`.repeat(4);
const LONG_WAIT = { timeout: 1_200_000 };
const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

function watchPage() {
  const instantiate = WebAssembly.instantiateStreaming;
  // The parts share the memory of the main module, which is the first.
  WebAssembly.instantiateStreaming = (...all) => instantiate(...all).then((module) => ((window.program ??= module), module));
  window.longest = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((task) => (window.longest = Math.max(window.longest, task.duration)))).observe({ type: "longtask" });
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  /** The time of the first paint after `selector` matches something with this text in it. */
  window.shown = (selector, text = "") =>
    new Promise((done) => {
      const look = () => document.querySelector(selector)?.textContent.includes(text) && (observer.disconnect(), done(painted()));
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      look();
    });
  window.playable = window.shown("main[data-turn=you]");
}

/** Milliseconds from a click, or the choice of an option, until its result is painted. */
function time(control, [selector, text], option) {
  return control.evaluate(async (control, [selector, text, option]) => {
    const start = performance.now();
    if (option) {
      control.value = [...control.options].find(({ label }) => label === option).value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else control.click();
    return (await window.shown(selector, text)) - start;
  }, [selector, text, option]);
}

async function megabytes(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate(() => window.program.instance.exports.memory.buffer.byteLength);
  return (wasm + (await devtools.send("Runtime.getHeapUsage")).usedSize) / 1e6;
}

async function timeImport(page, file) {
  await page.getByRole("button", { name: "History" }).click();
  await page.getByLabel("Open hand files").waitFor();
  await page.evaluate(() => (window.longest = 0));
  const start = Date.now();
  await page.getByLabel("Open hand files").setInputFiles(file);
  await page.locator(".import-news", { hasText: " 0 unreadable" }).waitFor(LONG_WAIT);
  return { seconds: (Date.now() - start) / 1000, longest: await page.evaluate(() => window.longest) };
}

export async function measureLibrary({ url }, report) {
  const folder = mkdtempSync(join(tmpdir(), "bayou-club-"));
  const context = await chromium.launchPersistentContext(join(folder, "profile"), { executablePath: process.env.CHROMIUM, viewport: { width: 1440, height: 900 } });
  await context.addInitScript(watchPage);
  const page = await context.newPage();
  const open = async (store) => {
    await page.goto("about:blank");
    await page.goto(`${url}/#/holdem?store=${store}`);
    return page.evaluate(() => window.playable);
  };
  const write = (hands) => {
    const file = join(folder, `${hands}.txt`);
    writeFileSync(file, manyHands(hands, SPACING).replaceAll("*** HOLE CARDS ***\n", `$&${CHAT}`));
    return file;
  };

  await open("quarter");
  const quarter = await timeImport(page, write(HANDS / 4));
  await open("full");
  const file = write(HANDS);
  const whole = await timeImport(page, file);
  const size = `${Math.round(statSync(file).size / 1e6)} MB in ${whole.seconds.toFixed(0)} s`;
  report("Importing 100,000 hands", whole.seconds / quarter.seconds, "times as long as 25,000", 4.6, size);
  report("The longest freeze meanwhile", whole.longest, "ms", 200);
  const started = Date.now();
  await page.locator(".review-progress.done").waitFor({ state: "attached", ...LONG_WAIT });
  console.log(`     The coach's review of them: ${Math.round((Date.now() - started) / 1000)} s`);
  report("Wasm memory and JS heap after both", await megabytes(page), "MB", 150);

  const runs = [];
  for (let run = 0; run < 7; run++) {
    const [none, full] = [await open("none"), await open("full")];
    const radio = (name) => page.getByRole("radio", { name, exact: true });
    const history = await time(page.getByRole("button", { name: "History" }), [".hand-row"]);
    const mistakes = await time(radio("Mistakes"), [".hand-row .mistakes"]);
    await radio("All").check();
    await page.getByRole("button", { name: "Filter" }).click();
    const position = await time(page.getByLabel("Position"), ["[data-hands]", "99,500 of"], "Big blind");
    const summary = await time(radio("Report"), [".totals", "99,500 hands"]);
    runs.push({ none, full, history, filter: Math.max(mistakes, position), summary });
  }
  const typical = (name) => median(runs.map((run) => run[name]));
  report("The first table, with 100,000 hands", typical("full") / typical("none"), "times as long as with none", 1.1, `${typical("full").toFixed(0)} ms`);
  report("History, opened as soon as the table is there", typical("history"), "ms", 500);
  report("A filter", typical("filter"), "ms", 1000);
  report("The report", typical("summary"), "ms", 1000);
  report("Wasm memory and JS heap", await megabytes(page), "MB", 150);
  await context.close();
  rmSync(folder, { recursive: true });
}
