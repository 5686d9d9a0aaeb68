/** Fetches a runtime's files from the site's own folder, once. */

import type { Files } from "../../sandbox/protocol";

export type RuntimeName = "python" | "javascript" | "compiler" | "wasi" | "library";

/** Written by the bundler. Each file is stored gzipped, since few hosts compress such files. */
declare const RUNTIMES: Record<RuntimeName, { name: string; address: string; bytes: number }[]>;

export type OnDownload = (bytes: number, total: number) => void;

export class DownloadError extends Error {}

/** A download that brings nothing for this long has failed. */
const STALL_MILLISECONDS = 30_000;

const fetched = new Map<string, Promise<ArrayBuffer>>();
const received = new Map<string, number>();
const progress = new EventTarget();

async function fetchFile(address: string): Promise<ArrayBuffer> {
  const stall = new AbortController();
  let timer: number | undefined;
  const note = (bytes: number) => {
    clearTimeout(timer);
    timer = setTimeout(stall.abort.bind(stall), STALL_MILLISECONDS);
    received.set(address, bytes);
    progress.dispatchEvent(new Event("progress"));
  };
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller) {
      note((received.get(address) ?? 0) + chunk.length);
      controller.enqueue(chunk);
    },
  });
  try {
    note(0);
    const response = await fetch(address, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${String(response.status)}`);
    return await new Response(
      response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
  } catch (cause) {
    fetched.delete(address);
    throw new DownloadError(address, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** After a failure, the next call fetches only what is still missing. */
export async function download(runtime: RuntimeName, onDownload?: OnDownload): Promise<Files> {
  const files = RUNTIMES[runtime];
  const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
  const report = () =>
    onDownload?.(
      sum(files.map(({ address }) => received.get(address) ?? 0)),
      sum(files.map(({ bytes }) => bytes)),
    );
  progress.addEventListener("progress", report);
  try {
    const entries = files.map(async ({ name, address }) => {
      const file = fetched.get(address) ?? fetchFile(address);
      fetched.set(address, file);
      return [name, await file] as const;
    });
    return Object.fromEntries(await Promise.all(entries));
  } finally {
    progress.removeEventListener("progress", report);
  }
}
