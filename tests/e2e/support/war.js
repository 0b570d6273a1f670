import { PACK, saveText, store, yourTurn } from "./page.js";

/** Opens a game with these cards on top of your deck and of the computer's. */
export async function openStacked(page, tops, { held = 26, speed = "instant", rules = "classic", history = [] } = {}) {
  const [yours, theirs] = tops.map((top) => top.split(" "));
  const rest = PACK.filter((card) => ![...yours, ...theirs].includes(card));
  yours.push(...rest.splice(0, held - yours.length));
  const decks = [yours.join(" "), [...theirs, ...rest].join(" ")];
  await store(page, "war", saveText("war", { rules, number: 1, decks, history }, []));
  await page.goto(`./#/war?speed=${speed}`);
  await yourTurn(page);
}
