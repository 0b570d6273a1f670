// Runs the Hold'em solver. The page imports this file, and starts a worker on the same file. Where no worker can
// start, the page runs the same module itself, in slices.
import init, { Job } from "./bayou-club.js";

/** The build puts the module's hashed name here. */
const MODULE = "solver.wasm";
/** How many milliseconds the page may go on solving before the browser gets a turn. */
const TURN_MILLIS = 8;

/**
 * @param {Uint8Array} request
 * @param {number} turnMillis
 */
async function run(request, turnMillis) {
  const job = new Job(request);
  let [solution, started] = [job.step(), performance.now()];
  for (; !solution; solution = job.step()) {
    if (performance.now() - started < turnMillis) continue;
    await new Promise((resume) => setTimeout(resume));
    started = performance.now();
  }
  job.free();
  return solution;
}

/** @type {Promise<unknown> | undefined} */
let started;
/** @param {ArrayBuffer} module */
const start = (module) => (started ||= init({ module_or_path: module }));

if (typeof document === "undefined") {
  /** @param {MessageEvent<ArrayBuffer | Uint8Array>} message The module comes first, and then the requests. */
  onmessage = async ({ data, ports: [port] }) => {
    if (data instanceof ArrayBuffer) return void start(data);
    try {
      await started;
      port.postMessage(await run(data, Infinity));
    } catch {
      port.postMessage(undefined);
    }
  };
}

/**
 * Starts a worker. The function that this returns gives a solution, or nothing if the worker has failed.
 * @param {ArrayBuffer} module
 * @returns {(request: Uint8Array) => Promise<Uint8Array | undefined>}
 */
function startWorker(module) {
  /** @type {Worker} */
  let worker;
  try {
    worker = new Worker(import.meta.url, { type: "module" });
  } catch {
    return async () => undefined;
  }
  /** @type {Set<(solution?: Uint8Array) => void> | undefined} Those who wait, until the worker fails. */
  let waiting = new Set();
  worker.onerror = () => {
    waiting?.forEach((answer) => answer());
    waiting = undefined;
  };
  worker.postMessage(module);
  return (request) =>
    new Promise((answer) => {
      if (!waiting) return answer(undefined);
      const { port1, port2 } = new MessageChannel();
      waiting.add(answer);
      port1.onmessage = ({ data }) => {
        waiting?.delete(answer);
        port1.close();
        answer(data);
      };
      worker.postMessage(request, [port2]);
    });
}

/** @type {Promise<(request: Uint8Array) => Promise<Uint8Array>> | undefined} */
let solver;

/** Gives the function that solves. After a failure, the next call tries again. */
export function load() {
  solver ||= (async () => {
    const module = await (await fetchPart(new URL(MODULE, import.meta.url))).arrayBuffer();
    if (!WebAssembly.validate(module)) throw new Error("The solver's module is damaged.");
    const inWorker = startWorker(module);
    return async (request) => (await inWorker(request)) || start(module).then(() => run(request, TURN_MILLIS));
  })();
  solver.catch(() => (solver = undefined));
  return solver;
}
