// Whether a state of the page fits every screen that it is made for.
import { expect, test } from "./page.js";

export const SIZES = [
  [1920, 1080], [1440, 900], [1024, 768], [768, 1024], [390, 844], [360, 640], [844, 390], [836, 470], [640, 360],
];

/** Phones under their toolbars, laptops, and desktops at 200% zoom. Most are too small, so the page is shrunk. */
export const AWKWARD_SIZES = [
  [320, 568], [375, 553], [430, 660], [750, 340], [800, 280], [512, 384], [720, 450], [683, 325], [960, 540], [700, 560], [900, 600], [1280, 600], [1366, 650],
];

/** Runs in the page. `apart` selects the things of which no two may overlap. */
function misfits(apart) {
  const faults = [];
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector("main");
  const name = (element) => `${element.className} "${element.textContent.slice(0, 24)}"`;
  const box = (element) => element.getBoundingClientRect();
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((it) => box(it).width > 1 && box(it).height > 1 && !it.closest(".unseen"));
  const scrolled = (element) => element.parentElement.closest(".log, .sheet-body, .night-body, .front-room");
  const within = (inner, outer) =>
    inner.left > outer.left - 1 && inner.top > outer.top - 1 && inner.right < outer.right + 1 && inner.bottom < outer.bottom + 1;

  const scale = Number(getComputedStyle(scope).scale) || 1;
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");

  // A word in a sentence has the size of its line.
  const controls = "button:not(.term), select, input, a[href]";
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const element of shown(`${apart}, ${controls}, .card, .dialog-box, [data-seat]`)) {
    if (scrolled(element)) continue;
    const holder = element.parentElement.closest(".felt, .panel, .dialog-box, dialog");
    if (!within(box(element), screen) || (holder && !within(box(element), box(holder)))) {
      faults.push(`${name(element)} is cut off`);
    }
  }
  for (const element of shown(".toast, .button, .prompt, .dialog-box, .result-box, .title > *, .games a, .holdem-status, .paste, input[type=text]")) {
    if (element.scrollWidth > element.clientWidth + 1 || (element.scrollHeight > element.clientHeight + 2 && !element.matches(".title > *"))) {
      faults.push(`${name(element)} overflows`);
    }
  }
  if (shown(".sheet-body, .history-tab, .night-body, .front-room").some((body) => body.scrollWidth > body.clientWidth + 1)) faults.push("a sheet scrolls sideways");

  for (const field of shown("select, textarea, input[type=text]")) {
    const isPhone = innerWidth < 560 || innerHeight <= 540;
    if (isPhone && parseFloat(getComputedStyle(field).fontSize) < 16) faults.push(`an iPhone would zoom in on ${name(field)}`);
  }
  for (const figure of shown(".status-bar dd")) {
    if (box(figure).right > box(figure.parentElement).right - 2) faults.push(`${name(figure)} runs into its neighbour`);
  }
  for (const control of shown(controls)) {
    const { x, y, width, height } = box(control);
    const least = control.matches("[data-move], .move, .card") ? 44 : 32;
    if (Math.min(width, height) < least * scale - 0.1) faults.push(`${name(control)} is under ${least} px`);
    if (!scrolled(control) && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      faults.push(`${name(control)} is covered`);
    }
  }
  for (const element of shown("*")) {
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasText && parseFloat(getComputedStyle(element).fontSize) < 11) faults.push(`${name(element)} is under 11 px`);
  }

  const things = shown(`${apart}, ${controls}, .toast`).filter((thing) => !scrolled(thing));
  // A seat's own button is invisible, and is meant to lie over all of that seat.
  const covered = (thing) => (thing.matches(".seat-button") ? thing.closest("[data-seat]") : thing);
  things.forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1 && !covered(one).contains(other) && !covered(other).contains(one)) {
        faults.push(`${name(one)} overlaps ${name(other)}`);
      }
    }
  });
  return faults;
}

/** Runs in the page. An observer is called in the next frame, after any resize event, even if the clock is stopped. */
async function untilLaidOut([width, height]) {
  do await new Promise((framed) => new ResizeObserver((_, observer) => framed(observer.disconnect())).observe(document.documentElement));
  while (innerWidth !== width || innerHeight !== height);
}

let pictures = 0;

export async function expectFit(page, apart, sizes = SIZES) {
  const before = page.viewportSize();
  await page.evaluate(() => document.fonts.ready);
  // A transparent page is laid out and hit-tested as ever, and is spared the painting at each size.
  const setOpacity = (opacity) => page.evaluate((opacity) => (document.documentElement.style.opacity = opacity), opacity);
  if (!process.env.SCREENSHOTS) await setOpacity("0");
  const faults = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await page.evaluate(untilLaidOut, [width, height]);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: test.info().outputPath(`${++pictures}-${width}x${height}.png`) });
    faults.push(...(await page.evaluate(misfits, apart)).map((fault) => `${width}×${height}: ${fault}`));
  }
  await page.setViewportSize(before);
  await setOpacity("");
  expect(faults).toEqual([]);
}
