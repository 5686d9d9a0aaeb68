/** Checking a program that the user runs: the question, the answers so far, and the report. */

import { findings, type Report } from "../../engine/api";
import { copy, element, onClick, reveal } from "../dom";
import { Interview } from "../interview";
import { LABELS, PHRASES } from "../labels";
import { NOTHING, say, show } from "../language";
import { failureWords } from "../library";
import { LANGUAGE_NAMES, type SourceLanguage } from "../recognise";
import { type Draft, NO_DRAFT, saveDraft } from "../work/drafts";
import {
  answerCount,
  blankSheet,
  bringBack,
  changeSheets,
  essence,
  QUESTIONS_IN_A_ROUND,
  setAside,
  sheetsOf,
} from "../work/sheets";
import { type Sheet, SHEETS, type Sheets } from "../work/shelves";
import { AnswerList, wholeNumber } from "./answers";

/** An answer that is typed again the same is confirmed. */
function record(sheet: Sheet, input: string, answer: number): void {
  sheet.repeated = sheet.repeated.filter((other) => other !== input);
  if (sheet.answers[input] === answer) sheet.repeated.push(input);
  sheet.answers[input] = answer;
}

export class AskView {
  /** The program that the answers are of. */
  #draft = NO_DRAFT;
  #field = element("answer", HTMLInputElement);
  #list = new AnswerList(this.#correct.bind(this));
  #interview: Interview | undefined;
  /** The input on the screen. It stays there until it is answered, whatever else is corrected. */
  #posed: string | undefined;
  /** Lets the interview go on. */
  #reply: (() => void) | undefined;
  #shown: Report | undefined;

