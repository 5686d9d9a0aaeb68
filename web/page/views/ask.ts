/**
 * Checking a program that the user runs. The interview is deterministic, so after a correction or
 * a reload it starts again, and every input that has an answer is answered from memory.
 */

import { proxy } from "comlink";
import { findings, type Listener, type Person, type Report, type Words } from "../../engine/api";
import { copy, element, onClick, reveal } from "../dom";
import { LABELS, PHRASES } from "../labels";
import { NOTHING, say, show } from "../language";
import { failureWords, withEngine } from "../library";
import { LANGUAGE_NAMES, type SourceLanguage } from "../recognise";
import { recall, recallRecord, remember } from "../storage";

/** How many questions are asked before a pause: to find a wrong answer, and again to find its cause. */
const ROUND = 12;

interface Question {
  input: string;
  reply(answer: number | undefined): void;
}

function wholeNumber(typed: string): number | undefined {
  const text = typed.normalize("NFKC").trim();
  return /^-?\d{1,15}$/.test(text) ? Number(text) : undefined;
}

export class AskView {
  #answers = new Map(
    [...new URLSearchParams(recall("answers"))].map(([input, answer]) => [input, Number(answer)]),
  );
  #field = element("answer", HTMLInputElement);
  #interview: AbortController | undefined;
  #waiting: Question | undefined;
  #hadEnough = false;
  /** What decides the questions, beside the answers. The first release kept only the answers. */
  #course = recallRecord("questions", {
    /** The program that the answers are of. */
    source: recall("draft") ?? "",
    /** How many inputs to try while no answer is wrong. */
    runs: Math.max(ROUND, this.#answers.size),
    /** So many answers come before any question, so that none is lost when the questions change. */
    kept: this.#answers.size,
    /** The inputs whose answers were typed twice. */
    repeated: [] as string[],
  });

  constructor() {
    say(element("ask-lead"), LABELS.askLead);
    element("question").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#answer();
    });
    onClick("copy-input", () => {
      this.#field.focus();
      return copy(element("copy-input"), LABELS.copy, `${this.#waiting?.input ?? ""}\n`);
    });
    onClick("enough", () => {
      this.#hadEnough = true;
      this.#waiting?.reply(undefined);
    });
    onClick("more", () => {
      this.#course.runs = this.#answers.size + ROUND;
      return this.#keepAnswers();
    });
    onClick("ask-retry", () => this.#conduct());
    onClick("start-over", () => {
      this.#forget(this.#course.source);
      this.enter(undefined);
    });
  }

  /** `source` is the program in the editor, unless that one is run by the page. */
  enter(source: string | undefined): void {
    if (source !== undefined && source !== this.#course.source) this.#forget(source);
    if (!this.#interview) void this.#conduct();
  }

  /** A program in this language has come from the editor. */
  introduce(language: SourceLanguage): void {
    say(
      element("ask-lead"),
      language === "other" ? LABELS.askLead : PHRASES.cannotRun(LANGUAGE_NAMES[language]),
    );
  }

  #forget(source: string): void {
    this.#answers.clear();
    this.#course = { source, runs: ROUND, kept: 0, repeated: [] };
    this.#save();
    this.#interview?.abort();
    this.#interview = undefined;
  }

  #keepAnswers(): Promise<void> {
    this.#course.kept = this.#answers.size;
    this.#save();
    return this.#conduct();
  }

  #save(): void {
    remember("questions", JSON.stringify(this.#course));
    remember(
      "answers",
      String(
        new URLSearchParams([...this.#answers].map(([input, answer]) => [input, String(answer)])),
      ),
    );
  }

  async #conduct(): Promise<void> {
    this.#interview?.abort();
    const { signal } = (this.#interview = new AbortController());
    this.#hadEnough = false;
    this.#setFinished(undefined);
    this.#present(undefined);
    this.#pose(undefined, LABELS.thinking);
    element("answers").replaceChildren();
    element("history").hidden = element("ask-failure").hidden = true;
    for (const [input, answer] of this.#answers) this.#list(input, answer);
    const { runs, kept, repeated } = this.#course;
    const first = [...this.#answers.keys()]
      .slice(0, kept)
      .map((input) => input.split(" ").map(Number));
    const person: Person = {
      ask: (input, isRepeat) =>
        this.#answers.has(input) && (!isRepeat || repeated.includes(input))
          ? Promise.resolve(this.#answers.get(input))
          : this.#question(input, signal),
    };
    let isOver = false;
    const listener: Listener = {
      progress: () => undefined,
      interim: (report) => {
        if (!isOver && !signal.aborted) this.#present(report);
      },
    };
    try {
      const report = await withEngine(signal, (engine) =>
        engine.interview(first, runs, proxy(person), proxy(listener)),
      );
      if (!report) return;
      isOver = true;
      this.#present(report);
      this.#setFinished(report);
      element("ask-report").focus({ preventScroll: true });
      reveal(element("ask-report"));
    } catch (error) {
      this.#interview = undefined;
      say(element("ask-failure-text"), failureWords(error));
      element("question").hidden = true;
      element("ask-failure").hidden = false;
    }
  }

  #question(input: string, abandoned: AbortSignal): Promise<number | undefined> {
    const number = this.#answers.size + Number(!this.#answers.has(input));
    this.#hadEnough ||= number > this.#course.runs + ROUND;
    if (this.#hadEnough || abandoned.aborted) return Promise.resolve(undefined);
    return new Promise((reply) => {
      this.#pose({ input, reply }, PHRASES.question(number));
      this.#field.focus({ preventScroll: true });
    });
  }

  #pose(question: Question | undefined, title: Words): void {
    this.#waiting = question;
    say(element("question-title"), title);
    say(element("answer-error"), NOTHING);
    const isRepeat = question && this.#answers.has(question.input);
    say(element("question-step"), isRepeat ? LABELS.giveAgain : LABELS.giveInput);
    element("question-input").textContent = question?.input ?? "";
    element("question").ariaBusy = String(!question);
    this.#field.value = "";
  }

  #answer(): void {
    if (!this.#waiting) return;
    const answer = wholeNumber(this.#field.value);
    if (answer === undefined) {
      say(element("answer-error"), LABELS.notANumber);
      return;
    }
    const { input } = this.#waiting;
    if (this.#answers.get(input) === answer) this.#course.repeated.push(input);
    this.#answers.set(input, answer);
    this.#list(input, answer);
    this.#save();
    this.#waiting.reply(answer);
    this.#pose(undefined, LABELS.thinking);
  }

  #list(input: string, answer: number): void {
    const field = Object.assign(document.createElement("input"), {
      value: String(answer),
      inputMode: "numeric",
    });
    field.addEventListener("change", () => {
      const corrected = wholeNumber(field.value);
      field.ariaInvalid = String(corrected === undefined);
      if (corrected === undefined) return;
      this.#answers.set(input, corrected);
      this.#course.repeated.push(input);
      void this.#keepAnswers();
    });
    const [item, label] = [document.createElement("li"), document.createElement("label")];
    label.append(input, field);
    item.append(label);
    const listed = element("answers").children[[...this.#answers.keys()].indexOf(input)];
    if (listed) listed.replaceWith(item);
    else element("answers").append(item);
    element("answers").scrollTop = element("answers").scrollHeight;
    element("history").hidden = false;
  }

  #setFinished(report: Report | undefined): void {
    const isFinished = report !== undefined;
    element("question").hidden = element("enough").hidden = isFinished;
    element("finished").hidden = !isFinished;
    element("named").hidden = true;
    element("more").hidden = !(
      report &&
      (this.#hadEnough || findings(report).verdict === "passed")
    );
  }

  #present(report: Report | undefined): void {
    show(element("ask-report"), report?.html ?? NOTHING);
    element("ask-report").dataset.json = report?.json ?? "";
    element("named").hidden = !(report && findings(report).mistakes?.length);
    element("ask-welcome").hidden = Boolean(report);
  }
}
