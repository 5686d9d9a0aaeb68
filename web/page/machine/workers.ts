/** Builds and runs programs for one check. The page keeps the time, since a worker in a loop cannot. */

import {
  BUILDING,
  type Built,
  type Ending,
  type Job,
  milliseconds,
  type Order,
  type Program,
  type Run,
  type Runnable,
  type Runtime,
} from "../../sandbox/protocol";
import { Recorder } from "../../sandbox/recorder";
import { download, type OnDownload } from "./download";
import { Pool, unless } from "./pool";

const MOST_JOBS = 4;
export const JOBS = Math.min(MOST_JOBS, navigator.hardwareConcurrency);

interface Toolchain {
  builder: Pool;
  runner: Pool;
  /** How long a run that is overdue or unwanted may take to end by itself, and so spare its worker. */
  graceMilliseconds: number;
}

const python = new Pool("python", JOBS);
const javascript = new Pool("javascript", JOBS);
const clang = {
  builder: new Pool("compiler", 1),
  runner: new Pool("wasi", JOBS),
  graceMilliseconds: 300,
};
const TOOLCHAINS: Record<Runnable, Toolchain> = {
  python: { builder: python, runner: python, graceMilliseconds: 2000 },
  javascript: { builder: javascript, runner: javascript, graceMilliseconds: 1000 },
  c: clang,
  cpp: clang,
};

/** What each worker has last been given. A survey runs one program a thousand times. */
const prepared = new WeakMap<Runtime, Program>();

export function isRunnable(language: string): language is Runnable {
  return language in TOOLCHAINS;
}

export async function fetchRuntime(language: Runnable, onDownload?: OnDownload): Promise<void> {
  const { builder, runner } = TOOLCHAINS[language];
  await Promise.all([download(builder.name, onDownload), download(runner.name)]);
}

export async function startRuntime(language: Runnable): Promise<void> {
  const { builder, runner } = TOOLCHAINS[language];
  await Promise.all([...new Set([builder, runner])].map((pool) => pool.warm()));
}

export class Workers {
  /** What the runtime was seen to lack. */
  readonly lacks = new Set<string>();
  /** The library knows them by their indices. */
  #programs: Program[] = [];
  #unwanted = new Map<number, () => void>();

  constructor(private readonly stop: AbortSignal) {}

  async build(ticket: number, order: Order): Promise<Built<number>> {
    const { builder } = TOOLCHAINS[order.language];
    // A compiler is too dear to restart, so a build that nobody wants is left to finish.
    const grace = milliseconds(BUILDING.limits.time);
    const built = await this.#perform(ticket, builder, BUILDING, grace, (runtime) =>
      runtime.build(order),
    );
    if ("ending" in built) return { failed: built };
    return "program" in built ? { program: this.#programs.push(built.program) - 1 } : built;
  }

  async run(ticket: number, index: number, job: Job): Promise<Run> {
    const program = this.#programs[index];
    if (!program) throw new RangeError("no such program has been built");
    const { runner, graceMilliseconds } = TOOLCHAINS[program.language];
    const run = await this.#perform(
      ticket,
      runner,
      job,
      graceMilliseconds,
      (runtime) => runtime.run(job),
      program,
    );
    if (typeof run.ending === "object" && "lacks" in run.ending) this.lacks.add(run.ending.lacks);
    return run;
  }

  /** Nobody waits for this build or run any more. */
  cancel(ticket: number): void {
    this.#unwanted.get(ticket)?.();
  }

  /** Gives the task's result, or a run that says why it was killed. */
  async #perform<T>(
    ticket: number,
    pool: Pool,
    job: Job,
    grace: number,
    task: (runtime: Runtime) => Promise<T>,
    program?: Program,
  ): Promise<T | Run> {
    const kill = new AbortController();
    const timers: number[] = [];
    const killIn = (delay: number) => timers.push(setTimeout(kill.abort.bind(kill), delay));
    let recorder = new Recorder(job);
    const killed = (ending: Ending) => ({ ...recorder.finish(ending), read_input: true });
    let isWanted = true;
    this.#unwanted.set(ticket, () => {
      isWanted = false;
      killIn(grace);
    });
    const using = pool.use<T | Run>(async (runtime) => {
      if (program && prepared.get(runtime) !== program) {
        await runtime.prepare(program);
        prepared.set(runtime, program);
      }
      if (!isWanted || this.stop.aborted) return killed("stopped");
      recorder = new Recorder(job);
      killIn(milliseconds(job.limits.time) + grace);
      return unless(kill.signal, unless(this.stop, task(runtime)));
    });
    try {
      return (
        (await unless(this.stop, using)) ?? killed(this.stop.aborted ? "stopped" : "timed-out")
      );
    } finally {
      timers.forEach(clearTimeout);
      this.#unwanted.delete(ticket);
    }
  }
}
