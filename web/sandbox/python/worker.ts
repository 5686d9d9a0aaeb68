/**
 * Python, by Pyodide. Starting it takes seconds, so it starts once and its memory is saved.
 * Copying that back takes milliseconds, and gives each run an interpreter that has run nothing.
 */

import { offer } from "../fetch";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { BUILDING, DEEP_STACK, failed, type Ending, type Job, type Run } from "../protocol";
import { Halt, isStackOverflow, Recorder, WORKING_FOLDER } from "../recorder";
import { serve } from "../serve";
import driver from "./driver.py";
import type { Emscripten, FileSystem } from "./emscripten";

const ROOT = "/run";
const DEVICE_MAJOR = 100;
const WASM_PAGE_BYTES = 1 << 16;
const SIGINT = 2;
/** Python asks for signals so often that reading the clock each time would slow it. */
const POLLS_PER_CLOCK_READING = 256;

let python: Emscripten;
let saved: { memory: Uint8Array; stack: number };
let recorder = new Recorder(BUILDING);
let wasRefusedMemory = false;

async function start(): Promise<PyodideAPI> {
  const pyodide = await loadPyodide({
    indexURL: RUNTIME_ADDRESS,
    createPyodideModule,
    env: { PYTHONINSPECT: "", PYTHONDONTWRITEBYTECODE: "1" },
  });
  python = (pyodide as unknown as { _module: Emscripten })._module;
  python.FS.writeFile("_driver.py", driver);
  pyodide.runPython("import _driver; _driver.prepare()");
  return pyodide;
}

function interruptWhenOverdue(pyodide: PyodideAPI): void {
  let polls = 0;
  // Pyodide expects shared memory here, but only ever reads and clears its first element.
  const signals = Object.defineProperty({}, 0, {
    get: () => (++polls % POLLS_PER_CLOCK_READING === 0 && recorder.isOverdue ? SIGINT : 0),
    set: () => undefined,
  });
  pyodide.setInterruptBuffer(signals as Int32Array);
}

/** Past the limit an allocation fails, and Python raises `MemoryError`. */
function limitMemory(): void {
  const grow = Reflect.get(WebAssembly.Memory.prototype, "grow");
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    wasRefusedMemory = recorder.exceedsMemory(this.buffer.byteLength + pages * WASM_PAGE_BYTES);
    if (wasRefusedMemory) throw new RangeError("past the memory limit");
    return grow.call(this, pages);
  };
}

function addDevices(fs: FileSystem): void {
  const devices = {
    stdout: (bytes: Uint8Array) => {
      recorder.write(1, bytes);
    },
    stderr: (bytes: Uint8Array) => {
      recorder.write(2, bytes);
    },
    lack: (bytes: Uint8Array) => {
      throw new Halt({ lacks: `import ${new TextDecoder().decode(bytes)}` });
    },
  };
  Object.entries(devices).forEach(([name, take], minor) => {
    const device = fs.makedev(DEVICE_MAJOR, minor);
    fs.registerDevice(device, {
      write(_stream, heap, offset, length) {
        take(new Uint8Array(heap.buffer, offset, length));
        return length;
      },
    });
    if (fs.analyzePath(`/dev/${name}`).exists) fs.unlink(`/dev/${name}`);
    fs.mkdev(`/dev/${name}`, device);
  });
}

function watchReading(fs: FileSystem, path: string): void {
  const { node } = fs.lookupPath(path);
  node.stream_ops = new Proxy(node.stream_ops, {
    get(operations, name): unknown {
      recorder.readInput ||= name === "read" || name === "mmap";
      return Reflect.get(operations, name);
    },
  });
}

/** As at the judge, standard input is a file: it has a size, and can be mapped. */
function openStandardStreams(fs: FileSystem, input: string): void {
  for (const stream of fs.streams) if (stream) fs.close(stream);
  fs.unlink("/dev/stdin");
  fs.writeFile("/dev/stdin", input);
  watchReading(fs, "/dev/stdin");
  fs.open("/dev/stdin", "r");
  fs.open("/dev/stdout", "w");
  fs.open("/dev/stderr", "w");
}

function endingOf(thrown: unknown): Ending {
  if (thrown instanceof Halt) return thrown.ending;
  if (recorder.isOverdue) return "timed-out";
  if (thrown instanceof python.ExitStatus && thrown.status === 0) return { exited: 0 };
  if (wasRefusedMemory) return "out-of-memory";
  if (thrown instanceof python.ExitStatus) return { exited: thrown.status };
  return isStackOverflow(thrown) ? { lacks: DEEP_STACK } : { killed: String(thrown) };
}

function execute(name: string, text: string, job: Job, onlyCompile: boolean): Run {
  const fs = python.FS;
  python.HEAPU8.set(saved.memory);
  python.stackRestore(saved.stack);
  fs.mount(fs.filesystems.MEMFS, {}, ROOT);
  try {
    fs.mkdirTree(WORKING_FOLDER);
    fs.chdir(WORKING_FOLDER);
    fs.writeFile(name, text);
    for (const file of job.files) {
      fs.mkdirTree(`${WORKING_FOLDER}/${file.path}`.replace(/[^/]*$/, ""));
      fs.writeFile(file.path, file.text);
      watchReading(fs, file.path);
    }
    openStandardStreams(fs, job.stdin);
    recorder = new Recorder(job);
    wasRefusedMemory = false;
    const call = `_driver.run(${JSON.stringify(name)}, ${onlyCompile ? "True" : "False"})`;
    try {
      python._PyRun_SimpleString(python.stringToNewUTF8(call));
      // The driver leaves by `os._exit`, unless the program broke it.
      return recorder.finish(endingOf(undefined));
    } catch (thrown) {
      if (job.output && fs.analyzePath(job.output).exists && !recorder.isOverdue)
        recorder.write(1, fs.readFile(job.output));
      return recorder.finish(endingOf(thrown));
    }
  } finally {
    fs.chdir("/");
    fs.unmount(ROOT);
  }
}

serve({
  async load(files) {
    offer(files);
    const pyodide = await start();
    addDevices(python.FS);
    python.FS.mkdirTree(ROOT);
    limitMemory();
    interruptWhenOverdue(pyodide);
    saved = { memory: python.HEAPU8.slice(), stack: python.stackSave() };
  },
  build({ name, language, text }) {
    const run = execute(name, text, BUILDING, true);
    return Promise.resolve(
      failed(run) ? { failed: run } : { program: { name, language, code: text } },
    );
  },
  runner:
    ({ name, code }) =>
    (job) =>
      Promise.resolve(execute(name, String(code), job, false)),
});
