/**
 * One pass of the library through a sheet of answers. Its questions are deterministic, so after a
 * correction or a reload another pass begins, and the learner is asked only what the sheet lacks.
 */

import { proxy } from "comlink";
import { findings, type Listener, type Person, type Report } from "../engine/api";
import { withEngine } from "./library";
import { answerCount, QUESTIONS_IN_A_ROUND, sheetsOf } from "./work/sheets";
import type { Sheet } from "./work/shelves";

export interface Learner {
  /** Settles when they have answered a question, which may be another, or have had enough. */
  ask(input: string): Promise<void>;
  /** What is known so far. */
  tell(report: Report | undefined): void;
  /** This pass does not fit the sheet. Another is to ask the sheet's inputs first. */
  restart(): void;
}

function counterexample(report: Report | undefined): string | undefined {
  return report && findings(report).counterexample?.rolls.join(" ");
}

export class Interview {
  hasHadEnough = false;
  #ended = new AbortController();
  /** The answers that the library has been given. */
  #given = new Map<string, number>();
  /** The library's last report, and the last of those whose counterexample was typed twice. */
  #latest: Report | undefined;
  #confirmed: Report | undefined;

  constructor(
    private readonly program: string,
    private readonly learner: Learner,
  ) {}

  /** The final report, unless this pass was ended. */
  async conduct(): Promise<Report | undefined> {
    const { first, runs } = this.#sheet;
    const rolls = first.map((input) => input.split(" ").map(Number));
    const person: Person & Listener = {
      ask: (input, isRepeat) => this.#ask(input, isRepeat),
      progress: () => undefined,
      interim: (report) => {
        this.#latest = report;
      },
    };
    const report = await withEngine(this.#ended.signal, (engine) =>
      engine.interview(rolls, runs, proxy(person)),
    );
    this.#restartForUnusedAnswers();
    await this.#confirm(report);
    return this.#isEnded() ? undefined : report;
  }

  end(): void {
    this.#ended.abort();
  }

  #isEnded(): boolean {
    return this.#ended.signal.aborted;
  }

  get #sheet(): Sheet {
    return sheetsOf(this.program).current;
  }

  async #ask(input: string, isRepeat: boolean): Promise<number | undefined> {
    if (!this.#hasAnswer(input, isRepeat) && !isRepeat) {
      this.#restartForUnusedAnswers();
      await this.#confirm(this.#latest);
      const sheet = this.#sheet;
      this.hasHadEnough ||= answerCount(sheet) >= sheet.runs + QUESTIONS_IN_A_ROUND;
    }
    return this.#answer(input, isRepeat);
  }

  #hasAnswer(input: string, isRepeat: boolean): boolean {
    const { answers, repeated } = this.#sheet;
    if (!(input in answers)) return false;
    return !isRepeat || repeated.includes(input) || answers[input] !== this.#given.get(input);
  }

  /** Having had enough spares the learner new inputs, but not the repeat of one. */
  async #answer(input: string, isRepeat: boolean): Promise<number | undefined> {
    while (!this.#hasAnswer(input, isRepeat)) {
      if (this.#isEnded() || (this.hasHadEnough && !isRepeat)) return undefined;
      this.learner.tell(this.#confirmed);
      await this.learner.ask(input);
    }
    const answer = this.#sheet.answers[input];
    if (answer !== undefined) this.#given.set(input, answer);
    return answer;
  }

  /** No report is shown before its counterexample's answer has been typed twice. */
  async #confirm(report: Report | undefined): Promise<void> {
    const input = counterexample(report);
    if (input !== undefined) {
      const given = this.#given.get(input);
      const again = await this.#answer(input, true);
      if (again !== given && !this.#isEnded()) this.learner.restart();
    }
    this.#confirmed = report;
  }

  /** Another tab, or another release with other questions, may have filled the sheet. */
  #restartForUnusedAnswers(): void {
    const { answers, first } = this.#sheet;
    const isUnused = (input: string) => !this.#given.has(input) && !first.includes(input);
    if (!this.#isEnded() && Object.keys(answers).some(isUnused)) this.learner.restart();
  }
}
