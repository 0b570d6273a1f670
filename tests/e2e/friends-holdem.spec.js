// Hold'em with friends: the bank, a tournament, and what players can do out of turn.
import { expectFit } from "./support/fit.js";
import { action, fromTableSheet, isAsked, openTable, pauseClock, playUntil, showMore, sit, startWithTwo, test } from "./support/friends.js";
import { button, cardsIn, dialog, expect, expectAccessible, main, move, openSheet, yourTurn } from "./support/page.js";
import { download, rows } from "./support/records.js";

const talk = (page) => page.locator(".log").last();
const nets = (page) => page.locator("[data-ledger] [data-net]").evaluateAll((all) => all.map((row) => Number(row.dataset.net)));

/** The one of two who is asked first, and the other. */
async function inTurn(...pages) {
  await playUntil([], async () => (await isAsked(pages[0])) || isAsked(pages[1]));
  return (await isAsked(pages[0])) ? pages : pages.reverse();
}

test("the ledger follows a hand and the host's corrections, and is saved as CSV", async ({ person }) => {
  const { ann, bea } = await startWithTwo(person, "game=holdem&players=2&clock=none");
  await move((await inTurn(ann, bea))[0], "fold").click();
  await action(bea, "ledger").click();
  await expect.poll(() => nets(bea)).toEqual([5, -5]);
  await expect(dialog(bea).locator(".payments")).toHaveText(/^(Ann pays Bea|Bea pays Ann) 5$/);
  await expectAccessible(bea);
  expect(String((await download(bea, "Save as CSV")).buffer)).toMatch(/"Player",.*\n"(Ann|Bea)",1000,1005,0,5,/);
  await button(bea, "Close").click();

  await inTurn(ann, bea);
  await action(ann, "ledger").click();
  await ann.getByRole("radio", { name: "Bank" }).check();
  await expectAccessible(ann);
  await ann.getByLabel("Player", { exact: true }).selectOption("Bea");
  await ann.getByLabel("Chips", { exact: true }).fill("2,000");
  await button(ann, "Take off").click();
  await expect(dialog(ann).getByText("The amount must be from 1 to")).toBeVisible();
  await expect(ann.getByLabel("Chips", { exact: true })).toHaveValue("2,000");
  await ann.getByLabel("Chips", { exact: true }).fill("250");
  await expect(dialog(ann).locator(".problem:not(:empty)")).toHaveCount(0);
  await button(ann, "Add").dblclick();
  await ann.getByRole("textbox", { name: "Small blind" }).fill("50");
  await button(ann, "Change the blinds").click();
  await expect(dialog(ann).locator(".problem:not(:empty)")).toHaveText([/the small blind is zero or over the big blind/]);
  await ann.getByRole("textbox", { name: "Small blind" }).fill("10");
  await expect(dialog(ann).locator(".problem:not(:empty)")).toHaveCount(0);
  await ann.getByRole("textbox", { name: "Big blind" }).fill("20");
  await button(ann, "Change the blinds").click();
  await button(ann, "Close").click();
  await playUntil([ann, bea], () => talk(bea).getByText("blinds 10/20").isVisible());
  await expect(talk(bea)).toContainText(/Bea buys in for 250\.[^]*sets the blinds to 10\/20[^]*corrects Bea’s stack by \+250/);
  await expect(bea.locator('[data-seat="0"]')).toHaveAttribute("data-bought", "1250");
});

