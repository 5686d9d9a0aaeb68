/** CodeMirror, with the lines that a report blames marked. */

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { LABELS } from "./labels";
import { localise } from "./language";
import type { SourceLanguage } from "./recognise";

const cpp = async () => (await import("@codemirror/lang-cpp")).cppLanguage;
const java = async () => (await import("@codemirror/lang-java")).javaLanguage;
/** Each is fetched when first needed, which keeps the first view small. */
const GRAMMARS: Partial<Record<SourceLanguage, () => Promise<Extension>>> = {
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  c: cpp,
  cpp,
  java,
  kotlin: java,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
};

const FAULTY = Decoration.line({ class: "faulty-line" });
const blame = StateEffect.define<DecorationSet>();

/** A mark follows its line, and goes when the line is edited. */
const faultyLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, startState }) {
    const isUntouched = (start: number) =>
      !changes.touchesRange(start, startState.doc.lineAt(start).to);
    return (
      effects.find((effect) => effect.is(blame))?.value ??
      marks.update({ filter: isUntouched }).map(changes)
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface Change {
  /** A paste or a drop has brought most of the text. */
  isNewProgram: boolean;
  /** Most of the old text went at one stroke. */
  isReplaced: boolean;
}

function describe({ transactions, changes, startState, state }: ViewUpdate): Change {
  let inserted = 0;
  let removed = 0;
  changes.iterChangedRanges((from, to, start, end) => {
    removed += to - from;
    inserted += end - start;
  });
  const isBrought = transactions.some(
    (step) => step.isUserEvent("input.paste") || step.isUserEvent("input.drop"),
  );
  const isNewProgram = isBrought && 2 * inserted > state.doc.length;
  const isMostlyGone = removed > 1 && 2 * removed > startState.doc.length;
  return { isNewProgram, isReplaced: isNewProgram || isMostlyGone };
}

export interface EditorListener {
  change(change: Change): void;
  submit(): void;
}

export class Editor {
  #view: EditorView;
  #grammar = new Compartment();
  #language: SourceLanguage | undefined;

  constructor(parent: HTMLElement, text: string, listener: EditorListener) {
    const [hint, name] = [new Compartment(), new Compartment()];
    const submit = () => {
      listener.submit();
      return true;
    };
    this.#view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        // Python refuses a new line of spaces among lines of tabs.
        indentUnit.compute(["doc"], ({ doc }) => (/^\t/m.test(doc.toString()) ? "\t" : "    ")),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        faultyLines,
        [this.#grammar, hint, name].map((compartment) => compartment.of([])),
        // Tab is left alone, so that it leads out of the editor.
        keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
        // The page takes files, and decodes them as the command line does.
        EditorView.domEventHandlers({
          drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
        }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) listener.change(describe(update));
        }),
      ],
    });
    localise(hint, LABELS.placeholder, (words) => {
      this.#view.dispatch({ effects: hint.reconfigure(placeholder(words)) });
    });
    localise(name, LABELS.editor, (words) => {
      this.#view.dispatch({
        effects: name.reconfigure(
          EditorView.contentAttributes.of({ "aria-label": words, tabindex: "0" }),
        ),
      });
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** One undo brings the old text back. */
  replace(text: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: isolateHistory.of("full"),
    });
  }

  async highlightAs(language: SourceLanguage | undefined): Promise<void> {
    if (language === this.#language) return;
    this.#language = language;
    // Without its grammar, a text only lacks colours.
    const grammar = language && (await GRAMMARS[language]?.().catch(() => undefined));
    if (language === this.#language)
      this.#view.dispatch({ effects: this.#grammar.reconfigure(grammar ?? []) });
  }

  /** Marks these lines alone, and scrolls the editor, but not the page, to the first. */
  mark(numbers: number[]): void {
    const { doc } = this.#view.state;
    const starts = numbers
      .filter((number) => number >= 1 && number <= doc.lines)
      .map((number) => doc.line(number).from);
    this.#view.dispatch({
      effects: blame.of(
        Decoration.set(
          starts.map((start) => FAULTY.range(start)),
          true,
        ),
      ),
    });
    if (starts[0] === undefined) return;
    const scroller = this.#view.scrollDOM;
    scroller.scrollTop = this.#view.lineBlockAt(starts[0]).top - scroller.clientHeight / 2;
  }

  focus(): void {
    this.#view.focus();
  }
}
