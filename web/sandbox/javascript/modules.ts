/** The globals and modules of Node.js that a solution reads and prints with. */

import type { Ending } from "../protocol";
import { Halt, type Recorder } from "../recorder";
import { nodeConsole } from "./console";
import { Emitter, encoded, Lines, Readable } from "./streams";

/** Node's own modules that a solution might want and that have no stand-in below. */
const LACKING =
  /^(assert|buffer|child_process|crypto|events|https?|module|net|stream|timers|url|util|v8|vm|worker_threads)\b/;

function fileSystem(recorder: Recorder, write: (descriptor: number, text: unknown) => void) {
  const { job } = recorder;
  const read = (path: unknown): string => {
    if (path === 0 || path === "/dev/stdin") {
      recorder.readInput = true;
      return job.stdin;
    }
    const text = recorder.file(String(path));
    if (text !== undefined) return text;
    const error = new Error(`ENOENT: no such file or directory, open '${String(path)}'`);
    throw Object.assign(error, { code: "ENOENT" });
  };
  let position = 0;
  return {
    read,
    readFileSync: (path: unknown, encoding?: unknown) => encoded(read(path), encoding),
    readFile(path: unknown, ...rest: unknown[]) {
      const done = rest.pop() as (error: null, contents: unknown) => void;
      setTimeout(done, 0, null, encoded(read(path), rest[0]));
    },
    readSync(descriptor: number, buffer: Uint8Array, offset = 0, length = buffer.length) {
      const text = read(descriptor).slice(position, position + length);
      position += text.length;
      return new TextEncoder().encodeInto(text, buffer.subarray(offset)).written;
    },
    createReadStream: (path: unknown) => new Readable(() => read(path)),
    existsSync: (path: unknown) =>
      path === "/dev/stdin" || recorder.file(String(path)) !== undefined,
    writeSync: write,
    writeFileSync(path: unknown, text: unknown) {
      if (path === 1 || path === "/dev/stdout" || recorder.isOutput(String(path))) write(1, text);
    },
  };
}

export function nodeGlobals(recorder: Recorder, name: string, end: (ending: Ending) => void) {
  const halt = (ending: Ending): never => {
    end(ending);
    throw new Halt(ending);
  };
  /** Using what a stand-in leaves out is our lack, not the script's error. */
  const partial = <Members extends object>(owner: string, members: Members): Members =>
    new Proxy(members, {
      get(target, key): unknown {
        if (key in target || typeof key === "symbol" || key === "then")
          return Reflect.get(target, key);
        return halt({ lacks: `${owner}.${key}` });
      },
    });

  const encoder = new TextEncoder();
  const write = (descriptor: number, text: unknown) => {
    recorder.write(descriptor, encoder.encode(String(text)));
  };
  const writable = (fd: number) => ({ fd, write: write.bind(null, fd) });

  const console = nodeConsole(write);
  const fs = fileSystem(recorder, write);
  const events = new Emitter();
  const process = {
    platform: "linux",
    argv: ["node", name],
    env: {},
    stdin: new Readable(() => fs.read(0)),
    stdout: writable(1),
    stderr: writable(2),
    exitCode: 0,
    cwd: () => ".",
    nextTick: queueMicrotask.bind(globalThis),
    on: events.once.bind(events),
    exit(status?: number): never {
      events.emit("exit");
      return halt({ exited: status ?? process.exitCode });
    },
  };
  const readline = {
    createInterface: (options: Readable | { input: Readable; output?: typeof process.stdout }) =>
      options instanceof Readable ? new Lines(options) : new Lines(options.input, options.output),
  };
  const join = (...parts: string[]) => parts.join("/");
  const modules: Record<string, object> = {
    console,
    fs,
    process,
    readline,
    "readline/promises": readline,
    path: { join, resolve: join },
    os: { EOL: "\n", platform: () => process.platform },
    perf_hooks: { performance },
  };
  const module = { exports: {} };
  const require = (request: string) => {
    const wanted = request.replace(/^node:/, "");
    const found = modules[wanted];
    if (found) return partial(wanted, found);
    if (LACKING.test(wanted)) halt({ lacks: `require("${wanted}")` });
    throw new Error(`Cannot find module '${request}'`);
  };
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process: partial("process", process),
    console: partial("console", console),
    Buffer: partial("Buffer", {
      alloc: (size: number) => encoded("\0".repeat(size)),
      concat: (parts: unknown[]) => encoded(parts.join("")),
    }),
    global: globalThis,
    __dirname: ".",
    __filename: name,
  };
}
