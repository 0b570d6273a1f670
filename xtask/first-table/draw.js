// Runs the program in a simulated browser with empty storage, and prints the table that it draws.
// Usage: draw.js GLUE WASM, where the glue is a classic script.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { JSDOM } from "jsdom";

const [glue, wasm] = process.argv.slice(2);
const { window } = new JSDOM("<!doctype html>", { url: "http://localhost/", runScripts: "outside-only" });

// The program expects `loadStyle` from `boot.js`, and jsdom has no text encoding.
Object.assign(window, { TextDecoder, TextEncoder, loadStyle: () => Promise.resolve(), program: readFileSync(wasm) });
await window.eval(`${readFileSync(glue, "utf8")}; wasm_bindgen({ module_or_path: program })`);
// The table is drawn in microtasks.
await setTimeout();

const main = window.document.querySelector("main[data-turn=you]");
if (!main) throw new Error("The program drew no table.");
// Markup has no place for a property.
for (const select of main.querySelectorAll("select")) select.selectedOptions[0].defaultSelected = true;
// A strict content security policy forbids `style` attributes, so `first-table.js` applies these.
for (const element of main.querySelectorAll("[style]")) {
  element.setAttribute("data-style", element.getAttribute("style") ?? "");
  element.removeAttribute("style");
}
// The `main` element is left out, since its hooks mean that the program runs.
process.stdout.write(main.innerHTML.replaceAll("<!---->", ""));
window.close();
