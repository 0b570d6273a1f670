// Playing many moves from inside the page, since Playwright waits several frames for each click of its own.
import { main } from "./page.js";

/** A handle on helpers that live in the page. `press` clicks the last match, and waits until `isReached`. */
export function pageHelpers(page) {
  return main(page).evaluateHandle(() => {
    const find = (selector) => [...document.querySelectorAll(selector)].pop();
    const isAsked = () => find("main[data-turn=you]");
    const press = async (selector, isReached = isAsked) => {
      find(selector).click();
      do await new Promise((waited) => setTimeout(waited));
      while (!isReached());
    };
    return { find, isAsked, press, start: "button:is([data-move=deal], [data-move=rebuy], [data-move=again])" };
  });
}
