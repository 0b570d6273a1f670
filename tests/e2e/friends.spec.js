import { expect, button, cardsIn, dialog, expectAccessible, expectNothingLost, hooks, isYourTurn, main, move, openSheet, runUntil, seq, tap } from "./support/page.js";
import { rows, storedHands } from "./support/records.js";
import { englishSoFar, watchWords } from "./support/english.js";
import { expectFit } from "./support/fit.js";
import { action, answer, endTheGame, fromTableSheet, isAsked, openTable, pauseClock, playUntil, showMore, sit, test } from "./support/friends.js";

const APART = ".title, .table-controls > *, .seat-name, .seat-chips, .fan, .pot, .pots, .board-places, .lane h2, .slot, .prompt";

const tableOf = async (page) => {
  const { seq, cards, chips } = await hooks(page);
  return { seq, cards, chips };
};
const others = (pages, page) => pages.filter((other) => other !== page);

/** Plays on until the host is asked for a move, and outside War until that may be a fold. */
async function reachFullTurn(game, host, guests) {
  for (;;) {
    await playUntil(guests, () => isAsked(host));
    if (game === "war" || (await move(host, "fold").isVisible())) return;
    await answer(host);
  }
}

/** What shows once a hand of each game has been played. */
const RESULTS = { bourre: /takes? the .*pot|splits? the|carries/, holdem: /wins? the|split the/, war: /round 2/ };

for (const [game, result] of Object.entries(RESULTS)) {
  test(`two friends play ${game}, through a reload and a pause on the host's own turn`, { tag: "@journey" }, async ({ person }) => {
    const [ann, bea] = [await person(), await person({ viewport: { width: 390, height: 844 } })];
    await sit(bea, await openTable(ann, `game=${game}&players=2&speed=instant`), "Bea");
    await action(ann, "start").click();
    await reachFullTurn(game, ann, [bea]);
    if (game === "bourre") await expect(bea.locator(".your-move > h2")).toHaveText("At the table");
    const before = await seq(bea);
    await fromTableSheet(ann, "Pause");
    await expect(bea.getByText("The host has paused the game.").first()).toBeVisible();
    await ann.reload();
    await button(ann, "Resume").click();
    await expect(main(ann)).toHaveAttribute("data-turn", "you");
    await playUntil([ann, bea], async () => (await seq(bea)) > before && result.test(await main(bea).textContent()));
    await expectNothingLost(bea);
  });
}

for (const game of ["bourre", "holdem"]) {
  test(`at ${game}, Resume takes the place of the moves, and a double tap on it makes none`, async ({ person }) => {
    const ann = await person();
    await ann.clock.install();
    await openTable(ann, `game=${game}&players=2`);
    await action(ann, "start").click();
    await reachFullTurn(game, ann, []);
    const before = await seq(ann);
    await fromTableSheet(ann, "Pause");
    await button(ann, "Resume").waitFor();
    await expectFit(ann, APART);
    // With the clock stopped, the second tap comes within the guard however slow the machine is.
    await pauseClock(ann);
    await button(ann, "Resume").click();
    await tap(ann, ann.locator("[data-move]").first());
    await runUntil(ann, isYourTurn(ann));
    expect(await seq(ann)).toBe(before);
  });
}

for (const game of ["bourre", "holdem", "war"]) {
  test(`three people get through an evening of ${game}, whatever befalls it`, async ({ club, person }) => {
    const [ann, bea, cal] = [await person(), await person(), await person()];
    const all = [ann, bea, cal];
    const link = await openTable(ann, `game=${game}&players=${game === "war" ? 2 : 4}&speed=instant&clock=7`);
    await sit(bea, link, "Bea");
    // War has two seats, so the third watches.
    await (game === "war" ? cal.goto(link) : sit(cal, link, "Cal"));
    await action(ann, "start").click();
    await expect(main(cal)).toHaveAttribute("data-game", game);
    const untilBeaIsAsked = () => playUntil(others(all, bea), () => isAsked(bea));
    const beaMovesOn = async () => {
      const before = await seq(ann);
      await expect(main(bea)).toHaveAttribute("data-turn", "you");
      await answer(bea);
      await playUntil(others(all, bea), async () => (await seq(ann)) > before);
      await untilBeaIsAsked();
    };

    await test.step("a reload", async () => {
      await untilBeaIsAsked();
      await expect(bea).toHaveTitle(/^● Your turn/);
      const before = await tableOf(bea);
      await bea.reload();
      await expect.poll(() => tableOf(bea)).toEqual(before);
      await beaMovesOn();
    });
    await test.step("a dropped socket", async () => {
      await bea.line.dropUntilNoticed(bea);
      await beaMovesOn();
    });
    await test.step("a killed server", async () => {
      const before = await tableOf(bea);
      await club.kill();
      await expect(main(bea)).toHaveAttribute("data-turn", "wait");
      await club.start();
      for (const page of all) await expect(page.getByText("The connection is lost")).toHaveCount(0);
      expect(await tableOf(bea)).toEqual(before);
      await beaMovesOn();
    });
    await test.step("a timeout, behind an open dialog", async () => {
      await openSheet(bea, "Settings");
      await expect(bea.locator(".own-clock [role=timer]")).toHaveText(/^\d+$/);
      await playUntil([ann], () => ann.getByText("Bea runs out of time").first().isVisible());
      await button(bea, "Close").click();
    });
    await test.step("the host leaving", async () => {
      await expect(ann.getByRole("navigation", { name: "Games" })).toHaveCount(0);
      await fromTableSheet(ann, "Leave the table");
      await dialog(ann).last().getByRole("button", { name: "Leave the table" }).last().click();
      await expect(bea.getByText("Ann has left the table.").first()).toBeVisible();
      await expect(bea.getByText("You are now the host.")).toBeVisible({ timeout: 15_000 });
      await playUntil([cal], () => isAsked(bea));
      await endTheGame(bea, [bea, cal]);
      await expect(cal.getByRole("list", { name: "Standings" })).toContainText("Ann");
      if (game !== "war") {
        await button(cal, "History").click();
        await expect(rows(cal).first()).toContainText("With friends");
      }
      await expect(action(cal, "start")).toHaveCount(0);
      await action(bea, "start").click();
      await expect(main(cal)).toHaveAttribute("data-game", game);
      await expect(cal.getByRole("dialog", { name: "History" })).toHaveCount(0);
    });
  });
}

