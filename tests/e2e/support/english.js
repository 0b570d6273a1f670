// Finds English on a page that should be in French.
import { readFileSync, readdirSync } from "node:fs";

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** What a Fluent file has besides its sentences: comments, ids, the keys of variants, selectors and placeables. */
const SYNTAX = /^#.*|^\s*\.kind =.*|^\s*[-.]?[\w-]+ =|^\s*\*?\[[^\]]*\]|\{[^{}\n]*->|\{[^{}\n]*\}/gm;

/** Every word in the sentences of one language. */
function vocabulary(folder) {
  const files = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  return new Set(wordsIn(files.join("\n").replace(SYNTAX, " ")));
}

const french = vocabulary("locales/fr");
/** The club's own name, and what a browser's French dates and the names of the languages bring. */
const SHARED = ["bayou", "club", "english", "on", "big", "al"];
const ENGLISH = new Set([...vocabulary("locales/en"), "shuffling", "the"].filter((word) => !french.has(word) && !SHARED.includes(word)));

/** Notes, from the first paint on, all that is written on the page or said to a screen reader. */
export const watchWords = (page) =>
  page.addInitScript(() => {
    window.said = new Set();
    const note = () => {
      window.said.add(document.title);
      for (const element of document.querySelectorAll("body :not(script, style, noscript, #slow, #slow *, [translate=no], textarea)")) {
        for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) window.said.add(node.data);
        // Two labels are hooks, which stay in English. A screen reader is given another.
        const names = element.hasAttribute("aria-labelledby") ? [] : ["aria-label", "title", "placeholder", "data-paused"];
        for (const name of names) window.said.add(element.getAttribute(name) ?? "");
      }
    };
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  });

/** The texts so far that have an English word in them. */
export async function englishSoFar(page) {
  const said = await page.evaluate(() => [...window.said]);
  if (said.length < 20) throw new Error("The page has said next to nothing.");
  return said.filter((text) => wordsIn(text).some((word) => ENGLISH.has(word)));
}
