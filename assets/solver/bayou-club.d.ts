/** What wasm-bindgen generates from `solver/src/worker.rs`. */
export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Job {
  constructor(request: Uint8Array);
  step(): Uint8Array | undefined;
  free(): void;
}
