// Random use of everything on the page. Nothing may throw, lose a chip, or leave play unable to go on.
import { readFileSync } from "node:fs";
import { action, answer, openTable, sit, test } from "./support/friends.js";
import { STEPS, monkey } from "./support/monkey.js";
import { expect, expectNothingLost, main, seq, stopClock } from "./support/page.js";

// The test runner slows with every call that one test makes, so a long run is many tests. Every third is with friends.
const TESTS = 3 * Math.ceil(STEPS / 1500);
const GAMES = ["bourre", "war", "holdem"];
const PLACES = [...GAMES, "club", "bourre?daily=today", "holdem?daily=today", "bourre?venue=back-porch", "holdem?rules=sit-and-go", "bourre?rules=traditional&players=7"];
const HISTORIES = ["stars.txt", "pokernow.csv", "side-pot.phh"].map((name) => readFileSync(`tests/fixtures/${name}`, "utf8"));

/** Runs in the page: what a lost player would do to get on with the game. */
function getOn() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const wayOut =
    dialog?.querySelector(".sheet-head .icon-button, .dialog-buttons .primary") ?? document.querySelector("[aria-keyshortcuts=Escape], .own-table .primary");
  const moves = "main[data-turn=you] :is([data-move]:not([data-move=raise]), .war-deal button, .hand button:not([aria-pressed])):not([aria-disabled=true])";
  (wayOut ?? document.querySelector(moves))?.click();
}

/** Runs in the page. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

async function expectPlayToGoOn(page) {
  const where = async () => `${await main(page).getAttribute("data-game")} ${await seq(page)}`;
  const before = await where();
  for (let tries = 0; (await where()) === before; tries++) {
    expect(tries, "play cannot go on").toBeLessThan(30);
    await page.evaluate(getOn);
    await page.clock.runFor(500);
  }
}

async function takeStep(page, [name, act], step, faults) {
  await act(page);
  await main(page).waitFor();
  expect(faults, `step ${step}: ${name}`).toEqual([]);
  // A site's rake is in no stack and no pot.
  if ((await main(page).getAttribute("data-replay")) === null) await expectNothingLost(page);
}

function playAlone(number, speed) {
  test(`monkey ${number}, at ${speed} speed`, async ({ page, faults }) => {
    test.setTimeout(400_000);
    const visit = (place, language) => page.goto(`./#/${place}${place.includes("?") ? "&" : "?"}seed=${seed}&speed=${speed}&lang=${language}`);
    const { seed, pick, next } = monkey(number, [
      [16, "wait", () => page.clock.runFor(pick([30, 400, 1500]))],
      [4, "go on", expectPlayToGoOn],
      [2, "address", () => visit(pick(PLACES), pick(["en", "fr"]))],
      [1, "paste", () => page.evaluate(paste, pick(HISTORIES))],
    ]);
    await stopClock(page);
    // A key can open a file picker, which is then left unanswered.
    page.on("filechooser", () => {});
    await visit("bourre", "en");
    await main(page).waitFor();
    for (let step = 0; step < STEPS / TESTS; step++) await takeStep(page, next(), step, faults);
  });
}

function playWithFriends(number, game) {
  test(`monkey ${number}, at ${game} with friends`, async ({ person, faults }) => {
    test.setTimeout(400_000);
    const pages = [await person(), await person(), await person()];
    pages.forEach((page) => page.on("filechooser", () => {}));
    let link;
    let ledgers = 0;
    // The ledger has everyone who has played, so its nets add up to nothing whoever is seated.
    const checkLedger = (key, value) => {
      if (key !== "ledger" || !value[0]?.account) return value;
      ledgers++;
      if (value.reduce((sum, row) => sum + row.score, 0) !== 0) faults.push(`The ledger does not add up: ${JSON.stringify(value)}`);
    };
    const watch = (socket) => socket.on("framereceived", ({ payload }) => JSON.parse(payload, checkLedger));
    pages.forEach((page) => page.on("websocket", watch));
    const { pick, next } = monkey(number, [
      [25, "answer", (page) => answer(page, { mayBeCovered: true })],
      [8, "back to the table", (page) => page.goto(link)],
      [1, "drop the line", (page) => page.waitForLoadState("networkidle").then(() => page.line.drop())],
    ]);
    const frames = new Set();
    for (let step = 0; step < STEPS / TESTS; step++) {
      // Sooner or later the host ends the game or everyone leaves, so they start afresh now and then.
      if (step % 250 === 0) {
        for (const page of pages) await page.goto("about:blank");
        link = await openTable(pages[0], `game=${game}&speed=instant&lang=en`);
        await sit(pages[1], link, "Bea");
        await pages[2].goto(link);
        await action(pages[0], "start").click();
      }
      const page = pick(pages);
      await takeStep(page, next(), step, faults);
      if (page.url().includes("#/table/")) frames.add(await seq(page));
    }
    expect(frames.size, "the table hardly moved").toBeGreaterThan(2);
    if (game !== "war") expect(ledgers, "no ledger was seen").toBeGreaterThan(0);
  });
}

for (let number = 1; number <= TESTS; number++) {
  if (number % 3 === 0) playWithFriends(number, ["holdem", "bourre", "war"][(number / 3 - 1) % 3]);
  else playAlone(number, number % 3 === 1 ? "normal" : "instant");
}
