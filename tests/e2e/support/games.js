// Playing as a person does: each press is a real one, and fails if its control is covered.
import { expect, main, move, yourTurn } from "./page.js";

/** Whichever move keeps the player in the hand. */
export const onward = (page) =>
  page
    .locator("main[data-turn=you]")
    .locator(":is([data-move=stay], [data-move=exchange], [data-move=check], [data-move=call], .hand button:not([aria-pressed])):not([aria-disabled=true])")
    .first();

/** Deals, and never folds until `result` shows. */
async function playHand(page, result) {
  await move(page, "deal").click();
  for (await yourTurn(page); !(await result.isVisible()); await yourTurn(page)) await onward(page).click();
}

/** Plays a hand of each game at instant speed, starting from Bourré. `page` may be a frame. */
export async function playEachGame(page) {
  await playHand(page, move(page, "again"));
  await page.getByRole("button", { name: "See the table" }).click();
  await page.getByRole("link", { name: "War" }).click();
  await expect(main(page)).toHaveAttribute("data-game", "war");
  await move(page, "deal").click();
  await yourTurn(page);
  await expect(page.locator(".result-box")).toContainText("round");
  await page.getByRole("link", { name: "Hold'em" }).click();
  await expect(main(page)).toHaveAttribute("data-game", "holdem");
  await playHand(page, page.locator(".awards li").first());
}
