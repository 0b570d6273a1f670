// Playing the tables that end: daily tables and nights on the Circuit.
import { button, dialog, expect, store } from "./page.js";

export const VENUES = ["back-porch", "fishing-camp", "dance-hall", "cane-river", "courtyard", "riverboat"];
export const postcard = (page, venue) => page.locator(`.postcard[data-venue="${venue}"]`);

/** Stores, in format 1, a night of one hand that earned these stars. */
export function storeNight(page, game, venue, stars) {
  const scorecard = { hands: [{ mark: "won", net: 5, par: 0 }], took_hints: false };
  return store(page, `${game}:venue-result:${venue}`, JSON.stringify({ format: 1, winnings: [5, -5], scorecard, stars }));
}

export async function openVenuesUpTo(page, venue) {
  for (const earlier of VENUES.slice(0, VENUES.indexOf(venue))) await storeNight(page, "bourre", earlier, ["par", "goal"]);
}

/** Goes on from the last hand to the night's result, and waits for its score. */
export async function finishNight(page) {
  const result = page.locator("dialog.night");
  await button(page, "Finish").or(result).first().waitFor();
  if (!(await result.count())) await button(page, "Finish").click();
  await expect(dialog(page).locator(".accuracy h3")).toBeVisible({ timeout: 60_000 });
}
