// Plays scenes with steered copies of a program. Each is the body of a function, which is given
// its own input and output.

const MOST_TICKS = 20000;
const MOST_TURNS = 2000000;
const KEPT_CHARACTERS = 300;
const FREE = -2;
const MOST_NOTES = 400;
const SHOWN_ITEMS = 8;
const EXIT = new Error("exit");
const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);

class Steering {
  entries = 0;
  ticks = 0;
  turns = 0;
  /** @type {number[]} */
  tests = [];
  hasCrashed = false;
  /** @type {string[]} */
  notes = [];
  /** @type {number[]} */
  counts = [];
  /** @type {Map<unknown, number>} */
  objects = new Map();

  /** @param {number} site @param {number[]} plan */
  constructor(site, plan) {
    this.site = site;
    this.plan = plan;
  }

  tick() {
    if (++this.ticks > MOST_TICKS) throw new Error("too long");
  }

  /** @param {number} site @param {number} chain */
  enter(site, chain) {
    this.tick();
    return this.site === site || this.site === chain ? this.entries++ : -1;
  }

  /** The first turn of the loop from `nth` on that is to be run, or -1. @param {number} entry @param {number} nth */
  next(entry, nth) {
    if (++this.turns > MOST_TURNS) throw new Error("too long");
    if (entry < 0) return nth;
    if (this.plan.at(-4) === FREE && 2 * entry >= this.plan.length - 4) {
      const [start = 0, step = 1, end = 0] = this.plan.slice(-3);
      const chosen = start + Math.ceil(Math.max(nth - start, 0) / step) * step;
      // A search is not hanging for as long as it chooses.
      if (chosen === nth && chosen < end) this.ticks = this.turns = 0;
      return chosen < end ? chosen : -1;
    }
    return this.plan.slice(2 * entry, 2 * entry + 2).find((chosen) => chosen >= nth) ?? -1;
  }

  /** @param {number} entry @param {number} nth */
  skip(entry, nth) {
    if (this.next(entry, nth) !== nth) return true;
    if (entry >= 0 && this.notes.length > 0) this.notes.push(`@choice ${entry}\n`);
    return false;
  }

  /** @template T @param {number} point @param {T} value */
  note(point, value) {
    const count = (this.counts[point] = (this.counts[point] ?? 0) + 1);
    if (count <= MOST_NOTES) this.notes.push(`@${point} ${this.shown(value)}\n`);
    return value;
  }

  /** watch/value.rs describes the form. @param {unknown} value */
  shown(value) {
    if (typeof value === "string") return value.length <= SHOWN_ITEMS ? JSON.stringify(value) : "";
    if (typeof value !== "object" && typeof value !== "function") return String(value);
    if (value === null) return "null";
    if (!this.objects.has(value)) this.objects.set(value, this.objects.size);
    const object = `#${this.objects.get(value)}`;
    if (!Array.isArray(value)) return object;
    const isShort = value.length <= SHOWN_ITEMS && value.every((item) => ["number", "boolean"].includes(typeof item));
    return `${object} ${value.length}${isShort ? ` [${value.join(", ")}]` : ""}`;
  }

  /** A callback for `forEach`. @param {number} site @param {number} chain @param {(...all: unknown[]) => void} action */
  each(site, chain, action) {
    const entry = this.enter(site, chain);
    let nth = 0;
    return (/** @type {unknown[]} */ ...all) => this.skip(entry, nth++) || action(...all);
  }

  /** @param {number} nth @param {boolean} outcome */
  test(nth, outcome) {
    this.tests[nth] = (this.tests[nth] ?? 0) | (outcome ? 2 : 1);
    return outcome;
  }
}

/** Standard input, or its lines. `flow` sends its events. @param {[string, string?][]} events */
function stream(events) {
  /** @type {[string, (value?: string) => void][]} */
  const listeners = [];
  const self = {
    /** @param {string} name @param {(value?: string) => void} listener */
    on: (name, listener) => (listeners.push([name, listener]), self),
    /** @param {string} name @param {(value?: string) => void} listener */
    once: (name, listener) => self.on(name, listener),
    /** @param {string} _prompt @param {(value?: string) => void} listener */
    question: (_prompt, listener) => self.on("line", listener),
    setEncoding: () => self,
    resume: () => self,
    close: () => void events.splice(0, events.length - 1),
    flow() {
      for (let event; (event = events.shift()); )
        for (const [name, listener] of listeners) if (name === event[0]) listener(event[1]);
    },
    async *[Symbol.asyncIterator]() {
      for (let event; (event = events.shift())?.[1] !== undefined; ) yield event?.[1];
    },
  };
  return self;
}

/** What one scene prints. @param {Function} copy @param {Steering} steering @param {string} input */
async function play(copy, steering, input) {
  let printed = "";
  const write = (/** @type {unknown} */ text) => void (printed += String(text));
  const log = (/** @type {unknown[]} */ ...values) => write(`${values.join(" ")}\n`);
  const stdin = stream([["data", input], ["end"]]);
  const lines = stream([...input.trimEnd().split("\n").map((line) => /** @type {[string, string]} */ (["line", line])), ["close"]]);
  const exit = () => {
    throw EXIT;
  };
  const process = { platform: "linux", argv: [], env: {}, stdin, stdout: { write }, stderr: { write() {} }, exit };
  const writeTo = (/** @type {unknown} */ _file, /** @type {unknown} */ text) => write(text);
  /** @type {Record<string, object>} */
  const modules = {
    fs: { readFileSync: () => input, createReadStream: () => stdin, existsSync: () => true, writeSync: writeTo, writeFileSync: writeTo },
    readline: { createInterface: () => lines },
    process,
  };
  const load = (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? require(name);
  // Whatever else a program prints is no part of its answer.
  const quiet = new Proxy({}, { get: (_, name) => (name === "log" || name === "info" ? log : () => {}) });
  try {
    const module = { exports: {} };
    await copy(steering, Object.assign(load, { main: module }), process, quiet, module);
    stdin.flow();
    lines.flow();
    // An async main needs a few turns for each line that it awaits.
    for (let turn = 0; turn < 50; turn++) await null;
  } catch (error) {
    steering.hasCrashed = error !== EXIT;
  }
  return printed.slice(-KEPT_CHARACTERS);
}

/** @param {string[]} copies */
async function main(copies) {
  process.on("unhandledRejection", () => {});
  /** @type {Function[]} */
  const compiled = [];
  for (const scene of require("fs").readFileSync("yut-scenes", "utf8").trimEnd().split("\n").slice(1)) {
    const [numbers = "", ...lines] = scene.split("|");
    const [label, copy = 0, site = 0, ...plan] = numbers.split(" ").map(Number);
    try {
      compiled[copy] ??= new AsyncFunction("_yut", "require", "process", "console", "module", `{${copies[copy]}\n}`);
    } catch {
      compiled[copy] = () => {};
    }
    const steering = new Steering(site, plan);
    const printed = await play(compiled[copy], steering, lines.join("\n"));
    const outcomes = Array.from(steering.tests, (seen) => seen ?? 0).join("");
    const isCut = steering.ticks > MOST_TICKS || steering.turns > MOST_TURNS;
    const ending = isCut ? " cut" : steering.hasCrashed ? " crash" : "";
    process.stdout.write(`\n@scene ${label}\n${printed}\n${steering.notes.join("")}@trace ${steering.entries} ${outcomes}${ending}\n`);
  }
}

void main([/* COPIES */]);
