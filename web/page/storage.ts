/** What survives a reload. A browser may refuse to store anything, and the page works all the same. */

/** `own-draft` is the draft from before an example was edited. */
type Draft = "draft" | "own-draft";
type Key = "language" | Draft | `${Draft}-language` | "answers" | "questions" | "java-rounds";

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`yut-${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`yut-${key}`, value);
  } catch {
    // Storage is full or forbidden.
  }
}

/** What was remembered as JSON, over `blank`. */
export function recallRecord<T extends object>(key: Key, blank: T): T {
  try {
    return { ...blank, ...(JSON.parse(recall(key) ?? "{}") as Partial<T>) };
  } catch {
    return blank;
  }
}
