import { readFile } from "node:fs/promises";
import { button, dialog, expect, openSheet, stored } from "./page.js";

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

export async function putResultAside(page) {
  await button(page, "See the table").click();
  await expect(dialog(page)).toHaveCount(0);
}
