// A static host of a test's own, for trying the packages on hosts that differ.
import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The folder of the build under test. `scripts/test` sets it. */
export const SITE = process.env.BAYOU_CLUB_SITE ?? "dist";

const TYPES = {
  html: "text/html", js: "text/javascript", css: "text/css", wasm: "application/wasm", svg: "image/svg+xml",
  png: "image/png", webp: "image/webp", woff2: "font/woff2", webmanifest: "application/manifest+json",
};

/** A folder's files, by the path that each is served at. */
export const filesIn = (folder, path = "/") =>
  new Map(
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? [...filesIn(`${folder}/${entry.name}`, `${path}${entry.name}/`)] : [[path + entry.name, readFileSync(`${folder}/${entry.name}`)]],
    ),
  );

/** Serves `files`, gzipped. They may be changed while it runs, and `sent` lists what went out. Wasm waits for `wasmDue`. */
export async function host(files, { headers = {}, types = {}, wasmDue } = {}) {
  const [sent, packed] = [[], new WeakMap()];
  const pack = (body) => packed.get(body) ?? packed.set(body, gzipSync(body)).get(body);
  for (const body of files.values()) pack(body);
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const body = files.get(path);
    if (!body) return response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    if (path.endsWith(".wasm")) await wasmDue;
    const type = { ...TYPES, ...types }[path.split(".").pop()] ?? "text/plain";
    sent.push({ path, bytes: pack(body).length });
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", ...headers }).end(pack(body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, files, sent, stop };
}

/** The page, with these in its block of settings. */
export const edited = (page, settings) =>
  Buffer.from(String(page).replace(/(id="?site-settings"?[^>]*>)[^<]*/, (_, tag) => tag + (typeof settings === "string" ? settings : JSON.stringify(settings))));

/** Waits until the worker has a whole version in its cache and is in charge of the next load. */
export const offlineReady = (page) =>
  page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    while (active.state !== "activated") await new Promise((changed) => (active.onstatechange = changed));
  });

/** The site as a later build would leave it. The program and the style sheet have new names, and the sheet tells its `edition`. */
export function nextVersion(files, edition = 2) {
  const page = String(files.get("/index.html"));
  const hashes = [/data-version=(\w+)/, /style-(\w+)\.css/, /bayou-club_bg-(\w+)\.wasm/].map((pattern) => page.match(pattern)[1]);
  const rename = (text) => hashes.reduce((text, hash, place) => text.replaceAll(hash, `${place}`.padEnd(12, edition)), String(text));
  const integrity = (body) => createHash("sha256").update(body).digest("base64");
  let worker = rename(files.get("/offline.js"));
  const next = new Map();
  for (const [path, old] of files) {
    const body = path.startsWith("/style-") ? `${old} main{--edition:${edition}}` : /\.(html|js)$/.test(path) ? rename(old) : old;
    worker = worker.replace(integrity(old), integrity(body));
    next.set(rename(path), Buffer.from(body));
  }
  return next.set("/offline.js", Buffer.from(worker));
}
