import { expect, main, move, yourTurn } from "./page.js";
import { playHands } from "./records.js";

/** Plays a hand of each game, starting from Bourré. `page` may be a frame. */
export async function playEachGame(page) {
  await playHands(page, 1);
  await page.getByRole("button", { name: "See the table" }).click();
  await page.getByRole("link", { name: "War" }).click();
  await expect(main(page)).toHaveAttribute("data-game", "war");
  await move(page, "deal").click();
  await yourTurn(page);
  await expect(page.locator(".result-box")).toContainText("round");
  await page.getByRole("link", { name: "Hold'em" }).click();
  await expect(main(page)).toHaveAttribute("data-game", "holdem");
  await playHands(page, 1);
  await expect(page.locator(".awards li").first()).toBeVisible();
}
