import { expose } from "comlink";
import type { Runtime } from "./protocol";

/** Offers a runtime to the page, over the port that the frame hands to this worker. */
export function serve(runtime: Partial<Runtime>): void {
  addEventListener(
    "message",
    ({ ports: [port] }) => {
      expose({ load: () => undefined, prepare: () => undefined, ...runtime }, port);
    },
    { once: true },
  );
}
