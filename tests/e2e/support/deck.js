import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

export const fingerprintOf = (key) => createHash("sha256").update(Buffer.from(key, "hex")).digest("hex");

/** Rebuilds a deck from its key, by running the script that the docs give. */
export function deckOf(key) {
  const [, script] = readFileSync("docs/games.md", "utf8").match(/```js\n(.*?)```/s);
  return execFileSync(process.execPath, ["--input-type=module", "-", key], { input: script, encoding: "utf8" }).trim().split(" ");
}
