// A hand of each game, and one with a friend, animated, in the browsers that answer plain WebDriver and not Playwright.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Club } from "../e2e/support/friends.js";
import { filesIn, host } from "../e2e/support/site.js";

const PORT = 4461;
const SHOTS = "test-results/browsers";
const BROWSERS = {
  firefox: [["geckodriver", "--port", PORT], { "moz:firefoxOptions": { binary: process.env.FIREFOX } }],
  webkit: [["WebKitWebDriver", `--port=${PORT}`], {}],
};
const NEXT_MOVE = "main[data-turn=you] :is([data-move]:not([data-move=fold], [data-move=raise]), .hand button:not([aria-pressed]), .question .button:not(.primary)):not([aria-disabled=true])";
// Hold'em is first, so that its table is drawn before the fonts have come.
const GAMES = {
  holdem: { options: "players=9&seed=roux", midHand: "main[data-turn=you] .board [data-card]", over: "main[data-turn=you] .awards" },
  bourre: { options: "players=5&seed=gumbo", midHand: "main[data-turn=you] .trick li", over: "dialog.result[open]" },
  war: { options: "seed=gumbo", midHand: ".slot [data-card]", over: "main[data-turn=you] .lane.won" },
};

async function call(path, body, method = body ? "POST" : "GET") {
  const { value } = await (await fetch(`http://127.0.0.1:${PORT}${path}`, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

const runner = (session) => (script, ...args) => call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });

/** Waits for an element, and returns its address. */
async function elementIn(session, selector) {
  for (let tries = 0; tries < 150; tries++, await sleep(200)) {
    const found = await runner(session)((selector) => document.querySelector(selector), selector);
    if (found) return `${session}/element/${Object.values(found)[0]}`;
  }
  assert.fail(`${selector} never came`);
}

/** A newcomer presses Deal before the program has arrived. */
async function dealEarly(session, name) {
  let deliver;
  const slow = await host(filesIn("dist"), { wasmDue: new Promise((due) => (deliver = due)) });
  try {
    await call(`${session}/url`, { url: slow.url });
    await call(`${await elementIn(session, ".first-table [data-move=deal]")}/click`, {});
    writeFileSync(`${SHOTS}/${name}-first-table.png`, await call(`${session}/screenshot`), "base64");
    deliver();
    await elementIn(session, "main .hand [data-card]");
    console.log(`ok ${name} first table`);
  } finally {
    slow.stop();
  }
}

async function playHand(session, name, game, { options, midHand, over }) {
  const run = runner(session);
  const find = (selector) => run((selector) => [...document.querySelectorAll(selector)].pop() ?? null, selector);
  const isMoving = () => document.getAnimations().some(({ playState, effect }) => playState === "running" && !effect.target.matches(".toast"));
  const shoot = async (moment) => {
    // With no GPU, WebKit can take seconds to start an animation.
    for (let tries = 0; tries < 50 && (await run(isMoving)); tries++) await sleep(200);
    // It also calls one finished before it has drawn the last frame.
    await run(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    writeFileSync(`${SHOTS}/${name}-${game}-${moment}.png`, await call(`${session}/screenshot`), "base64");
  };
  await call(`${session}/url`, { url: `${site.url}/#/${game}?${options}&speed=fast` });
  await run(() => addEventListener("error", ({ message }) => (window.fault = message)));
  let seenMidHand = false;
  for (const start = Date.now(); !(seenMidHand && (await find(over))); await sleep(100)) {
    if (Date.now() - start > 60_000) await shoot("stuck").then(() => assert.fail(`${name}: the ${game} hand did not end`));
    // This is found first, since a turn that came between the two looks would be played unseen.
    const control = await find(NEXT_MOVE.replace("main", `main[data-game=${game}]`));
    if (!seenMidHand && (await find(midHand))) {
      seenMidHand = true;
      await sleep(400);
      await shoot("mid-hand");
      continue;
    }
    if (control && !(await find(over))) await call(`${session}/element/${Object.values(control)[0]}/click`, {});
  }
  await sleep(600);
  await shoot("result");
  const outcome = await run(() => {
    const sum = (hook) => [...document.querySelectorAll("[data-seat]")].reduce((sum, seat) => sum + Number(seat.dataset[hook]), 0);
    const { game, pot } = document.querySelector("main").dataset;
    const cards = [...document.querySelectorAll("[data-count]")].reduce((sum, count) => sum + Number(count.textContent), 0);
    const plainTerms = [...document.querySelectorAll(".term")].filter((term) => getComputedStyle(term).textDecorationLine === "none").length;
    const sticksOut = (name) => name.getBoundingClientRect().right > name.parentElement.getBoundingClientRect().right;
    const cutLines = [...document.querySelectorAll(".symbol > .unseen")].filter(sticksOut).length;
    const title = document.querySelector("h1");
    // War has no chips, so there it is the cards that must add up.
    return { fault: window.fault ?? "none", plainTerms, cutLines, isTitleCut: title.scrollWidth > title.clientWidth, lost: game === "war" ? 52 - cards : sum("bought") - sum("chips") - Number(pot) };
  });
  assert.deepEqual(outcome, { fault: "none", plainTerms: 0, cutLines: 0, isTitleCut: false, lost: 0 });
  console.log(`ok ${name} ${game}`);
}

/** The host plays in this browser and a friend in a second window. Its address has another name, and so other storage. */
async function playWithFriend(session, name) {
  const club = new Club();
  await club.start();
  const run = runner(session);
  const element = (selector) => elementIn(session, selector);
  const sitAs = async (person, action) => {
    await call(`${await element("input[name=name]")}/value`, { text: person });
    await call(`${await element(`[data-action=${action}]`)}/click`, {});
  };
  try {
    await call(`${session}/url`, { url: `http://127.0.0.1:${club.port}/#/friends?game=holdem&players=2&speed=fast` });
    await sitAs("Ann", "open-table");
    const invitation = await call(`${await element("[data-invite]")}/attribute/data-invite`);
    const windows = [await call(`${session}/window`), (await call(`${session}/window/new`, { type: "window" })).handle];
    await call(`${session}/window`, { handle: windows[1] });
    await call(`${session}/url`, { url: `${invitation.replace("127.0.0.1", "localhost")}?speed=fast` });
    await sitAs("Bea", "sit");
    await call(`${session}/window`, { handle: windows[0] });
    await sleep(1000);
    await call(`${await element("[data-action=start]")}/click`, {});
    const sawShowdown = new Set();
    for (let turn = 0; sawShowdown.size < 2; turn++, await sleep(100)) {
      assert.ok(turn < 600, `${name}: the hand with a friend did not end`);
      await call(`${session}/window`, { handle: windows[turn % 2] });
      await run(() => document.querySelector("main[data-turn=you] :is([data-move=check], [data-move=call])")?.click());
      if (await run(() => Boolean(document.querySelector(".awards")))) sawShowdown.add(turn % 2);
    }
    writeFileSync(`${SHOTS}/${name}-friends.png`, await call(`${session}/screenshot`), "base64");
    console.log(`ok ${name} with a friend`);
  } finally {
    await club.stop();
  }
}

/** A game site may keep the frame out of sight until its tab is chosen. */
async function loadInHiddenFrame(session, name) {
  await call(`${session}/url`, { url: `${site.url}/hidden.html` });
  const script = "return document.querySelector('iframe').contentDocument.querySelector('main, #failure:not([hidden])')?.tagName";
  let shown;
  for (let tries = 0; tries < 100 && !shown; tries++, await sleep(200)) shown = await call(`${session}/execute/sync`, { script, args: [] });
  assert.equal(shown, "MAIN");
  console.log(`ok ${name} hidden frame`);
}

const site = await host(filesIn("dist").set("/hidden.html", Buffer.from('<iframe src="index.html" hidden></iframe>')));
mkdirSync(SHOTS, { recursive: true });
for (const [name, [[command, ...flags], capabilities]] of Object.entries(BROWSERS)) {
  const driver = spawn(command, flags, { stdio: "ignore" });
  try {
    for (let tries = 0; tries < 50 && !(await call("/status").catch(() => null)); tries++) await sleep(200);
    const session = `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    try {
      await call(`${session}/window/rect`, { width: 1280, height: 860 });
      await dealEarly(session, name);
      for (const [game, plan] of Object.entries(GAMES)) await playHand(session, name, game, plan);
      await loadInHiddenFrame(session, name);
      await playWithFriend(session, name);
    } finally {
      await call(session, undefined, "DELETE");
    }
  } finally {
    driver.kill();
    await new Promise((exited) => driver.on("exit", exited));
  }
}
site.stop();
