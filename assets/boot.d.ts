/** In the single file, the script that wasm-bindgen generates defines this. */
declare function wasm_bindgen(options: { module_or_path: Uint8Array }): Promise<unknown>;

/** `boot.js` defines this. */
declare function fetchPart(address: string | URL): Promise<Response>;

/** `fit.js` and `first-table.js` define these. */
declare function fitPage(): void;
declare function showFirstTable(drawn: (selector: string) => Promise<Element>): void;