test("an all-in is run twice, and a rebuy within the range waits for the host", async ({ person }) => {
  const { ann, bea } = await startWithTwo(person, "game=holdem&players=2&clock=none", async (ann) => {
    await showMore(ann);
    await ann.getByLabel("Rebuys").selectOption("If the host approves");
    await ann.getByLabel("Smallest buy-in").fill("3000");
    await ann.getByLabel("Largest buy-in").fill("2000");
    await action(ann, "open-table").click();
    await expect(ann.getByText("The smallest buy-in cannot be over the largest")).toBeVisible();
    await ann.getByLabel("Smallest buy-in").fill("200");
    await ann.getByRole("switch", { name: "Allow running it twice" }).click();
  });
  const [first, second] = await inTurn(ann, bea);
  await action(ann, "ledger").click();
  await fromTableSheet(bea, "Top up");
  await bea.getByLabel("Chips, from 1 to 1,000").fill("300");
  await button(bea, "Buy").click();
  await expect(ann.getByRole("dialog").getByText("Bea asks for 300 chips.")).toBeVisible();
  await button(ann.getByRole("dialog"), "Close").click();
  await expect(ann.locator(".request")).toContainText("Bea asks for 300 chips.");
  await ann.locator(".request").evaluate((request) => request.getAnimations().forEach((entrance) => entrance.finish()));
  await expectFit(ann, ".request, .table-controls > *, .holdem-status, .plate", [[640, 360], [844, 390]]);
  await button(ann, "Refuse").click();
  await expect(talk(bea)).toContainText("The host does not allow Bea to buy chips.");

  await button(first, "All-in").click();
  await move(first, "raise").click();
  await yourTurn(second);
  await move(second, "call").click();
  for (const page of await inTurn(ann, bea)) {
    await yourTurn(page);
    await move(page, "run-twice").click();
  }
  await expect(bea.locator(".awards li")).toHaveText([/^First board: /, /^Second board: /], { timeout: 15_000 });
  expect(await cardsIn(bea.getByRole("group", { name: "Second board" }))).toHaveLength(5);
  await openSheet(bea, "History");
  await rows(bea).first().getByRole("button").first().click({ timeout: 15_000 });
  await expect(main(bea)).toHaveAttribute("data-replay");
  await bea.getByRole("slider").press("End");
  await expect(bea.getByRole("group", { name: "Second board" })).toBeVisible();
  await expectFit(bea, ".toast-strip, .bet", [[640, 360]]);
});

test("a notice of new blinds goes ahead of the others, and takes the place of the last one", async ({ person }) => {
  const [ann, bea] = [await person(), await person()];
  await bea.clock.install();
  await sit(bea, await openTable(ann, "game=holdem&players=2&clock=none&speed=instant"), "Bea");
  await action(ann, "start").click();
  await inTurn(ann, bea);
  await bea.locator(".toast-strip").waitFor();
  await pauseClock(bea);
  await action(ann, "ledger").click();
  await ann.getByRole("radio", { name: "Bank" }).check();
  await ann.getByLabel("Player", { exact: true }).selectOption("Bea");
  await ann.getByLabel("Chips", { exact: true }).fill("250");
  await button(ann, "Add").click();
  for (const big of ["20", "30"]) {
    await ann.getByRole("textbox", { name: "Big blind" }).fill(big);
    await button(ann, "Change the blinds").click();
    await expect(bea.locator(".toast.notice")).toContainText(`5/${big}`);
  }
  await bea.clock.runFor(6000);
  await expect(bea.locator(".toast.notice")).toContainText("+250");
});

test("a request that is put off comes back, and hides no other meanwhile", async ({ person }) => {
  const [ann, bea, cal] = [await person(), await person(), await person()];
  await ann.clock.install();
  const link = await openTable(ann, "game=holdem&players=3&clock=none&speed=instant", async () => {
    await showMore(ann);
    await ann.getByLabel("Rebuys").selectOption("If the host approves");
    await ann.getByLabel("Smallest buy-in").fill("200");
    await ann.getByLabel("Largest buy-in").fill("2000");
  });
  await sit(bea, link, "Bea");
  await sit(cal, link, "Cal");
  await action(ann, "start").click();
  const askAndBePutOff = async (guest, name) => {
    await expect(main(guest)).toHaveAttribute("data-game", "holdem");
    await fromTableSheet(guest, "Top up");
    await button(guest, "Buy").click();
    await expect(ann.locator(".request")).toContainText(`${name} asks`);
    // This ends the guard against a double tap on the last request.
    await ann.clock.runFor(1000);
    await button(ann, "Ask me again soon").click();
    await expect(ann.locator(".request")).toHaveCount(0);
  };
  await askAndBePutOff(bea, "Bea");
  // A sheet still shows it, and the same request made afresh is not hidden.
  await action(ann, "ledger").click();
  await button(ann, "Refuse").click();
  await button(ann, "Close").click();
  await expect(talk(bea)).toContainText("The host does not allow Bea to buy chips.");
  await askAndBePutOff(bea, "Bea");
  await askAndBePutOff(cal, "Cal");
  await ann.clock.fastForward(30_000);
  await expect(ann.locator(".request")).toContainText("Bea asks");
});

