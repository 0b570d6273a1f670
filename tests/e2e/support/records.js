import { readFile } from "node:fs/promises";
import { pageHelpers } from "./in-page.js";
import { button, dialog, expect, openSheet, stored, yourTurn } from "./page.js";

export const rows = (page) => page.locator(".hand-list li");
export const caption = (page) => page.locator(".transport .prompt");
export const everything = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !/:tab$|last-game/.test(key))));

export const handsCounted = async (page, game) => JSON.parse(await stored(page, `${game}:stats`)).counts[0];

export async function openHistory(page, tab = "Hands") {
  await openSheet(page, "History");
  await page.getByRole("radio", { name: tab }).check();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: await readFile(await file.path()) };
}

const ONWARD = ":is([data-move=stay], [data-move=exchange], [data-move=check], [data-move=call], .hand button):not([aria-disabled=true])";

/** Plays on, never folding, until this many hands have ended. It stops with the result on show. */
export async function playHands(page, hands) {
  await yourTurn(page);
  const helpers = await pageHelpers(page);
  await helpers.evaluate(async ({ find, press, start }, [hands, onward]) => {
    for (let hand = 0; hand < hands; hand++) {
      while (find(start)) await press(start);
      while (!find(start)) await press(onward);
    }
  }, [hands, ONWARD]);
}

export async function putResultAside(page) {
  await button(page, "See the table").click();
  await expect(dialog(page)).toHaveCount(0);
}
