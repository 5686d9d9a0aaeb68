/** What survives a reload. Where a browser refuses to store something, it lasts as long as the page. */

const PREFIX = "yut-";

/** What the browser has refused. */
const unsaved = new Map<string, string>();
let tellRefusal: (isRefused: boolean) => void = () => undefined;

/** `tell` hears at once, and after each change, whether a reload would lose something. */
export function watchRefusals(tell: (isRefused: boolean) => void): void {
  tellRefusal = tell;
  tell(unsaved.size > 0);
}

/** Storage may be full, and even to name it may be forbidden. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function parsed(json: string | null | undefined): unknown {
  return attempt<unknown>(() => JSON.parse(json ?? "")) ?? undefined;
}

export function recall(key: string): string | undefined {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

/** Whether the browser has stored it. */
export function remember(key: string, value: string): boolean {
  unsaved.set(key, value);
  attempt(() => {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  });
  tellRefusal(unsaved.size > 0);
  return !unsaved.has(key);
}

export function forget(key: string): void {
  unsaved.delete(key);
  attempt(() => {
    localStorage.removeItem(PREFIX + key);
  });
  tellRefusal(unsaved.size > 0);
}

export function isAllSaved(): boolean {
  return unsaved.size === 0;
}

/** What this tab alone has remembered. */
export function recallForTab(key: string): unknown {
  return parsed(attempt(() => sessionStorage.getItem(PREFIX + key)));
}

export function rememberForTab(key: string, value: unknown): void {
  attempt(() => {
    // If the new value is refused, the old one must not pass for it.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  });
}

/** Records of one kind. Each has a key of its own, so a tab overwrites only what it works on. */
export class Shelf<T> {
  constructor(private readonly kind: string) {}

  get names(): string[] {
    const stored = attempt(() => Object.keys(localStorage)) ?? [];
    const keys = new Set([...stored, ...[...unsaved.keys()].map((key) => PREFIX + key)]);
    const start = PREFIX + this.#key("");
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  get(name: string): T | undefined {
    return parsed(recall(this.#key(name))) as T | undefined;
  }

  set(name: string, record: T): void {
    remember(this.#key(name), JSON.stringify(record));
  }

  delete(name: string): void {
    forget(this.#key(name));
  }

  /** Deletes a record that a newer one stands for. It stays stored if that one could not be. */
  supersede(name: string, newer: string): void {
    if (unsaved.has(this.#key(newer))) unsaved.delete(this.#key(name));
    else this.delete(name);
  }

  #key(name: string): string {
    return `${this.kind}:${name}`;
  }
}