test("a latecomer sees no cards, takes a seat between hands, and keeps hands with no key", async ({ person }) => {
  const [ann, cal] = [await person(), await person({ viewport: { width: 390, height: 844 } })];
  const link = await openTable(ann, "game=holdem&players=2&speed=instant");
  await expectAccessible(ann);
  await action(ann, "start").click();
  await expect(main(ann)).toHaveAttribute("data-turn", "you");
  await expect(button(ann, "Hint")).toHaveCount(0);
  const before = await cardsIn(ann.getByLabel("Your hand"));
  await cal.goto(link);
  await button(cal, "Just watch").click();
  expect((await cardsIn(main(cal))).filter((card) => before.includes(card))).toEqual([]);
  await button(cal, "Take a seat").click();
  await cal.locator("input[name=name]").fill("<b>Cal</b>");
  await action(cal, "sit").click();
  await playUntil([ann], () => isAsked(cal));
  await expect(ann.locator('[data-seat="1"]')).toContainText("<b>Cal</b>");
  expect(await cardsIn(main(cal))).toHaveLength(2);
  await expectAccessible(cal);

  await playUntil([ann, cal], async () => (await storedHands(cal)).length > 0);
  expect((await storedHands(cal))[0]).not.toMatch(/secret|shuffle/);
  await openSheet(cal, "History");
  await dialog(cal).getByRole("button", { name: /With friends/ }).first().click();
  await expect(main(cal)).toHaveAttribute("data-replay");
  await expect(cal.getByRole("switch", { name: "All cards" }).or(button(cal, "Share"))).toHaveCount(0);
});

test("chat shows at the seat as text and can be muted, and the host can pause, remove and lock", async ({ person }) => {
  const [ann, bea] = [await person(), await person()];
  const link = await openTable(ann, "game=bourre&players=2", async () => {
    await showMore(ann);
    await ann.getByRole("switch", { name: "Allow hints" }).click();
  });
  await sit(bea, link, "Bea");
  await action(ann, "start").click();
  await expect(button(bea, "Hint")).toHaveAttribute("aria-disabled", "false");
  await button(bea, "Chat").click();
  await bea.getByLabel("Message").fill("<i>allons</i>");
  await bea.keyboard.press("Enter");
  await expect(ann.locator('[data-seat="1"] .bubble')).toHaveText("<i>allons</i>");
  await fromTableSheet(ann, "Mute Bea");
  await expectAccessible(ann);
  await button(bea, "Nice hand!").click();
  await expect(bea.locator('[data-seat="0"] .bubble')).toHaveText("Nice hand!");
  await button(ann, "Pause").click();
  await expect(bea.locator(".prompt")).toHaveText("The host has paused the game.");
  await expect(main(bea)).toHaveAttribute("data-turn", "wait");
  await expect(main(ann)).not.toContainText("Nice hand!");
  await button(ann, "Resume").click();
  await expect(main(bea)).toHaveAttribute("data-turn", "you");

  await fromTableSheet(ann, "Remove Bea");
  await button(ann, "Remove").click();
  await expect(bea.getByText("The host has removed you")).toBeVisible();
  await ann.getByRole("switch", { name: "Lock the table" }).click();
  await expect(ann.getByRole("switch", { name: "Lock the table" })).toBeChecked();
  await button(bea, "Try again").click();
  await expect(bea.getByText("The host has locked this table.")).toBeVisible();
});