  constructor() {
    say(element("ask-lead"), LABELS.askLead);
    element("question").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#answer();
    });
    this.#field.addEventListener("input", this.#keepUnsent.bind(this));
    onClick("copy-input", () => {
      this.#field.focus();
      return copy(element("copy-input"), LABELS.copy, `${this.#posed ?? ""}\n`);
    });
    onClick("enough", () => {
      if (this.#interview) this.#interview.hasHadEnough = true;
      this.#pose(undefined);
      this.#reply?.();
    });
    onClick("more", () => {
      this.#change(({ current }) => (current.runs = answerCount(current) + QUESTIONS_IN_A_ROUND));
      this.#pose(this.#sheet.unsent?.input);
      this.#restart();
    });
    onClick("ask-retry", this.#begin.bind(this));
    onClick("start-over", () => {
      this.#change((sheets) => {
        setAside(sheets, blankSheet());
      });
      this.#begin();
    });
    onClick("bring-back", () => {
      this.#change(bringBack);
      this.#begin();
    });
  }

  enter(draft: Draft): void {
    const isSameProgram = essence(draft.text) === essence(this.#draft.text);
    this.#draft = draft;
    if (!isSameProgram || !this.#interview) this.#begin();
  }

  /** The next `enter` reads the answers anew. */
  stop(): void {
    this.#interview?.end();
    this.#interview = undefined;
  }

  /** A program in this language has come from the editor. */
  introduce(language: SourceLanguage): void {
    say(
      element("ask-lead"),
      language === "other" ? LABELS.askLead : PHRASES.cannotRun(LANGUAGE_NAMES[language]),
    );
  }

  get #sheet(): Sheet {
    return sheetsOf(this.#draft.text).current;
  }

  #change(change: (sheets: Sheets) => unknown): void {
    changeSheets(this.#draft.text, change);
    saveDraft(this.#draft);
  }

  #begin(): void {
    this.#list.clear();
    this.#present(undefined);
    this.#pose(this.#sheet.unsent?.input);
    void this.#conduct();
  }

  /** The screen stays as it is meanwhile, so that nothing moves from under a finger. */
  #restart(): void {
    const posed = this.#posed === undefined ? [] : [this.#posed];
    this.#change(({ current }) => {
      current.first = [...new Set([...Object.keys(current.answers), ...posed])];
    });
    void this.#conduct();
  }

  async #conduct(): Promise<void> {
    this.stop();
    const interview = new Interview(this.#draft.text, {
      ask: (input) => {
        if (this.#posed === undefined) this.#pose(input);
        return new Promise((resolve) => (this.#reply = resolve));
      },
      tell: this.#present.bind(this),
      restart: this.#restart.bind(this),
    });
    this.#interview = interview;
    element("ask-failure").hidden = true;
    try {
      const report = await interview.conduct();
      if (report) this.#finish(report, interview.hasHadEnough);
    } catch (error) {
      if (interview !== this.#interview) return;
      this.stop();
      say(element("ask-failure-text"), failureWords(error));
      element("question").hidden = true;
      element("ask-failure").hidden = false;
    }
  }

  /** With no input, the next one is being chosen. */
  #pose(input: string | undefined): void {
    this.#posed = input;
    const sheet = this.#sheet;
    const isRepeat = input !== undefined && input in sheet.answers;
    const number = isRepeat ? Object.keys(sheet.answers).indexOf(input) : answerCount(sheet);
    say(element("question-title"), input ? PHRASES.question(number + 1) : LABELS.thinking);
    say(element("answer-error"), NOTHING);
    say(element("question-step"), isRepeat ? LABELS.giveAgain : LABELS.giveInput);
    element("question-input").textContent = input ?? "";
    element("question").ariaBusy = String(!input);
    element("question").hidden = false;
    element("enough").hidden = isRepeat;
    element("finished").hidden = element("more").hidden = true;
    this.#field.value = input && sheet.unsent?.input === input ? sheet.unsent.typed : "";
    this.#showAnswers();
    if (input && !this.#list.hasFocus) this.#field.focus({ preventScroll: true });
  }

  #showAnswers(): void {
    const { current, earlier } = sheetsOf(this.#draft.text);
    const isEmpty = answerCount(current) === 0;
    element("history").hidden = isEmpty;
    this.#list.show(current.answers);
    const last = earlier.at(-1);
    element("bring-back").hidden = !last;
    say(element("bring-back"), last ? PHRASES.bringBack(answerCount(last)) : NOTHING);
    const hasOthers = SHEETS.names.some((name) => name !== essence(this.#draft.text));
    element("other-answers").hidden = !(isEmpty && hasOthers);
  }

  #keepUnsent(): void {
    const input = this.#posed;
    const typed = this.#field.value;
    if (input)
      this.#change(({ current }) => (current.unsent = typed ? { input, typed } : undefined));
  }

  #answer(): void {
    const input = this.#posed;
    if (input === undefined) return;
    const answer = wholeNumber(this.#field.value);
    if (answer === undefined) {
      say(element("answer-error"), LABELS.notANumber);
      return;
    }
    this.#change(({ current }) => {
      record(current, input, answer);
      delete current.unsent;
    });
    this.#pose(undefined);
    this.#reply?.();
  }

  #correct(input: string, answer: number): void {
    this.#change(({ current }) => {
      record(current, input, answer);
    });
    if (input === this.#posed) this.#pose(undefined);
    this.#restart();
  }

  #finish(report: Report, hasHadEnough: boolean): void {
    this.#posed = undefined;
    this.#present(report);
    this.#showAnswers();
    element("question").hidden = element("enough").hidden = element("named").hidden = true;
    element("finished").hidden = false;
    element("more").hidden = !hasHadEnough && findings(report).verdict !== "passed";
    if (this.#list.hasFocus) return;
    element("ask-report").focus({ preventScroll: true });
    reveal(element("ask-report"));
  }

  #present(report: Report | undefined): void {
    // Writing the same fragment again would rewind a play that the user is stepping through.
    if (report !== this.#shown) show(element("ask-report"), report?.html ?? NOTHING);
    this.#shown = report;
    element("ask-report").dataset.json = report?.json ?? "";
    element("named").hidden = !(report && findings(report).mistakes?.length);
    element("ask-welcome").hidden = Boolean(report);
  }
}
