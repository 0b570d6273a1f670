import { PACK, cardsIn, dialog, move, saveText, store, yourTurn } from "./page.js";

export const hand = (page) => page.getByLabel("Your hand");
export const trick = (page) => page.getByLabel("Current trick");
export const playable = (page) => hand(page).locator('[data-card]:not([aria-disabled="true"])');
export const held = (page, card) => hand(page).locator(`[data-card="${card}"]`);
export const log = (page) => page.locator(".sidebar .log li");
export const phase = (page) => page.locator(".phase");

/** Hearts are trump, and you take every trick. */
export const SWEEP = ["Ah Kh Qh Jh Th", "2c 3c 4c 5c 6c", "2d 3d 4d 5d 6d", "2s 3s 4s 5s 6s", "7c 8c 9c 7d 8d"];
export const SWEEP_OF_SEVEN = [...SWEEP, "7s 8s 9s Ts Js", "9d Td Jd Tc Jc"];
/** Hearts are trump, and Boudreaux takes every trick. */
export const HOPELESS = ["2c 3c 4d 5s 2h", "Ah Kh Qh Jh Th", "2d 3d 5d 6d 7d", "2s 3s 4s 6s 7s"];

/** Opens a table at which you have dealt `hands`, turned your last card, and `moves` have been made. */
export async function openStacked(page, hands, moves, { stacks, pot = 0, speed = "instant", house, rules = house ? "house" : "club" } = {}) {
  const order = [...hands.slice(1), hands[0]].map((cards) => cards.split(" "));
  const dealt = [0, 1, 2, 3, 4].flatMap((round) => order.map((cards) => cards[round]));
  const pack = [...dealt, ...PACK.filter((card) => !dealt.includes(card))];
  const purses = hands.map((_, seat) => [stacks?.[seat] ?? 100, (stacks?.[seat] ?? 100) + (seat ? 0 : pot)]);
  const inputs = ["0 deal", `shuffle ${pack.join(" ")}`, "step", ...moves];
  await store(page, "bourre", saveText("bourre", { rules, house, ante: 5, cap: 50, purses, dealer: 0, pot, hands: 0, excused: [] }, inputs));
  await page.goto(`./#/bourre?speed=${speed}`);
  await page.locator("main").waitFor();
}

/** Plays your first legal card until the result shows. `press` is how. */
export async function playOut(page, press = (control) => control.click()) {
  for (await yourTurn(page); (await cardsIn(hand(page))).length > 0; await yourTurn(page)) {
    await press(playable(page).first());
  }
  await dialog(page).waitFor();
}

export async function stayAndPlayOut(page) {
  await move(page, "stay").click();
  await move(page, "exchange").click();
  await playOut(page);
}
