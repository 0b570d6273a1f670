// A static host of a test's own, for trying the packages on hosts that differ.
import { createServer } from "node:http";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

const TYPES = {
  html: "text/html", js: "text/javascript", css: "text/css", wasm: "application/wasm", svg: "image/svg+xml",
  png: "image/png", woff2: "font/woff2", webmanifest: "application/manifest+json",
};

/** A folder's files, by the path that each is served at. */
export const filesIn = (folder, path = "/") =>
  new Map(readdirSync(folder).map((name) => [path + name, readFileSync(`${folder}/${name}`)]));

/** Serves `files`, gzipped. They may be changed while it runs, and `sent` lists what went out. */
export async function host(files, { headers = {}, types = {} } = {}) {
  const [sent, packed] = [[], new WeakMap()];
  const pack = (body) => packed.get(body) ?? packed.set(body, gzipSync(body)).get(body);
  for (const body of files.values()) pack(body);
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const body = files.get(path);
    if (!body) return response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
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

/** Waits until the worker has a whole version in its cache and is in charge of the next load. */
export const offlineReady = (page) =>
  page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    while (active.state !== "activated") await new Promise((changed) => (active.onstatechange = changed));
  });
