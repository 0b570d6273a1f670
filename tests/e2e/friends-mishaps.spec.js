// At a table for friends, nothing that a player typed, asked for or played is lost.
import { action, fromTableSheet, isAsked, openTable, playUntil, sit, test } from "./support/friends.js";
import { button, dialog, expect, fillStorage, main, move, openSheet, seq, stored, yourTurn } from "./support/page.js";
import { download, handsCounted, rows } from "./support/records.js";

async function twoFriends(person, game) {
  const [ann, bea] = [await person(), await person()];
  const link = await openTable(ann, `game=${game}&players=2&speed=instant`);
  await sit(bea, link, "Bea");
  return { ann, bea, link };
}

test("typing that began in the chat never becomes a move", async ({ person }) => {
  const { ann, bea } = await twoFriends(person, "bourre");
  await bea.getByLabel("Message").click();
  await bea.keyboard.type("so ");
  await action(ann, "start").click();
  await playUntil([ann], () => isAsked(bea));
  const before = await seq(bea);
  await bea.keyboard.type("fine, yes\n");
  await expect(bea.locator(".notice")).toContainText("Escape");

  await button(bea, "Chat").click();
  await expect(bea.getByLabel("Message")).toHaveValue("so ");
  await expect(bea.getByLabel("Message")).toBeFocused();
  await bea.getByLabel("Message").fill("hi");
  await button(bea, "Send").click();
  await bea.keyboard.type("fine\n");
  await expect(bea.getByRole("log", { name: "Chat" }).locator("li")).toHaveText(["Bea hi", "Bea fine"]);
  expect(await seq(bea)).toBe(before);
  await bea.keyboard.press("Escape");
  await bea.keyboard.press("s");
  await expect.poll(() => seq(bea)).toBeGreaterThan(before);
});

test("chat that is refused or cannot go stays in its field, and Leave waits for the table", async ({ club, person }) => {
  const { ann, bea } = await twoFriends(person, "holdem");
  await bea.getByLabel("Message").click();
  await bea.keyboard.type("1\n2\n3\n4\n5\nsix\n");
  await expect(bea.locator(".chat [role=alert]")).toContainText("Slow down");
  await expect(bea.getByLabel("Message")).toHaveValue("six");

  await club.kill();
  await expect(bea.getByText("The connection is lost")).toBeVisible();
  await bea.keyboard.press("Enter");
  await expect(bea.locator(".chat [role=alert]")).toContainText("not sent");
  await expect(bea.getByLabel("Message")).toHaveValue("six");
  await button(bea, "Leave the table").click();
  await expect(bea.getByText("as soon as the table answers")).toBeVisible();
  await club.start();
  await expect(main(bea)).toHaveAttribute("data-screen", "club");
  await expect(ann.getByText("Friends here: 1 of 2")).toBeVisible();
});

test("a hand that ends while a player is away reaches their history once, and exports", async ({ person }) => {
  const { ann, bea, link } = await twoFriends(person, "holdem");
  await action(ann, "start").click();
  await playUntil([bea], () => isAsked(ann));
  await bea.goto("about:blank");
  await ann.keyboard.press("5");
  if (await move(ann, "fold").count()) {
    await move(ann, "fold").click();
  } else {
    await move(ann, "raise").click();
    await fromTableSheet(ann, "Remove Bea");
    await button(ann, "Remove").click();
    await button(ann, "Close").click();
  }
  await expect.poll(() => stored(ann, "holdem:stats")).not.toBeNull();
  await fromTableSheet(ann, "Pause");
  for (let visit = 0; visit < 2; visit++) {
    await bea.goto("about:blank");
    await bea.goto(link);
    await expect(main(bea)).toHaveAttribute("data-game", "holdem");
  }
  expect(await handsCounted(bea, "holdem")).toBe(1);
  await bea.goto("./#/holdem");
  await openSheet(bea, "History");
  await expect(rows(bea)).toHaveCount(1);
  expect(String((await download(bea, "Export as .phhs")).buffer)).toMatch(/\?\?\?\?[^]*Ann/);
});

test("the host ends the game after the hand, or calls the hand off for all to see", async ({ person }) => {
  const { ann, bea } = await twoFriends(person, "holdem");
  await action(ann, "start").evaluate((start) => [start.click(), start.click()]);
  await fromTableSheet(ann, "End the game");
  await expect(ann.locator(".table-sheet .problem")).toBeEmpty();
  await dialog(ann).last().getByRole("button", { name: "End the game" }).last().click();
  await expect(bea.getByText("This is the last hand").first()).toBeVisible();
  await fromTableSheet(ann, "Call off this hand");
  await dialog(ann).last().getByRole("button", { name: "Call off this hand" }).last().click();
  await expect(bea.getByText("The host called off hand 1").first()).toBeVisible();
  await action(bea, "ledger").click();
  await expect(dialog(bea).locator(".aside").first()).toHaveText("The host called off hand 1, and its bets went back.");
});

test("with storage full, a reload keeps the seat", async ({ person }) => {
  const [ann, bea] = [await person(), await person()];
  const link = await openTable(ann, "game=war&speed=instant");
  await bea.goto(link);
  await fillStorage(bea);
  await sit(bea, link, "Bea");
  await action(ann, "start").click();
  await yourTurn(bea);
  expect(await stored(bea, "friends")).toBeNull();
  await bea.reload();
  await yourTurn(bea);
});

test("a host who starts too soon is told so only until a friend sits down", async ({ person }) => {
  const [ann, bea] = [await person(), await person()];
  const link = await openTable(ann, "game=holdem", () => ann.getByLabel("Computer players").selectOption("None"));
  await action(ann, "start").click();
  await expect(ann.getByText("It takes two to play")).toBeVisible();
  await sit(bea, link, "Bea");
  await expect(ann.getByText("It takes two to play")).toHaveCount(0);
});
