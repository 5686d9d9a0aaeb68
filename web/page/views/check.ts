/** Checking a pasted program: the button, the progress and the report. */

import { proxy } from "comlink";
import { findings, type Findings, type Listener, type Report, type Words } from "../../engine/api";
import { DEEP_STACK, type Runnable } from "../../sandbox/protocol";
import { element, onClick, onFirstClick, reveal } from "../dom";
import { LABELS, PHRASES } from "../labels";
import { localise, NOTHING, say } from "../language";
import { failureWords, loadLibrary, withEngine } from "../library";
import { unless } from "../machine/pool";
import { fetchRuntime, isRunnable, JOBS, startRuntime, Workers } from "../machine/workers";
import { LANGUAGE_NAMES, type SourceLanguage } from "../recognise";
import { recall, remember } from "../storage";
import { ROUNDS } from "../work/shelves";
import { JavaView } from "./java";
import { SourceView } from "./source";

/** How long after Stop the library may go on computing before its last word is given up. */
const STOPPING_MILLISECONDS = 2000;

const LINE_HINT = 2;

function failingInputs(report: Report): number[][] {
  const all = findings(report);
  const { counterexample } = all.logic ?? all;
  return counterexample ? [counterexample.rolls] : [];
}

/** The parts of the report, from top to bottom. */
function reportParts(): HTMLElement[] {
  return [...element("report").querySelectorAll<HTMLElement>("header > *, .prose > *, yut-plays")];
}

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

export class CheckView {
  readonly source: SourceView;
  #java = new JavaView(this.#present.bind(this));
  #byDegrees = element("by-degrees", HTMLInputElement);
  /** It stands in the report, under its edit. */
  #apply = element("apply");
  #running: AbortController | undefined;
  /** The text that the report is about. */
  #checked = "";
  #shown: Report | undefined;
  #html = NOTHING;
  /** The hints that have been asked for, after the first. */
  #hints = 0;
  /** The last report that had a failing input, unless another program has come since. */
  #failed: Report | undefined;

