/** Puts words on the page, and keeps them in the reader's language. */

import type { Language, Words } from "../engine/api";
import { LABELS } from "./labels";
import { recall, remember } from "./storage";

const preferred = recall("language") ?? navigator.languages.find((tag) => /^(ko|en)\b/.test(tag));
let current: Language = preferred?.startsWith("ko") ? "ko" : "en";

/** How to write each thing on the page again. */
const writers = new Map<object, () => void>();

/** Calls `write` at once, and whenever the language changes. It replaces the owner's last writer. */
export function localise(owner: object, words: Words, write: (text: string) => void): void {
  const writer = () => {
    write(words[current]);
  };
  writers.set(owner, writer);
  writer();
}

/** For words that are gone before the language can change. */
export function inLanguage(words: Words): string {
  return words[current];
}

export const NOTHING: Words = { en: "", ko: "" };

export function say(element: Element, words: Words): void {
  localise(element, words, (text) => {
    // A live region would announce the same text again.
    if (element.textContent !== text) element.textContent = text;
  });
}

/** Only for the library's fragments, which escape whatever came from a user. */
export function show(element: Element, html: Words): void {
  localise(element, html, (fragment) => {
    element.innerHTML = fragment;
  });
}

export function switchLanguage(): void {
  current = current === "ko" ? "en" : "ko";
  remember("language", current);
  for (const write of writers.values()) write();
}

/** Fills in the `data-label` texts and the `data-name` accessible names. */
export function labelPage(): void {
  const label = (key?: string) => LABELS[key as keyof typeof LABELS];
  localise(document, { en: "en", ko: "ko" }, (tag) => (document.documentElement.lang = tag));
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    say(element, label(element.dataset.label));
  for (const element of document.querySelectorAll<HTMLElement>("[data-name]")) {
    localise(element.dataset, label(element.dataset.name), (name) => (element.ariaLabel = name));
  }
}
