// Playing the tables that end: daily tables and nights on the Circuit.
import { pageHelpers } from "./in-page.js";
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

/** Takes every hint until the table's last hand is over. */
export async function followCoach(page) {
  await yourTurn(page);
  const helpers = await pageHelpers(page);
  await helpers.evaluate(async ({ find, isAsked, press, start }) => {
    const isOver = () => find("dialog.night") || [...document.querySelectorAll("button")].some((button) => button.textContent === "Finish");
    while (!isOver()) {
      if (!find(start)) await press("[aria-keyshortcuts=H]", () => find(".advised"));
      await press(find(start) ? start : ".advised", () => isAsked() || isOver());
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
