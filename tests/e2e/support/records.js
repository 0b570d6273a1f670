import { readFile } from "node:fs/promises";
import { button, dialog, expect, openSheet, stored } from "./page.js";

export const rows = (page) => page.locator(".hand-list li");
export const caption = (page) => page.locator(".transport .prompt");
export const everything = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !/:tab$|last-game|:library$/.test(key))));

export const handsCounted = async (page, game) => JSON.parse(await stored(page, `${game}:stats`)).counts[0];

export async function openHistory(page, tab = "Hands") {
  await openSheet(page, "History");
  await page.getByRole("radio", { name: tab }).check();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: await readFile(await file.path()) };
}

export async function putResultAside(page) {
  await button(page, "See the table").click();
  await expect(dialog(page)).toHaveCount(0);
}

/** The texts of the hands that the library has stored for good. */
export function storedHands(page, name = "bayou-club:library") {
  return page.evaluate(async (name) => {
    if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open(name));
    const hands = await result(database.transaction("entries").objectStore("entries").getAll(IDBKeyRange.bound("hand:", "hand;")));
    database.close();
    return hands.map((bytes) => new TextDecoder().decode(bytes));
  }, name);
}

export const kept = (page) => page.locator("[data-hands]");
export const importStatus = (page) => page.locator(".import-news [role=status]");
export const reviewed = (page) => expect(page.locator(".review-progress")).toContainText("every hand", { timeout: 60_000 });
export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
