import { type Ending, FILE_LIMIT, type Job, milliseconds, type Run } from "./protocol";

/** Of a long output, at least this much of the end is kept. */
const KEPT_BYTES = 64 << 10;
/** Where a run starts. It lies deep enough for a job's paths that begin with `..`. */
export const WORKING_FOLDER = "/run/1/2/3/4/5";

/** Thrown through a program to end it. */
export class Halt extends Error {
  constructor(readonly ending: Ending) {
    super("the run has ended");
  }
}

function locate(path: string): string {
  return new URL(path, `file://${WORKING_FOLDER}/`).href;
}

class Output {
  printed = 0;
  /** It grows as it fills. A check makes thousands of runs that may print megabytes, and do not. */
  #kept = new Uint8Array();
  #length = 0;

  constructor(readonly keptBytes: number) {}

  write(bytes: Uint8Array): void {
    const end = bytes.subarray(-this.keptBytes);
    if (this.#length + end.length > 2 * this.keptBytes) {
      this.#kept.copyWithin(0, this.#length - this.keptBytes, this.#length);
      this.#length = this.keptBytes;
    }
    if (this.#length + end.length > this.#kept.length) {
      const larger = new Uint8Array(2 * (this.#length + end.length));
      larger.set(this.#kept);
      this.#kept = larger;
    }
    this.#kept.set(end, this.#length);
    this.#length += end.length;
    this.printed += bytes.length;
  }

  get text(): string {
    return new TextDecoder().decode(this.#kept.subarray(0, this.#length));
  }
}

/** Takes down what one run does, from the moment that it is made. */
export class Recorder {
  readInput = false;
  #stdout: Output;
  #stderr = new Output(KEPT_BYTES);
  #stored = 0;
  #start = performance.now();

  constructor(readonly job: Job) {
    this.#stdout = new Output(job.kept ?? KEPT_BYTES);
  }

  get isOverdue(): boolean {
    return performance.now() - this.#start > milliseconds(this.job.limits.time);
  }

  exceedsMemory(bytes: number): boolean {
    return bytes > this.job.limits.mebibytes * 2 ** 20;
  }

  /** Whether what is written to this path counts as printed. */
  isOutput(path: string): boolean {
    return this.job.output !== undefined && locate(this.job.output) === locate(path);
  }

  /** Counts bytes that go to a file. */
  store(bytes: number): void {
    this.#stored += bytes;
    if (this.#stored >= FILE_LIMIT) throw new Halt("wrote-too-much");
  }

  /** The job's file at a path from the working folder. */
  file(path: string): string | undefined {
    const text = this.job.files.find((file) => locate(file.path) === locate(path))?.text;
    this.readInput ||= text !== undefined;
    return text;
  }

  /** A run that is overdue ends here: killed from outside, it would lose what it has printed. */
  write(descriptor: number, bytes: Uint8Array): void {
    (descriptor === 2 ? this.#stderr : this.#stdout).write(bytes);
    if (this.isOverdue) throw new Halt("timed-out");
  }

  /** `remark` is the runtime's own last word, added to standard error. */
  finish(ending: Ending, remark = ""): Run {
    const elapsed = performance.now() - this.#start;
    return {
      ending,
      stdout: this.#stdout.text,
      stderr: this.#stderr.text + remark,
      printed: this.#stdout.printed,
      time: { secs: Math.floor(elapsed / 1e3), nanos: Math.floor((elapsed % 1e3) * 1e6) },
      read_input: this.readInput,
    };
  }
}

/** Browsers agree on no type for it, only on these words. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/.test(error.message);
}
