/** One run of a script, in as much of Node.js as solutions use. */

import type { Ending } from "../protocol";
import { Halt, Recorder } from "../recorder";
import { nodeGlobals } from "./modules";
import { compile, StrayBrace } from "./script";
import { nodeTimers } from "./timers";
import type { Task } from "./worker";

/** An uncaught error, with the script's own frames. */
function trace(error: unknown, name: string): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = stack.split("\n").filter((line) => line.includes(`${encodeURI(name)}:`));
  return [String(error), ...frames, ""].join("\n").replaceAll(encodeURI(name), name);
}

function perform({ program: { name, code }, job, onlyParse }: Task, port: MessagePort): void {
  port.postMessage("started");
  const recorder = new Recorder(job);
  // Only the first ending is heard, so a script gains nothing by catching the `Halt`.
  const end = (ending: Ending, remark?: string) => {
    port.postMessage(recorder.finish(ending, remark));
  };
  const fail = (error: unknown, place = "") => {
    if (error instanceof Halt) end(error.ending);
    else end({ exited: 1 }, place + trace(error, name));
  };
  addEventListener("error", (event) => {
    event.preventDefault();
    const line = event.error instanceof StrayBrace ? event.error.line : event.lineno;
    fail(event.error, onlyParse ? `${name}:${String(line)}\n` : "");
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });

  const node = nodeGlobals(recorder, name, end);
  const main = compile(name, String(code));
  const timers = nodeTimers(() => node.process.exit());
  Object.assign(globalThis, node, timers);
  if (!onlyParse) main().catch(fail);
}

addEventListener(
  "message",
  ({ data, ports: [port] }: MessageEvent<Task>) => {
    if (port) perform(data, port);
  },
  { once: true },
);
