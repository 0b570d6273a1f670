import { PACK, main, move, saveText, store, yourTurn } from "./page.js";

export const seat = (page, number) => page.locator(`[data-seat="${number}"]`);
export const board = (page) => page.getByLabel("Board", { exact: true });
export const awards = (page) => page.locator(".awards li");
export const amount = (page) => page.getByLabel("Bet amount");
export const prompt = (page) => page.locator(".prompt");

export const HOLES = ["As Ah", "Ks Kh", "Qs Qh", "Js Jh", "Ts Th", "6s 6h", "5s 5h", "4s 4h", "Ad Kd"];
export const DRY = "2c 3d 7c 8d 9c";

/** Opens a table, blinds 5/10, at which `holes` have been dealt and then `moves` made. */
export async function openStacked(page, stacks, moves, options = {}) {
  const { holes = HOLES, board = DRY, button = 0, speed = "instant", rules = "cash", blinds = [5, 10] } = options;
  const order = stacks.map((_, place) => holes[(button + 1 + place) % stacks.length].split(" "));
  const dealt = [0, 1].flatMap((round) => order.map((cards) => cards[round]));
  const shared = board.split(" ");
  const rest = PACK.filter((card) => ![...dealt, ...shared].includes(card));
  const pack = [...dealt, rest.pop(), ...shared.slice(0, 3), rest.pop(), shared[3], rest.pop(), shared[4], ...rest];
  const checkpoint = {
    rules,
    opponents: "regular",
    stack: 1000,
    stakes: [...blinds, 0],
    purses: stacks.map((stack) => [stack, stack]),
    places: stacks.map(() => 0),
    button,
    big_blind: null,
    hands: [0, 0],
  };
  await store(page, "holdem", saveText("holdem", checkpoint, ["0 deal", `shuffle ${pack.join(" ")}`, ...moves]));
  await page.goto(`./#/holdem?speed=${speed}`);
  await main(page).waitFor();
}

/** Checks or calls to the end of the hand. */
export async function callDown(page, afterEach = async () => {}) {
  const answer = move(page, "check").or(move(page, "call"));
  for (await yourTurn(page); await answer.count(); await yourTurn(page)) {
    await answer.click();
    await afterEach();
  }
}
