/** The list of typed answers, each of which can be corrected. */

import { element } from "../dom";

export function wholeNumber(typed: string): number | undefined {
  const text = typed.normalize("NFKC").trim();
  return /^-?\d{1,15}$/.test(text) ? Number(text) : undefined;
}

export class AnswerList {
  #list = element("answers");
  #fields = new Map<string, HTMLInputElement>();

  constructor(private readonly correct: (input: string, answer: number) => void) {
    // A field reports its change only when it is left.
    addEventListener("pagehide", () => {
      for (const field of this.#fields.values()) field.blur();
    });
  }

  get hasFocus(): boolean {
    return this.#list.contains(document.activeElement);
  }

  clear(): void {
    this.#fields.clear();
    this.#list.replaceChildren();
  }

  /** The fields that are there stay, since the learner may be typing in one. */
  show(answers: Record<string, number>): void {
    for (const [input, answer] of Object.entries(answers)) {
      const field = this.#fields.get(input) ?? this.#add(input);
      if (field === document.activeElement) continue;
      field.value = String(answer);
      field.ariaInvalid = null;
    }
  }

  #add(input: string): HTMLInputElement {
    const field = Object.assign(document.createElement("input"), { inputMode: "numeric" });
    field.addEventListener("change", () => {
      const corrected = wholeNumber(field.value);
      field.ariaInvalid = String(corrected === undefined);
      if (corrected !== undefined) this.correct(input, corrected);
    });
    const label = document.createElement("label");
    label.append(input, field);
    this.#list.appendChild(document.createElement("li")).append(label);
    this.#list.scrollTop = this.#list.scrollHeight;
    this.#fields.set(input, field);
    return field;
  }
}
