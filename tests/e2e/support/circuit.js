// Playing the tables that end: daily tables and nights on the Circuit.
import { button, dialog, expect, store, yourTurn } from "./page.js";

export const VENUES = ["back-porch", "fishing-camp", "dance-hall", "cane-river", "courtyard", "riverboat"];
export const postcard = (page, venue) => page.locator(`.postcard[data-venue="${venue}"]`);

/** Stores a night of one hand that earned these stars. */
export function storeNight(page, game, venue, stars) {
  const scorecard = { hands: [{ mark: "won", net: 5, par: 0 }], took_hints: false };
  return store(page, `${game}:venue-result:${venue}`, JSON.stringify({ format: 1, winnings: [5, -5], scorecard, stars }));
}

export async function openVenuesUpTo(page, venue) {
  for (const earlier of VENUES.slice(0, VENUES.indexOf(venue))) await storeNight(page, "bourre", earlier, ["par", "goal"]);
}

/** Takes every hint until the table's last hand is over. Like `playHands`, it presses from inside the page. */
export async function followCoach(page) {
  await yourTurn(page);
  await page.evaluate(async () => {
    const find = (selector) => [...document.querySelectorAll(selector)].pop();
    const isOver = () => find("dialog.night") || [...document.querySelectorAll("button")].some((button) => button.textContent === "Finish");
    const until = async (reached) => {
      do await new Promise((waited) => setTimeout(waited));
      while (!reached());
    };
    while (!isOver()) {
      const start = document.querySelector("button:is([data-move=deal], [data-move=rebuy], [data-move=again], [data-move=show])");
      if (!start) {
        find("[aria-keyshortcuts=H]").click();
        await until(() => find(".advised"));
      }
      (start ?? find(".advised")).click();
      await until(() => find("main[data-turn=you]") || isOver());
    }
  });
}

/** Goes on from the last hand to the night's result, and waits for par. */
export async function finishNight(page) {
  const result = page.locator("dialog.night");
  await button(page, "Finish").or(result).first().waitFor();
  if (!(await result.count())) await button(page, "Finish").click();
  await expect(dialog(page).locator(".par h3")).toBeVisible({ timeout: 60_000 });
}
