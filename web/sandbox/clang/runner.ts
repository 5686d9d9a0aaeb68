/** Runs a compiled program, in a new instance each time, with WASI's files in memory. */

import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { type Job, type Run } from "../protocol";
import { Halt, isStackOverflow, Recorder } from "../recorder";
import { serve } from "../serve";

type Instance = Parameters<WASI["start"]>[0] & { exports: { yut_line: () => number } };

function fileOf(text: string): File {
  return new File(new TextEncoder().encode(text));
}

/** WASI refuses `..` in the folder where a program starts, so the job's files are looked up first. */
class Folder extends PreopenDirectory {
  constructor(private readonly recorder: Recorder) {
    super("/", new Map());
  }

  override path_open(...parameters: Parameters<PreopenDirectory["path_open"]>) {
    const [, path, flags] = parameters;
    if (flags & wasi.OFLAGS_CREAT) {
      // No solution reads back what it wrote, so that is only counted.
      const take = (bytes: Uint8Array) => {
        this.recorder.store(bytes.length);
        if (this.recorder.isOutput(path)) this.recorder.write(1, bytes);
      };
      return { ret: 0, fd_obj: new Written(take) };
    }
    if (path === "dev/stdin") return { ret: 0, fd_obj: new Input(this.recorder) };
    const text = this.recorder.file(path);
    return text === undefined
      ? super.path_open(...parameters)
      : { ret: 0, fd_obj: new OpenFile(fileOf(text)) };
  }
}

class Written extends OpenFile {
  constructor(private readonly take: (bytes: Uint8Array) => void) {
    super(fileOf(""));
  }

  override fd_write(bytes: Uint8Array) {
    this.take(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

class Input extends OpenFile {
  constructor(private readonly recorder: Recorder) {
    super(fileOf(recorder.job.stdin));
  }

  override fd_read(size: number) {
    this.recorder.readInput = true;
    return super.fd_read(size);
  }

  override fd_pread(size: number, offset: bigint) {
    this.recorder.readInput = true;
    return super.fd_pread(size, offset);
  }
}

function run(name: string, module: WebAssembly.Module, job: Job): Run {
  const recorder = new Recorder(job);
  const outputs = [1, 2].map(
    (descriptor) => new ConsoleStdout(recorder.write.bind(recorder, descriptor)),
  );
  const system = new WASI([name], [], [new Input(recorder), ...outputs, new Folder(recorder)], {
    debug: false,
  });
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: system.wasiImport,
  }) as unknown as Instance;
  try {
    return recorder.finish({ exited: system.start(instance) });
  } catch (error) {
    if (error instanceof Halt) return recorder.finish(error.ending);
    if (recorder.exceedsMemory(instance.exports.memory.buffer.byteLength))
      return recorder.finish("out-of-memory");
    // A search is ten calls deep, so even a browser's small stack is ample for one that ends.
    const killed = isStackOverflow(error) ? "stack overflow" : String(error);
    const line = instance.exports.yut_line();
    return recorder.finish({ killed }, line > 0 ? `\n${name}:${String(line)}\n` : "");
  }
}

serve({
  async runner({ name, code }) {
    const module = await WebAssembly.compile(code as Uint8Array<ArrayBuffer>);
    return (job) => Promise.resolve(run(name, module, job));
  },
});
