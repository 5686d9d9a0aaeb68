/** What passes between the library and the workers. Most types are those of `yut_check::judge`, as serde writes them. */

export type Runnable = "python" | "c" | "cpp" | "javascript";

/** A source to build, with what a compiler needs beside it. */
export interface Order {
  name: string;
  language: Runnable;
  text: string;
  flags: string[];
  /** To be found by `#include`. */
  headers: TextFile[];
  /** The `#include` lines that the text begins with, as do the other orders of its check. */
  opening: string;
  optimises: boolean;
}

export interface Program {
  name: string;
  language: Runnable;
  /** A script's text, or a WebAssembly module. */
  code: string | Uint8Array<ArrayBuffer>;
}

export type Built<P = Program> = { program: P } | { failed: Run } | { lacks: string };

export interface TextFile {
  path: string;
  text: string;
}

export interface Duration {
  secs: number;
  nanos: number;
}

export interface Job {
  stdin: string;
  files: TextFile[];
  /** What the run leaves at this path counts as printed. */
  output?: string | undefined;
  /** How many bytes are to be kept of what is printed, if more than usual. */
  kept?: number;
  limits: { time: Duration; mebibytes: number };
}

export type Ending =
  | { exited: number }
  | { killed: string }
  | { lacks: string }
  | "out-of-memory"
  | "timed-out"
  | "flooded"
  | "wrote-too-much"
  | "stopped";

export interface Run {
  ending: Ending;
  stdout: string;
  stderr: string;
  printed: number;
  time: Duration;
  read_input: boolean;
}

/**
 * A runtime's files by name. A sandbox has no network, so the page fetches them.
 * They are not blobs, since WebKit keeps a sandboxed worker from reading those.
 */
export type Files = Record<string, ArrayBuffer>;

/** What a sandboxed worker offers. Each can build, run or both. */
export interface Runtime {
  /** Shows that the worker has come to life. */
  greet(): Promise<true>;
  load(files: Files): Promise<void>;
  build(order: Order): Promise<Built>;
  /** Takes the program for the runs that follow. This does not count as their time. */
  prepare(program: Program): Promise<void>;
  run(job: Job): Promise<Run>;
}

/** The limits of a build. An interpreter does this job when it only checks the syntax. */
export const BUILDING: Job = {
  stdin: "",
  files: [],
  limits: { time: { secs: 120, nanos: 0 }, mebibytes: 1024 },
};

/** A run is stopped once it has written this many bytes to files. */
export const FILE_LIMIT = 256 << 20;

/** A browser gives a worker about a megabyte of stack, and the judge gives far more. */
export const DEEP_STACK = "call stack > 1 MB";

export function milliseconds({ secs, nanos }: Duration): number {
  return secs * 1e3 + nanos / 1e6;
}

export function failed({ ending }: Run): boolean {
  return !(typeof ending === "object" && "exited" in ending && ending.exited === 0);
}