  /** `interview` takes over a program that cannot run here. */
  constructor(private readonly interview: (language: SourceLanguage) => void) {
    this.source = new SourceView({
      change: this.#changed.bind(this),
      arrive: this.#welcomeProgram.bind(this),
      submit: this.#submit.bind(this),
    });
    onClick("retry", this.#submit.bind(this));
    onFirstClick("start", () => {
      if (this.#running) this.#running.abort();
      else this.#submit();
    });
    onFirstClick("next-hint", this.#showNextHint.bind(this));
    this.#byDegrees.checked = recall("by-degrees") === "true";
    this.#byDegrees.addEventListener("change", () => {
      remember("by-degrees", String(this.#byDegrees.checked));
      this.#present(this.#shown);
    });
    onFirstClick("apply", () => {
      this.source.editor.replace(this.#shown?.mended ?? this.#checked);
      this.#submit();
    });
    this.#changed();
  }

  /** The report as far as it is to be shown, unless that is all of it. */
  get #hint(): Words | undefined {
    return this.#byDegrees.checked ? this.#shown?.hints[this.#hints] : undefined;
  }

  #showNextHint(): void {
    const known = new Set(reportParts().map((part) => part.textContent));
    this.#hints++;
    this.#present(this.#shown);
    element("report").focus({ preventScroll: true });
    reveal(reportParts().find((part) => !known.has(part.textContent)) ?? element("report"));
  }

  /** Java's rounds go on whenever their text is in the editor again. */
  #changed(): void {
    this.#refresh();
    const { language, editor } = this.source;
    if (language !== "java" || this.#running || this.#java.isStarted) return;
    if (editor.text === this.#checked) void this.#java.start(editor.text);
    else if (ROUNDS.get(editor.text)) this.#checkJava();
  }

  #refresh(): void {
    const { language, editor } = this.source;
    if (language !== "java" || editor.text !== this.#checked) this.#java.stop();
    const idle =
      language && language !== "java" && !isRunnable(language) ? LABELS.startAsking : LABELS.start;
    say(element("start"), this.#running ? LABELS.stop : idle);
    element("start").classList.toggle("primary", !this.#running);
    element("progress").hidden = !this.#running;
    element("outcome").ariaBusy = String(Boolean(this.#running));
    element("welcome").hidden = Boolean(this.#shown) || !element("java").hidden;
    element("examples").inert = Boolean(this.#running);
    element("stale").hidden = !this.#shown || editor.text === this.#checked;
    this.#apply.hidden =
      !this.#shown?.mended || Boolean(this.#hint) || editor.text !== this.#checked;
    element("next-hint").hidden = !this.#hint;
    say(element("next-hint"), [LABELS.showCause, LABELS.showLine][this.#hints] ?? LABELS.showAll);
  }

  #welcomeProgram(): void {
    const { language } = this.source;
    this.#failed = undefined;
    if (!language) return;
    if (!isRunnable(language)) this.#submit();
    // The runtime loads while the user looks for the button, which also reports any failure.
    else void Promise.all([loadLibrary(), startRuntime(language)]).catch(() => undefined);
  }

  #submit(): void {
    const language = this.#running ? undefined : this.source.validate();
    if (!language) return;
    if (isRunnable(language)) void this.#check(language);
    else if (language === "java") this.#checkJava();
    else this.interview(language);
  }

  #begin(): void {
    this.#checked = this.source.editor.text;
    element("check-failure").hidden = element("aside").hidden = true;
    this.#hints = 0;
    this.#present(undefined);
    reveal(element("outcome"));
  }

  #checkJava(): void {
    void this.#java.start(this.source.editor.text);
    this.#begin();
  }

  async #check(language: Runnable): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    const workers = new Workers(signal);
    this.#begin();
    try {
      await unless(signal, this.#prepare(language, signal));
      const report = signal.aborted ? undefined : await this.#examine(language, workers, signal);
      if (report) this.#present(report);
      if (report) this.#failed = failingInputs(report).length > 0 ? report : undefined;
      if (report) this.#advise(findings(report), language, workers);
      if (!this.#shown) this.#fail(LABELS.stopped);
    } catch (error) {
      this.#fail(failureWords(error));
    }
    this.#running = undefined;
    this.#refresh();
    // The report comes next for the keyboard, unless the user is typing elsewhere.
    if (document.activeElement?.matches("body, #start"))
      element("report").focus({ preventScroll: true });
  }

  async #prepare(language: Runnable, stop: AbortSignal): Promise<void> {
    const name = LANGUAGE_NAMES[language];
    this.#progress(PHRASES.starting(name));
    await fetchRuntime(language, (bytes, total) => {
      if (!stop.aborted)
        this.#progress(
          PHRASES.downloading(name),
          bytes / total,
          `${megabytes(bytes)} / ${megabytes(total)} MB`,
        );
    });
    if (stop.aborted) return;
    this.#progress(PHRASES.starting(name));
    await startRuntime(language);
  }

  #examine(language: Runnable, workers: Workers, stop: AbortSignal): Promise<Report | undefined> {
    const seconds = Number(element("time", HTMLSelectElement).value);
    const listener: Listener = {
      progress: ({ words, done, total }) => {
        if (stop.aborted) return;
        if (total) this.#progress(words, done / total, `${String(done)} / ${String(total)}`);
        else this.#progress(words);
      },
      interim: (report) => {
        // It travels apart from the final report, and so may arrive after it.
        if (this.#running?.signal === stop) this.#present(report);
      },
    };
    const abandon = new AbortController();
    stop.addEventListener("abort", () => {
      this.#progress(LABELS.stopping);
      setTimeout(abandon.abort.bind(abandon), STOPPING_MILLISECONDS);
    });
    return withEngine(abandon.signal, (engine) => {
      if (stop.aborted) void engine.stop();
      stop.addEventListener("abort", () => void engine.stop());
      return engine.check(
        {
          language,
          text: this.#checked,
          seconds,
          jobs: JOBS,
          first: this.#failed ? failingInputs(this.#failed) : [],
          earlier: this.#failed?.causes ?? [],
        },
        proxy(workers),
        proxy(listener),
      );
    });
  }

  #progress(stage: Words, share?: number, amount = ""): void {
    say(element("stage"), stage);
    element("amount").textContent = amount;
    const bar = element("bar", HTMLProgressElement);
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  #present(report: Report | undefined): void {
    const isFirst = report && !this.#shown;
    this.#shown = report;
    const html = this.#hint ?? report?.html ?? NOTHING;
    // Writing the same fragment again would rewind a play that the user is stepping through.
    if (html.en !== this.#html.en) this.#write(html);
    element("report").dataset.json = report?.json ?? "";
    const lines = report && (!this.#hint || this.#hints >= LINE_HINT) ? findings(report).lines : [];
    const { editor } = this.source;
    if (editor.text === this.#checked) editor.mark(lines?.map(({ line }) => line) ?? []);
    this.#refresh();
    if (isFirst) reveal(element("outcome"));
  }

  #write(html: Words): void {
    this.#html = html;
    const report = element("report");
    localise(report, html, (fragment) => {
      report.innerHTML = fragment;
      const diff = report.querySelector(".code:has(.added, .removed)");
      if (diff) diff.after(this.#apply);
      else element("next-hint").after(this.#apply);
    });
  }

  /** Says where the browser, and not the program, may be what failed. */
  #advise({ cause }: Findings, language: Runnable, { lacks }: Workers): void {
    const isCompiled = language === "c" || language === "cpp";
    let advice: Words;
    if (cause === "unsupported") advice = lacks.has(DEEP_STACK) ? LABELS.deepStack : LABELS.lacking;
    else if (cause === "does-not-compile" && isCompiled) advice = LABELS.otherCompiler;
    else if (cause === "time-out" && language === "python") advice = LABELS.slower;
    else return;
    say(element("aside-text"), advice);
    element("aside").hidden = false;
  }

  #fail(words: Words): void {
    say(element("failure-text"), words);
    element("check-failure").classList.toggle("alarm", words !== LABELS.stopped);
    element("check-failure").hidden = false;
  }
}
