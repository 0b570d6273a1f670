// Getting past many moves at once, by clicks from inside the page. Such a click reaches even a control that is
// covered, so a test presses whatever it is about with Playwright's own clicks.
import { main, yourTurn } from "./page.js";

/** A handle on helpers that live in the page. `press` clicks the last match, and waits until `isReached`. */
function pageHelpers(page) {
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

const ONWARD = ":is([data-move=stay], [data-move=exchange], [data-move=check], [data-move=call], .hand button):not([aria-disabled=true])";

/** Plays on, never folding, until this many hands have ended. It stops with the result on show. */
export async function fastForward(page, hands) {
  await yourTurn(page);
  const helpers = await pageHelpers(page);
  await helpers.evaluate(async ({ find, press, start }, [hands, onward]) => {
    for (let hand = 0; hand < hands; hand++) {
      while (find(start)) {
        const [move, before] = [find(start).dataset.move, find("main").dataset.seq];
        await press(start);
        // A hand can end with no move of yours, as when everyone folds to your big blind.
        if (move === "deal" && find("main").dataset.seq !== before) break;
      }
      while (!find(start)) await press(onward);
    }
  }, [hands, ONWARD]);
}

/** Takes every hint until the table's last hand is over. */
export async function fastForwardByHints(page) {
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
