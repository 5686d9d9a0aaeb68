/** Node's timers. A script ends when none is left that keeps it alive. */

type Action = (...values: unknown[]) => void;

/** `onIdle` is called when Node.js would exit. */
export function nodeTimers(onIdle: () => void) {
  const { setTimeout: set, clearTimeout: clear } = globalThis;
  /** The timers that are yet to fire, by their numbers. */
  const pending = new Map<number, Timer>();
  let lastNumber = 0;

  const { port1, port2 } = new MessageChannel();
  // A message arrives only after every promise that can settle has done so.
  port1.onmessage = () => {
    if (![...pending.values()].some((timer) => timer.hasRef())) onIdle();
  };
  const lookForEnd = () => {
    port2.postMessage(null);
  };

  class Timer {
    #number = ++lastNumber;
    #handle: ReturnType<typeof set> | undefined;
    #keepsAlive = true;

    constructor(
      private readonly action: () => void,
      private readonly delay: number,
      private readonly repeats: boolean,
    ) {
      this.refresh();
    }

    refresh(): this {
      clear(this.#handle);
      pending.set(this.#number, this);
      this.#handle = set(() => {
        if (this.repeats) this.refresh();
        else this.close();
        this.action();
      }, this.delay);
      return this;
    }

    close(): this {
      clear(this.#handle);
      pending.delete(this.#number);
      lookForEnd();
      return this;
    }

    hasRef(): boolean {
      return this.#keepsAlive;
    }

    ref(): this {
      this.#keepsAlive = true;
      return this;
    }

    unref(): this {
      this.#keepsAlive = false;
      lookForEnd();
      return this;
    }

    [Symbol.toPrimitive](): number {
      return this.#number;
    }
  }

  const starter =
    (repeats: boolean) =>
    (action: Action, delay = 0, ...values: unknown[]) =>
      new Timer(action.bind(undefined, ...values), delay, repeats);
  const once = starter(false);
  const stop = (timer: unknown) => {
    pending.get(Number(timer))?.close();
  };
  lookForEnd();
  return {
    setTimeout: once,
    setInterval: starter(true),
    setImmediate: (action: Action, ...values: unknown[]) => once(action, 0, ...values),
    clearTimeout: stop,
    clearInterval: stop,
    clearImmediate: stop,
  };
}
