import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "release", "target", "test-results"] },
  js.configs.recommended,
  {
    files: ["assets/**/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, fitPage: "readonly", showFirstTable: "readonly", wasm_bindgen: "readonly" } },
  },
  {
    files: ["assets/solver/*.js"],
    languageOptions: { sourceType: "module", globals: { fetchPart: "readonly" } },
  },
  {
    files: ["assets/worker/*.js"],
    languageOptions: { globals: globals.serviceworker },
  },
  {
    files: ["*.js", "tests/**/*.js", "examples/**/*.js", "listing/*.js", "xtask/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
