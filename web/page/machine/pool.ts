/** Workers of one runtime. Each lives in a sandboxed frame, and dies when that is removed. */

import { wrap } from "comlink";
import type { Runtime } from "../../sandbox/protocol";
import { download, DownloadError, type RuntimeName } from "./download";

/** A frame that failed to load gives no sign of it, so this is how long its worker may be silent. */
const GREETING_MILLISECONDS = 60_000;
/** Nor does a worker that died. On a busy machine, WebKit takes over a minute to start Python. */
const LOADING_MILLISECONDS = 600_000;

interface Sandbox {
  frame: HTMLIFrameElement;
  runtime: Runtime;
}

/** An empty place gets a new sandbox when it is taken. */
type Place = Sandbox | undefined;

/** Settles as `work` does, or with `undefined` once `signal` has fired. */
export function unless<T>(signal: AbortSignal, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      resolve(undefined);
    };
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    void work.then(resolve, reject).finally(() => {
      signal.removeEventListener("abort", giveUp);
    });
  });
}

async function start(name: RuntimeName): Promise<Sandbox> {
  const { "worker.js": script, ...files } = await download(name);
  const frame = Object.assign(document.createElement("iframe"), {
    src: "sandbox.html",
    hidden: true,
  });
  // Without `allow-same-origin` its origin is opaque: the page and its storage are out of reach.
  frame.sandbox.add("allow-scripts");
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(new TextDecoder().decode(script), "*", [port2]);
  const sandbox = { frame, runtime: wrap(port1) as unknown as Runtime };
  try {
    const greeted = await unless(
      AbortSignal.timeout(GREETING_MILLISECONDS),
      sandbox.runtime.greet(),
    );
    if (!greeted) throw new DownloadError(frame.src);
    const loading = sandbox.runtime.load(files).then(() => sandbox);
    const loaded = await unless(AbortSignal.timeout(LOADING_MILLISECONDS), loading);
    if (!loaded) throw new Error(`the ${name} runtime did not start`);
    return loaded;
  } catch (error) {
    frame.remove();
    throw error;
  }
}

export class Pool {
  #free: Place[];
  #waiting: ((place: Place) => void)[] = [];

  constructor(
    readonly name: RuntimeName,
    readonly size: number,
  ) {
    this.#free = Array.from({ length: size }, () => undefined);
  }

  /** Starts every worker, so that no check spends its own time on that. */
  async warm(): Promise<void> {
    await Promise.all(
      Array.from({ length: this.size }, () => this.use(() => Promise.resolve(true))),
    );
  }

  /** Lends a worker to `task`. If that gives `undefined` or throws, the worker is killed. */
  async use<T>(task: (runtime: Runtime) => Promise<T | undefined>): Promise<T | undefined> {
    let sandbox =
      this.#free.length > 0
        ? this.#free.shift()
        : await new Promise<Place>((resolve) => this.#waiting.push(resolve));
    let result: T | undefined;
    try {
      sandbox ??= await start(this.name);
      result = await task(sandbox.runtime);
      return result;
    } finally {
      if (result === undefined) sandbox?.frame.remove();
      this.#release(result === undefined ? undefined : sandbox);
    }
  }

  #release(place: Place): void {
    const next = this.#waiting.shift();
    if (next) next(place);
    else if (place) this.#free.unshift(place);
    else this.#free.push(place);
  }
}
