import { expose } from "comlink";
import type { Program, Runtime } from "./protocol";

interface Parts extends Partial<Pick<Runtime, "load" | "build">> {
  /** Gives the way to run this program. */
  runner?(program: Program): Runtime["run"] | Promise<Runtime["run"]>;
}

/** Offers a runtime to the page, over the port that the frame hands to this worker. */
export function serve(parts: Parts): void {
  const runtime: Partial<Runtime> = {
    greet: () => Promise.resolve(true),
    load: () => Promise.resolve(),
    ...parts,
    async prepare(program) {
      Object.assign(runtime, { run: await parts.runner?.(program) });
    },
  };
  addEventListener(
    "message",
    ({ ports: [port] }) => {
      expose(runtime, port);
    },
    { once: true },
  );
}
