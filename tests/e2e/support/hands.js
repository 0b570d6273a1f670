import { readFileSync } from "node:fs";

export const STARS = readFileSync("tests/fixtures/stars.txt", "utf8");
const SAMPLE = STARS.trim().split("\n\n\n");

/** The fixture's two hands over and over, each with a number of its own. One in every `spacing` is the long one. */
export function manyHands(count, spacing = 2) {
  return Array.from({ length: count }, (_, place) => `${SAMPLE[Math.min(place % spacing, 1)].replace(/#\d+/, `#${place + 1}`)}\n\n\n`).join("");
}