test("the terms of a cash game outlast a Sit & Go, and the reverse", async ({ person }) => {
  const ann = await person();
  await openTable(ann, "game=holdem", async () => {
    await showMore(ann);
    await ann.getByLabel("Smallest buy-in").fill("500");
    await ann.getByLabel("Largest buy-in").fill("2000");
    await ann.getByRole("switch", { name: "Allow running it twice" }).click();
  });
  const changeTo = async (format, fillIn) => {
    await button(ann, "Change the game").click();
    await dialog(ann).getByRole("combobox").first().selectOption(format);
    await fillIn?.();
    await button(ann, "Save").click();
  };
  const terms = ann.locator(".table-terms");
  await changeTo("sit-and-go", () => showMore(ann).then(() => ann.getByLabel("Prize shares").fill("70, 30")));
  await expect(terms).toContainText("The prizes are 70% and 30%");
  await expect(terms).not.toContainText("twice");
  await changeTo("cash");
  await expect(terms).toContainText(/Cash game\. The blinds[^]*from 500 to 2,000[^]*run twice/);
  await expect(terms).not.toContainText("prizes");
  await changeTo("sit-and-go");
  await expect(terms).toContainText("The prizes are 70% and 30%");
});

test("on a small screen a guest sees the buy-in and what is wrong with it, and the host sees a long name whole", async ({ person }) => {
  const [ann, bea] = [await person({ viewport: { width: 360, height: 640 } }), await person({ viewport: { width: 640, height: 360 } })];
  await bea.goto(await openTable(ann, "game=holdem", async () => {
    await showMore(ann);
    await ann.getByLabel("Smallest buy-in").fill("500");
    await ann.getByLabel("Largest buy-in").fill("2000");
  }));
  const [buyIn, problem] = [bea.getByLabel("Your buy-in"), bea.getByText("The amount must be from 500 to 2,000")];
  await bea.locator("input[name=name]").fill("Marie-Claire");
  expect((await buyIn.boundingBox()).y).toBeLessThan((await action(bea, "sit").boundingBox()).y - 40);
  await buyIn.fill("50");
  await action(bea, "sit").click();
  await expect(problem).toBeInViewport({ ratio: 1 });
  await buyIn.fill("500");
  await expect(problem).toHaveCount(0);
  await action(bea, "sit").click();
  const name = ann.locator(".people bdi", { hasText: "Marie-Claire" });
  expect(await name.evaluate((name) => name.scrollWidth - name.parentElement.clientWidth)).toBeLessThanOrEqual(0);
});

test("a pre-action is made when the turn comes unless the bet has changed, and a folded card can be shown", async ({ person }) => {
  const { ann, bea } = await startWithTwo(person, "game=holdem&players=2&clock=none");
  const [small, big] = await inTurn(ann, bea);
  const check = (page) => page.getByRole("switch", { name: "Check", exact: true });
  await check(big).click();
  await move(small, "call").click();
  await expect(talk(small)).toContainText("Flop");
  await yourTurn(big);
  await check(small).click();
  await move(big, "raise").click();
  await yourTurn(small);
  await expect(move(small, "call")).toHaveText("Call 15");
  const [card] = await cardsIn(small.getByLabel("Your hand"));
  await move(small, "fold").click();
  await small.locator(".expose").first().click();
  await expect.poll(() => cardsIn(big.locator('[data-seat="1"]'))).toEqual([card]);
});

test("a tournament's lobby states its terms, and its table shows the level, the time left and the next blinds", async ({ person }) => {
  const [ann, bea, cal] = [await person(), await person(), await person()];
  const link = await openTable(ann, "game=holdem&rules=sit-and-go&players=9&speed=instant", async () => {
    await ann.getByLabel("Computer players").selectOption("None");
    await showMore(ann);
    await ann.getByLabel("Late entry").selectOption("2");
    await ann.getByLabel("Prize shares").fill("60/30");
    await ann.getByText("Edit the schedule").click();
    await ann.getByLabel("Big blind, level 2", { exact: true }).fill("30");
    // Axe takes a row that has scrolled under the form's button for one that is too small.
    await action(ann, "open-table").evaluate((submit) => submit.closest("form").querySelector(".schedule ~ .aside").scrollIntoView());
    await expectAccessible(ann);
    await action(ann, "open-table").click();
    await expect(ann.getByText("The prize shares must be")).toBeVisible();
    await ann.getByLabel("Prize shares").fill("70% 30%");
  });
  await sit(bea, link, "Bea");
  for (const term of ["a level lasts 10 minutes", "Late entry is open through level 2", "The prizes are 70% and 30%"]) {
    await expect(bea.getByText(term)).toBeVisible();
  }
  await action(ann, "start").click();
  await expect(bea.getByRole("region", { name: "Tournament clock" })).toHaveText(/Level 1\s*5\/10\s*9:5\d\s*Next: 10\/30/);
  await sit(cal, link, "Cal");
  await playUntil([ann, bea], () => isAsked(cal));
  await expect(cal.locator(".seat")).toHaveCount(3);
  await expectFit(cal, ".title, .table-controls > *, .level-strip > *, .seat-name, .seat-chips, .pots, .board-places");
});