test("a seat comes back over a line that has gone silent, and moves to another device", async ({ person }) => {
  const [ann, phone, finder] = [await person(), await person(), await person()];
  await openTable(ann, "game=war&speed=instant");
  await action(ann, "start").click();
  await expect(main(ann)).toHaveAttribute("data-turn", "you");
  const before = await seq(ann);
  ann.line.goSilent();
  await playUntil([ann], async () => (await seq(ann)) > before && isAsked(ann));

  await button(ann, "Table").click();
  await ann.getByText("Move to another device").click();
  const seatLink = `./${new URL(await ann.getByLabel("Link to your seat").inputValue()).hash}`;
  await phone.goto(seatLink);
  await expect(main(phone)).toHaveAttribute("data-turn", "you");
  expect(phone.url()).not.toContain("seat=");
  await expect(ann.getByText("Your seat has moved")).toBeVisible();
  // The link gives nobody else the seat, and opening it again does not cost the phone the seat.
  await finder.goto(seatLink);
  await expect(finder.getByText("has been used already")).toBeVisible();
  await expect(finder.getByText("You are watching")).toBeVisible();
  await phone.goto("about:blank");
  await phone.goto(seatLink);
  await expect(main(phone)).toHaveAttribute("data-turn", "you");

  const tab = await phone.context().newPage();
  await tab.goto(phone.url());
  await expect(phone.getByText("Your seat is now open in another tab")).toBeVisible();
  await button(phone, "Play here").click();
  await expect(main(phone)).toHaveAttribute("data-turn", "you");

  // A link also works in a tab that is already at the table, where only the end of the address changes.
  await button(phone, "Table").click();
  await phone.getByText("Move to another device").click();
  await finder.goto(`./${new URL(await phone.getByLabel("Link to your seat").inputValue()).hash}`);
  await expect(main(finder)).toHaveAttribute("data-turn", "you");
  expect(finder.url()).not.toContain("seat=");
});

test("a code can be typed, and a wrong one, a missing name and another version are each named", async ({ person }) => {
  const [ann, bea] = [await person(), await person()];
  const [, code] = /table\/(\w+)/.exec(await openTable(ann, "game=bourre"));
  await bea.goto("./#/club");
  await button(bea, "Open a table").click();
  await action(bea, "open-table").click();
  await expect(bea.getByText("Give a name")).toBeVisible();
  await expectAccessible(bea);
  await bea.getByLabel("Table code").fill("A0000-00000");
  await button(bea, "Join").click();
  await expect(bea.getByText("No table has this code")).toBeVisible();
  await bea.goBack();
  await bea.getByLabel("Table code").fill(` ${code.toLowerCase()}`);
  await button(bea, "Join").click();
  await expect(action(bea, "sit")).toBeVisible();

  await bea.routeWebSocket(/tables/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(text.replace(/"format":\d+/, '"format":99')));
  });
  await bea.reload();
  await expect(bea.getByText("different versions")).toBeVisible();
  await expect(button(bea, "Reload")).toBeVisible();
});

test("a site with no server offers no table for friends, and opens no socket", async ({ page }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.goto("./#/table/A1B0C2D3E4");
  await expect(page.getByText("need the club’s own server")).toBeVisible();
  await expect(page.getByRole("heading", { name: "The Circuit" })).toBeVisible();
  await page.goto("./#/bourre");
  await expect(main(page)).toHaveAttribute("data-game", "bourre");
  await expect(page.getByRole("button", { name: /friends/ })).toHaveCount(0);
  expect(sockets).toEqual([]);
});

for (const [game, players] of [["bourre", 5], ["holdem", 9], ["war", 2]]) {
  test(`a table of ${game} for friends fits every screen`, async ({ person }) => {
    const ann = await person();
    await openTable(ann, `game=${game}&players=${players}&speed=instant&clock=120`);
    await ann.setViewportSize({ width: 640, height: 360 });
    await expect(action(ann, "start")).toBeInViewport({ ratio: 1 });
    await action(ann, "start").click();
    await expect(main(ann)).toHaveAttribute("data-turn", "you");
    await expectFit(ann, APART);
  });
}

test("each player at one table reads their own language", async ({ person }) => {
  const [ann, bea] = [await person(), await person()];
  await watchWords(bea);
  await bea.goto("./#/friends?lang=fr");
  await button(bea, "Rejoindre").waitFor();
  await expectFit(bea, ".one-line > *");
  const link = await openTable(ann, "game=holdem&players=2&speed=instant");
  await sit(bea, `${link}&lang=fr`, "Bea");
  await action(ann, "start").click();
  await expect(ann.locator(".log").first()).toContainText("Bea posts a blind");
  await expect(bea.locator(".log").first()).toContainText("Ann pose une blinde");
  await expectFit(bea, APART);
  expect(await englishSoFar(bea)).toEqual([]);
});
