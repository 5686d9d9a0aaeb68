/** The user's source: the editor, its language, files, examples and the saved draft. */

import type { Words } from "../../engine/api";
import { element, onClick } from "../dom";
import { Editor } from "../editor";
import cpp from "../examples/example.cpp";
import javascript from "../examples/example.cjs";
import python from "../examples/example.py";
import { LABELS, PHRASES } from "../labels";
import { NOTHING, say } from "../language";
import { library, loadLibrary } from "../library";
import { LANGUAGE_NAMES, recognise, type SourceLanguage } from "../recognise";
import { recall, remember } from "../storage";

const MOST_BYTES = 1 << 20;
const EXAMPLES = { python, cpp, javascript };

export interface SourceListener {
  change(): void;
  /** A whole program has been pasted or opened. */
  arrive(): void;
  submit(): void;
}

export class SourceView {
  readonly editor: Editor;
  #choice = element("source-language", HTMLSelectElement);
  #showsExample = false;
  #automatic = new Option("", "");

  constructor(private readonly listener: SourceListener) {
    this.editor = new Editor(element("editor"), recall("draft") ?? "", {
      // The editor may not be changed while it reports a change.
      change: (isNewProgram) => {
        queueMicrotask(() => {
          this.#changed(isNewProgram);
        });
      },
      submit: listener.submit.bind(listener),
    });
    this.#offerLanguages();
    this.#offerFiles();
    this.#offerExamples();
    this.#offerWayBack();
    this.#showLanguage();
  }

  get language(): SourceLanguage | undefined {
    return (this.#choice.value as SourceLanguage | "") || recognise(this.editor.text);
  }

  /** The language, if the source is fit to check. Otherwise it says what is missing. */
  validate(): SourceLanguage | undefined {
    const { text } = this.editor;
    if (!text.trim()) this.#complain(LABELS.noCode, this.editor);
    else if (new Blob([text]).size > MOST_BYTES) this.#complain(LABELS.tooLarge, this.editor);
    else if (!this.language) this.#complain(LABELS.noLanguage, this.#choice);
    else return this.language;
    return undefined;
  }

  #complain(words: Words, place?: { focus(): void }): void {
    say(element("source-error"), words);
    place?.focus();
  }

  #changed(isNewProgram: boolean): void {
    const { text } = this.editor;
    if (isNewProgram) this.#choice.value = "";
    if (isNewProgram) remember("own-draft", "");
    // Neither looking at an example nor editing one may cost the draft.
    const isExample = Object.values(EXAMPLES).includes(text);
    if (!isExample) {
      if (this.#showsExample && !isNewProgram && !recall("own-draft")) {
        remember("own-draft", recall("draft") ?? "");
        remember("own-draft-language", recall("draft-language") ?? "");
      }
      remember("draft", text);
      remember("draft-language", this.#choice.value);
    }
    this.#showsExample = isExample;
    this.#offerWayBack();
    this.#complain(NOTHING);
    this.#showLanguage();
    this.listener.change();
    if (isNewProgram) this.listener.arrive();
  }

  #offerWayBack(): void {
    element("restore").hidden = !recall("own-draft") && !(this.#showsExample && recall("draft"));
  }

  #showLanguage(): void {
    const recognised = recognise(this.editor.text);
    say(this.#automatic, recognised ? PHRASES.detected(LANGUAGE_NAMES[recognised]) : LABELS.detect);
    void this.editor.highlightAs(this.language);
  }

  #put(text: string, language: string): void {
    this.#choice.value = language === recognise(text) ? "" : language;
    this.editor.replace(text);
  }

  #offerLanguages(): void {
    const other = new Option("", "other");
    say(other, LABELS.other);
    this.#choice.append(
      this.#automatic,
      ...Object.entries(LANGUAGE_NAMES).map(([value, name]) => new Option(name, value)),
      other,
    );
    this.#choice.value = recall("draft-language") ?? "";
    this.#choice.addEventListener("change", () => {
      this.#changed(false);
    });
  }

  #offerFiles(): void {
    const picker = element("file", HTMLInputElement);
    onClick("open", picker.click.bind(picker));
    picker.addEventListener("change", () => {
      void this.#open(picker.files?.[0]);
      picker.value = "";
    });
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      void this.#open(file);
    });
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    location.hash = "check";
    if (file.size > MOST_BYTES) {
      this.#complain(LABELS.tooLarge);
      return;
    }
    try {
      await loadLibrary();
    } catch {
      this.#complain(LABELS.downloadFailed);
      return;
    }
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const text = bytes && library.decode(new Uint8Array(bytes));
    if (text === undefined) {
      this.#complain(LABELS.unreadable);
      return;
    }
    this.#put(text, library.languageOf(file.name) ?? "");
    this.listener.arrive();
  }

  #offerExamples(): void {
    for (const language of ["python", "cpp", "javascript"] as const) {
      const button = Object.assign(document.createElement("button"), {
        textContent: LANGUAGE_NAMES[language],
      });
      button.addEventListener("click", () => {
        this.#put(EXAMPLES[language], language);
        this.listener.arrive();
        this.listener.submit();
      });
      element("examples").append(button);
    }
    onClick("restore", () => {
      const key = recall("own-draft") ? "own-draft" : "draft";
      this.#put(recall(key) ?? "", recall(`${key}-language`) ?? "");
      remember("own-draft", "");
      this.#showsExample = false;
      this.editor.focus();
    });
  }
}
