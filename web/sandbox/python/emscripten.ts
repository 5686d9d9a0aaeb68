/** The parts of Pyodide's Emscripten module that the worker uses. Pyodide publishes no types for them. */

export interface Stream {
  fd: number;
}

export interface StreamOperations {
  read?: (...parameters: unknown[]) => number;
  mmap?: (...parameters: unknown[]) => unknown;
  write?: (stream: Stream, heap: Int8Array, offset: number, length: number) => number;
}

export interface FileSystem {
  streams: (Stream | null)[];
  filesystems: { MEMFS: unknown };
  open(path: string, mode: "r" | "w"): Stream;
  close(stream: Stream): void;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  mount(kind: unknown, options: object, path: string): void;
  unmount(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, text: string): void;
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean };
  lookupPath(path: string): { node: { stream_ops: StreamOperations } };
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: StreamOperations): void;
  mkdev(path: string, device: number): void;
}

export interface Emscripten {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  ExitStatus: new () => { status: number };
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
}
