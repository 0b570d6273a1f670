// Rebuilds a deck from its key, by docs/fairness.md alone.
import { createCipheriv, createHash } from "node:crypto";

export const fingerprintOf = (key) => createHash("sha256").update(Buffer.from(key, "hex")).digest("hex");

export function deckOf(key) {
  const chacha = createCipheriv("chacha20", Buffer.from(key, "hex"), Buffer.alloc(16));
  const word = () => chacha.update(Buffer.alloc(4)).readUInt32LE();
  const deck = [..."cdhs"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
  for (let size = 52; size > 1; size--) {
    let drawn = word();
    while (drawn >= 2 ** 32 - (2 ** 32 % size)) drawn = word();
    [deck[size - 1], deck[drawn % size]] = [deck[drawn % size], deck[size - 1]];
  }
  return deck;
}
