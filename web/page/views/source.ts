/** The user's source: the editor, its language, files, examples and the saved draft. */

import type { Words } from "../../engine/api";
import { element, onClick } from "../dom";
import { type Change, Editor } from "../editor";
import { EXAMPLES, isExample, isMostlyExample } from "../examples";
import { LABELS, PHRASES } from "../labels";
import { NOTHING, say } from "../language";
import { library, loadLibrary } from "../library";
import { LANGUAGE_NAMES, recognise, type SourceLanguage } from "../recognise";
import {
  deleteDraft,
  type Draft,
  draftOfTab,
  editDraft,
  NO_DRAFT,
  openDraft,
  saveDraft,
  savedDrafts,
} from "../work/drafts";

const MOST_BYTES = 1 << 20;

/** The latest program that is the learner's own. */
function ownDraft(): Draft | undefined {
  return savedDrafts().find(({ text }) => text.trim() && !isMostlyExample(text));
}

export interface SourceListener {
  change(): void;
  /** A whole program has been pasted or opened. */
  arrive(): void;
  submit(): void;
}

export class SourceView {
  readonly editor: Editor;
  #choice = element("source-language", HTMLSelectElement);
  /** What the editor holds, or held before an example was opened. */
  #draft = draftOfTab();
  #showsExample = false;
  #automatic = new Option("", "");

  constructor(private readonly listener: SourceListener) {
    this.editor = new Editor(element("editor"), this.#draft.text, {
      // The editor may not be changed while it reports a change.
      change: (change) => {
        queueMicrotask(() => {
          this.#changed(change);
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

  get draft(): Draft {
    return this.#draft;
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

  /** What the editor held stays among the saved work. */
  put({ text, language }: Draft): void {
    this.#choice.value = language === recognise(text) ? "" : language;
    this.editor.replace(text);
    this.#changed({ isNewProgram: false, isReplaced: true });
  }

  delete(text: string): void {
    if (text === this.#draft.text) this.put(NO_DRAFT);
    deleteDraft(text);
    this.#offerWayBack();
  }

  #complain(words: Words, place?: { focus(): void }): void {
    say(element("source-error"), words);
    place?.focus();
  }

  #changed({ isNewProgram, isReplaced }: Change): void {
    if (isNewProgram) this.#choice.value = "";
    this.#save(isReplaced);
    this.#offerWayBack();
    this.#complain(NOTHING);
    this.#showLanguage();
    this.listener.change();
    if (isNewProgram) this.listener.arrive();
  }

  #save(isReplaced: boolean): void {
    const draft = { text: this.editor.text, language: this.#choice.value };
    const isEdit = !isReplaced && !this.#showsExample;
    // Another tab may have edited the old draft away.
    if (!isEdit) saveDraft(this.#draft);
    this.#showsExample = isExample(draft.text);
    if (this.#showsExample) return;
    if (isEdit) editDraft(this.#draft, draft);
    else openDraft(draft);
    this.#draft = draft;
  }

  #offerWayBack(): void {
    element("restore").hidden = !(isMostlyExample(this.editor.text) && ownDraft());
  }

  #showLanguage(): void {
    const recognised = recognise(this.editor.text);
    say(this.#automatic, recognised ? PHRASES.detected(LANGUAGE_NAMES[recognised]) : LABELS.detect);
    void this.editor.highlightAs(this.language);
  }

  #offerLanguages(): void {
    const other = new Option("", "other");
    say(other, LABELS.other);
    this.#choice.append(
      this.#automatic,
      ...Object.entries(LANGUAGE_NAMES).map(([value, name]) => new Option(name, value)),
      other,
    );
    this.#choice.value = this.#draft.language;
    this.#choice.addEventListener("change", () => {
      this.#changed({ isNewProgram: false, isReplaced: false });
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
    this.put({ text, language: library.languageOf(file.name) ?? "" });
    this.listener.arrive();
  }

  #offerExamples(): void {
    for (const language of ["python", "cpp", "javascript"] as const) {
      const button = Object.assign(document.createElement("button"), {
        textContent: LANGUAGE_NAMES[language],
      });
      button.addEventListener("click", () => {
        this.put({ text: EXAMPLES[language], language });
        this.listener.arrive();
        this.listener.submit();
      });
      element("examples").append(button);
    }
    onClick("restore", () => {
      this.put(ownDraft() ?? this.#draft);
      this.editor.focus();
    });
  }
}
