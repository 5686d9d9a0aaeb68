/** The library, off the page's thread, since a diagnosis computes for seconds at a time. */

import { expose } from "comlink";
import initialise, { check, interview, javaRounds } from "../target/bindings/yut_web";
import type { Check, Listener, Machine, Person, Report } from "./api";

let isStopped = false;

/** The library calls methods in ways that a Comlink proxy cannot pass on, so each is wrapped. */
function listening(listener: Listener): Listener {
  return {
    progress: (progress) => {
      listener.progress(progress);
    },
    interim: (report) => {
      listener.interim(report);
    },
  };
}

const engine = {
  async start(module: WebAssembly.Module): Promise<void> {
    await initialise({ module_or_path: module });
  },

  check(order: Check, machine: Machine, listener: Listener): Promise<Report> {
    const local: Machine & { isStopped(): boolean } = {
      build: (...parameters) => machine.build(...parameters),
      run: (...parameters) => machine.run(...parameters),
      cancel: (ticket) => {
        machine.cancel(ticket);
      },
      isStopped: () => isStopped,
    };
    return check(order, local, listening(listener));
  },

  /** One object asks and listens, so that a report arrives before the question that follows it. */
  interview(first: number[][], runs: number, person: Person & Listener): Promise<Report> {
    const local: Person = { ask: (...parameters) => person.ask(...parameters) };
    return interview(first, runs, local, listening(person));
  },

  javaRounds,

  stop(): void {
    isStopped = true;
  },
};

export type Engine = typeof engine;

expose(engine);
