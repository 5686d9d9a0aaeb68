/** JavaScript, by the browser itself. Each run gets a worker of its own, and so fresh globals. */

import { BUILDING, failed, milliseconds, type Job, type Program, type Run } from "../protocol";
import { Recorder } from "../recorder";
import { serve } from "../serve";

export interface Task {
  program: Program;
  job: Job;
  onlyParse: boolean;
}

/** In this time a script that is printing ends itself, and keeps its output. */
const GRACE_MILLISECONDS = 100;

let script = "";

async function perform(task: Task): Promise<Run> {
  const worker = new Worker(script);
  const { port1, port2 } = new MessageChannel();
  let timer: number | undefined;
  try {
    return await new Promise<Run>((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<Run | "started">) => {
        if (data !== "started") {
          resolve(data);
          return;
        }
        const recorder = new Recorder(task.job);
        timer = setTimeout(
          () => {
            resolve(recorder.finish("timed-out"));
          },
          milliseconds(task.job.limits.time) + GRACE_MILLISECONDS,
        );
      };
      worker.postMessage(task, [port2]);
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}

serve({
  load(files) {
    // WebKit would not start a worker from a blob here.
    script = `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files["node.js"]))}`;
    return Promise.resolve();
  },
  async build({ name, language, text }) {
    const program = { name, language, code: text };
    const run = await perform({ program, job: BUILDING, onlyParse: true });
    return failed(run) ? { failed: run } : { program };
  },
  runner: (program) => (job) => perform({ program, job, onlyParse: false }),
});
