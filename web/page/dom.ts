import type { Words } from "../engine/api";
import { LABELS } from "./labels";
import { say } from "./language";

const COPIED_MILLISECONDS = 1500;

export function element(id: string): HTMLElement;
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function element(id: string, kind = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export function onClick(id: string, action: () => unknown): void {
  element(id).addEventListener("click", action);
}

/** For a button that has become another by the second click of a double click. */
export function onFirstClick(id: string, action: () => unknown): void {
  element(id).addEventListener("click", ({ detail }) => detail > 1 || action());
}

/** Copies `text`, and says so for a moment in place of the button's `label`. */
export async function copy(button: HTMLElement, label: Words, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(button, LABELS.copied);
  } catch {
    say(button, LABELS.notCopied);
  }
  setTimeout(say, COPIED_MILLISECONDS, button, label);
}

/** Scrolls to `target` if it begins off the screen or near its foot, as on a phone. */
export function reveal(target: HTMLElement): void {
  const { top } = target.getBoundingClientRect();
  if (top < 0 || top > 0.6 * innerHeight) target.scrollIntoView({ block: "start" });
}
