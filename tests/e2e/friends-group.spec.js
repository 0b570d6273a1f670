// A table for friends outlasts its games, and a seat outlasts its browser.
import { action, endTheGame, fromTableSheet, isAsked, openTable, playUntil, showMore, sit, startWithTwo, test } from "./support/friends.js";
import { button, dialog, expect, expectAccessible, main, move, openSheet, seq, yourTurn } from "./support/page.js";
import { rows } from "./support/records.js";

test("one link goes on from Bourré to Hold'em to War, and the season keeps each game", async ({ person }) => {
  const { ann, bea } = await startWithTwo(person, "game=bourre&players=2", async (ann) => {
    await showMore(ann);
    await ann.getByLabel("Table name").fill("<b>Sundays</b>");
  });
  for (const [name, game] of [["Hold'em", "holdem"], ["War", "war"]]) {
    await endTheGame(ann, [ann, bea]);
    await button(ann, "Change the game").click();
    await ann.getByRole("radio", { name }).check();
    await expectAccessible(ann);
    await button(ann, "Save").click();
    await expect(bea.getByRole("heading", { level: 1 })).toHaveText("<b>Sundays</b>");
    await expect(bea.getByRole("list", { name: "Standings" })).toHaveCount(0);
    await action(ann, "start").click();
    await expect(main(bea)).toHaveAttribute("data-game", game);
  }
  await bea.reload();
  await action(bea, "ledger").click();
  await expect(dialog(bea).locator("summary")).toHaveText([/^Game 2 .* Hold'em/, /^Game 1 .* Bourré/]);
  await dialog(bea).locator("summary").last().click();
  await expect(dialog(bea).getByRole("list", { name: "Standings" })).toContainText("Ann");
  await expectAccessible(bea);
  await bea.goto("./#/club");
  await expect(button(bea, "War · <b>Sundays</b>")).toBeVisible();
});

test("the form is short, starts from the rules just played by, and remembers its last choices", async ({ person }) => {
  const ann = await person();
  await ann.goto("./#/bourre?rules=traditional&players=6");
  await ann.setViewportSize({ width: 768, height: 1024 });
  await button(ann, "Menu").click();
  await button(ann, "Play with friends").click();
  await expect(ann.getByRole("combobox")).toHaveCount(3);
  await expect(ann.getByLabel("Players", { exact: true })).toHaveValue("6");
  await expect(ann.getByRole("combobox").first()).toHaveValue("traditional");
  await expect(ann.locator(".more > summary")).toContainText("There is no turn clock.");

  await openTable(ann, "game=holdem&clock=45", () => ann.getByLabel("Players", { exact: true }).selectOption("8"));
  await ann.goto("./#/club");
  await button(ann, "Open a table").click();
  await expect(ann.getByLabel("Players", { exact: true })).toHaveValue("8");
  await expect(ann.locator(".more > summary")).toContainText("45 seconds");
  await ann.goto("./#/friends?game=holdem&clock=none");
  await expect(ann.locator(".more > summary")).toContainText("There is no turn clock.");
  await ann.goto("./#/friends?game=holdem&clock=1");
  await expect(ann.getByText("The link’s clock must be")).toBeVisible();

  // War's computer has no level, whichever one was chosen for another game.
  await ann.getByLabel("Computer players").selectOption("Expert");
  await ann.getByRole("radio", { name: "War" }).check();
  await expect(ann.getByLabel("Computer players").getByRole("option")).toHaveText(["Computer", "None"]);
  await expect(ann.getByLabel("Computer players").getByRole("option", { selected: true })).toHaveText("Computer");
});

test("a friend in another browser asks for their seat, and has it from the next hand", async ({ person }) => {
  const { ann, bea, link } = await startWithTwo(person, "game=holdem&players=2&clock=none");
  await playUntil([ann], () => isAsked(bea));
  await bea.goto("about:blank");
  const other = await person({ viewport: { width: 360, height: 640 } });
  await other.goto(link);
  await button(other, "I am Bea").click();
  await expect(ann.getByText("asks for Bea’s place")).toBeVisible();
  await expectAccessible(other);
  // The request is made again after the line drops, as it does when a phone changes apps.
  await other.line.dropUntilNoticed(other);
  await expect(other.getByText("The connection is lost")).toHaveCount(0);
  await button(ann, "Allow").click();
  await playUntil([ann], () => isAsked(other));
  await other.reload();
  await yourTurn(other);
  await expect(other.locator(".log").first()).toContainText("Ann allows another browser to take Bea’s place.");
  await expect(other.locator(".log").first()).not.toContainText(/You are dealt[^]*You are dealt/);
});

test("a replay keeps a player at the table, and their turn calls them back", async ({ person }) => {
  const { ann, bea } = await startWithTwo(person, "game=holdem&players=2&clock=none");
  await playUntil([ann, bea], () => ann.locator(".log").first().getByText("Hand 2:").isVisible());
  await playUntil([bea], () => isAsked(ann));
  await openSheet(bea, "History");
  await rows(bea).first().getByRole("button").first().click();
  await expect(main(bea)).toHaveAttribute("data-replay");
  const back = button(bea, "Your turn: back to the table");
  await expect(back).toHaveCount(0);
  await expect(ann.locator('[data-seat="1"] .absence')).toBeHidden();
  await playUntil([ann], () => back.isVisible());
  await expect(bea).toHaveTitle(/^● Your turn/);
  await back.click();
  await yourTurn(bea);
  await expect(dialog(bea)).toHaveCount(0);
  await expect(bea.locator(".log").first()).toContainText(/Hand 2:[^]*Hand 1:/);
});

test("the log and the chat survive a reload, and a desktop can keep the chat beside the felt", async ({ person }) => {
  const { ann, bea } = await startWithTwo(person, "game=bourre&players=3");
  await button(bea, "Chat").click();
  await bea.getByRole("switch", { name: "Keep the chat beside the table" }).click();
  await expect(dialog(bea)).toHaveCount(0);
  await button(bea, "Chat").click();
  await bea.keyboard.type("so far\n");
  await fromTableSheet(ann, "Sit out");
  await bea.reload();
  await expect(bea.getByRole("log", { name: "Chat" }).locator("li")).toHaveText(["Bea so far"]);
  await expect(bea.locator(".log").first()).toContainText(/Ann sits out\.[^]*Bea sits down\./);
  await playUntil([], () => isAsked(bea));
  const before = await seq(bea);
  await playUntil([bea], async () => (await seq(bea)) > before);
  await expect(bea.getByLabel("Message")).toBeVisible();
});

test("with no clock the host moves for someone who has gone, and War shows who has flipped", async ({ person }) => {
  const { ann, bea } = await startWithTwo(person, "game=war");
  await yourTurn(ann);
  await move(ann, "deal").click();
  await expect(ann.getByText("You have flipped. Waiting for Bea…")).toBeVisible();
  await expect(bea.locator('[data-seat="1"] .absence')).toHaveText("flipped");
  await expect(ann.getByRole("timer")).toHaveCount(0);
  await bea.goto("about:blank");
  await button(ann, "Move for Bea").click();
  await playUntil([ann], () => ann.getByText(/round 3/).first().isVisible());
});

test("the screen is kept awake while a game is on, and no longer", async ({ person }) => {
  const ann = await person();
  await ann.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const locks = () => ann.evaluate(() => window.locks);
  await openTable(ann, "game=war&speed=instant");
  expect(await locks()).toBe(0);
  await action(ann, "start").click();
  await expect.poll(locks).toBe(1);
  await endTheGame(ann, [ann]);
  await expect.poll(locks).toBe(0);
});

test("a phone has the lobby's chat in sight, and one menu at the table", async ({ person }) => {
  const [ann, bea] = [await person({ viewport: { width: 360, height: 640 } }), await person({ viewport: { width: 640, height: 360 } })];
  await sit(bea, await openTable(ann, "game=bourre&players=3&speed=instant"), "Bea");
  await expect(ann.getByLabel("Message")).toBeInViewport({ ratio: 1 });
  await expect(action(ann, "start")).toBeInViewport({ ratio: 1 });
  await expect(bea.getByRole("log", { name: "Chat" })).toBeInViewport();
  await action(ann, "start").click();
  await expect(action(ann, "ledger")).toBeVisible();
  await expect(button(ann, "Table")).toHaveCount(0);
  await fromTableSheet(ann, "Add a seat");
  await button(ann, "Close").click();
  await playUntil([ann, bea], () => bea.getByRole("region", { name: /hand/i }).filter({ has: button(bea, "See the table") }).isVisible());
  await expect(bea.locator(".result-rows li")).toHaveCount(3);
  await expect(bea.locator(".seat")).toHaveCount(4, { timeout: 15_000 });
});
