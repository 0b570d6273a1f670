// A browser's translator swaps each text node for elements of its own, and does so again whenever text changes.
import { onward } from "./support/games.js";
import { expect, main, move, test, yourTurn } from "./support/page.js";

/** Runs in the page. Translators either replace a node in one step, or add theirs and then remove it. */
function translate(inOneStep) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  const untranslated = texts.filter((text) => text.data.trim() && !text.parentElement.closest("font, script, svg, textarea, [translate=no]"));
  for (const text of untranslated) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.textContent = text.data;
    outer.append(inner);
    if (inOneStep) {
      text.replaceWith(outer);
    } else {
      text.before(outer);
      text.remove();
    }
  }
  return untranslated.length;
}

for (const game of ["bourre", "war", "holdem"]) {
  test(`${game}: a translated page says all that its untranslated twin does`, async ({ page, browser, baseURL }) => {
    const twin = await (await browser.newContext({ baseURL, serviceWorkers: "block" })).newPage();
    // Toasts and speech come and go by the clock.
    const words = (page) => main(page).evaluate((main) => {
      const copy = main.cloneNode(true);
      copy.querySelectorAll(".toast-strip, .bubble, [aria-live]").forEach((passing) => passing.remove());
      return copy.textContent;
    });
    for (const each of [page, twin]) await each.goto(`./#/${game}?seed=gumbo&speed=instant`);
    let swapped = 0;
    for (let step = 0; step < 14; step++) {
      await yourTurn(page);
      swapped += await page.evaluate(translate, step % 2 === 0);
      for (const each of [page, twin]) {
        await move(each, "again").or(move(each, "deal")).or(move(each, "rebuy")).or(onward(each)).last().click();
        await yourTurn(each);
      }
      expect(await words(page)).toBe(await words(twin));
    }
    expect(swapped).toBeGreaterThan(50);
    await twin.context().close();
  });
}
