// Makes release/listing/ by playing the single file. For your own name and colours, give it a file or an address.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

const SITE = new URL(process.argv[2] ?? "release/bayou-club.html", pathToFileURL("./"));
const FOLDER = "release/listing";
const COVERS = {
  "cover-itch": [630, 500],
  "cover-crazygames-landscape": [1920, 1080],
  "cover-crazygames-portrait": [800, 1200],
  "cover-crazygames-square": [800, 800],
  "link-preview": [1200, 630],
};
/** Each scene's address, and what is on show once it has been played far enough. */
const SCENES = {
  bourre: ["bourre?seed=listing&players=5", '[aria-label="Current trick"] [data-card] >> nth=1'],
  holdem: ["holdem?seed=listing&players=6", ".board [data-card] >> nth=3"],
  war: ["war?seed=listing", ".lane [data-card]"],
  club: ["club?", ".front-room"],
};
const ONWARD = [...["deal", "again", "stay", "exchange", "check", "call"].map((move) => `[data-move=${move}]`), '.hand [data-card]:not([aria-disabled="true"])'];

/**
 * @param {Page} page
 * @param {string[]} scene
 */
async function playTo(page, [address, sign]) {
  await page.goto(`${SITE}#/${address}&speed=instant&lang=en`);
  for (let looks = 0; !(await page.locator(sign).first().isVisible()); looks++) {
    if (looks > 300) throw new Error(`${address} never showed ${sign}.`);
    await page.evaluate((onward) => {
      const control = onward.map((it) => document.querySelector(`main[data-turn=you] ${it}`)).find(Boolean);
      if (control instanceof HTMLElement) control.click();
    }, ONWARD);
    await page.waitForTimeout(300);
  }
  // The front room's best art is further down.
  await page.evaluate(() => document.querySelector(".circuit")?.scrollIntoView());
  await page.mouse.move(0, 0);
  await page.waitForTimeout(3000);
}

/** Runs in the page. It lays the club's name, its regulars and a fan of its cards on its own felt. */
function arrangeCover() {
  /** @type {(name: string, children: (Node | string)[]) => HTMLElement} */
  const part = (name, children) => {
    const element = Object.assign(document.createElement("div"), { className: `cover-${name}` });
    element.append(...children);
    return element;
  };
  /** @type {(selector: string) => Node[]} */
  const copies = (selector) => [...document.querySelectorAll(selector)].slice(0, 5).map((it) => it.cloneNode(true));
  const name = document.documentElement.dataset.clubName ?? "Bayou Club";
  const cover = part("felt", [part("faces", copies(".portrait:not(.mascot)")), part("name", [name]), part("fan", copies(".hand .card"))]);
  cover.classList.add("classic");
  cover.style.setProperty("--letters", `${name.length}`);
  cover.style.setProperty("--longest-word", `${Math.max(...name.split(" ").map((word) => word.length))}`);
  document.body.append(cover);
  return name;
}

mkdirSync(FOLDER, { recursive: true });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-background-networking", "--font-render-hinting=none"] });
for (const [shape, width, height, deviceScaleFactor] of /** @type {const} */ ([["desktop", 1280, 720, 1.5], ["phone", 360, 640, 3]])) {
  for (const [name, scene] of Object.entries(SCENES)) {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
    await playTo(page, scene);
    await page.screenshot({ path: `${FOLDER}/screenshot-${shape}-${name}.jpg`, quality: 88 });
    await page.close();
  }
}

const page = await browser.newPage();
await page.addInitScript(() => localStorage.setItem("bayou-club:setting:deck:bourre", "classic"));
await playTo(page, ["bourre?seed=cover1&players=6&rules=traditional", ".hand [data-card]"]);
const name = await page.evaluate(arrangeCover);
await page.addStyleTag({ path: "listing/cover.css" });
for (const [cover, [width, height]] of Object.entries(COVERS)) {
  await page.setViewportSize({ width, height });
  await page.screenshot({ path: `${FOLDER}/${cover}-${width}x${height}.jpg`, quality: 85 });
}
await browser.close();

for (const length of ["short", "long"]) {
  writeFileSync(`${FOLDER}/description-${length}.txt`, readFileSync(`listing/${length}.txt`, "utf8").replaceAll("{name}", () => name));
}
