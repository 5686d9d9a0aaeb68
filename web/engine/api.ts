/** What the page and the library say to each other. The other side of these types is in `web/src`. */

import type { Built, Job, Order, Run, Runnable } from "../sandbox/protocol";

export type Language = "en" | "ko";
export type Words = Record<Language, string>;

/** A cause that a check told. The next check compares its own with these by their ids. */
export interface ToldCause extends Words {
  id: string;
}

export interface Report {
  html: Words;
  /** With only the input, with the cause too, and with the line too. A pass has none. */
  hints: Words[];
  causes: ToldCause[];
  /** The source with the edit that mends it. */
  mended?: string;
  /** As `yut check --json` gives it. */
  json: string;
}

/** The keys of that JSON on which the page acts. */
export interface Findings {
  verdict: string;
  cause?: string;
  mistakes?: unknown[];
  lines?: { line: number }[];
  counterexample?: { rolls: number[] } | null;
  logic?: Findings;
}

export function findings({ json }: Report): Findings {
  return JSON.parse(json) as Findings;
}

export interface Progress {
  words: Words;
  done: number;
  total?: number;
}

export interface Listener {
  progress(progress: Progress): void;
  /** What is known so far. */
  interim(report: Report): void;
}

export interface Machine {
  build(ticket: number, order: Order): Promise<Built<number>>;
  run(ticket: number, program: number, job: Job): Promise<Run>;
  cancel(ticket: number): void;
}

export interface Check {
  language: Runnable;
  text: string;
  seconds: number;
  jobs: number;
  /** What the last check of this program failed on, and told. */
  first: number[][];
  earlier: ToldCause[];
}

export interface Person {
  /** What their program prints for this input, or `undefined` if they have had enough. */
  ask(input: string, isRepeat: boolean): Promise<number | undefined>;
}

/** How far the check of a Java program has come. */
export interface Rounds {
  report?: Report;
  /** What its author is to run next, unless the check is over. */
  file?: string;
  /** How many rounds are done. An output that can no longer be read does not count. */
  done: number;
  refusal?: "noProgram" | "otherFile";
}
