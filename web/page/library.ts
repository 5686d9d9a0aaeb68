/** The library: on this thread for what takes no time, and in a worker for a check. */

import { type Remote, wrap } from "comlink";
import type { Words } from "../engine/api";
import type { Engine } from "../engine/worker";
import initialise from "../target/bindings/yut_web";
import { LABELS, PHRASES } from "./labels";
import { download, DownloadError } from "./machine/download";
import { unless } from "./machine/pool";

export * as library from "../target/bindings/yut_web";

declare const ENGINE_ADDRESS: string;

let loading: Promise<WebAssembly.Module> | undefined;

/** Await this before using `library`. After a failure, it tries again. */
export function loadLibrary(): Promise<WebAssembly.Module> {
  loading ??= download("library")
    .then(async (files) => {
      const module = await WebAssembly.compile(files["yut.wasm"] ?? new ArrayBuffer(0));
      await initialise({ module_or_path: module });
      return module;
    })
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** Gives `task` a worker of its own. If `abandon` fires, that is ended and there is no result. */
export async function withEngine<T>(
  abandon: AbortSignal,
  task: (engine: Remote<Engine>) => Promise<T>,
): Promise<T | undefined> {
  const module = await loadLibrary();
  const worker = new Worker(ENGINE_ADDRESS, { type: "module" });
  const failure = new Promise<never>((_resolve, reject) => {
    worker.onerror = (event) => {
      reject(
        event instanceof ErrorEvent ? new Error(event.message) : new DownloadError(ENGINE_ADDRESS),
      );
    };
  });
  const engine = wrap<Engine>(worker);
  try {
    return await unless(
      abandon,
      Promise.race([failure, engine.start(module).then(() => task(engine))]),
    );
  } finally {
    worker.terminate();
  }
}

/** What to tell the user when a check itself has failed. */
export function failureWords(error: unknown): Words {
  return error instanceof DownloadError ? LABELS.downloadFailed : PHRASES.ourFault(String(error));
}
