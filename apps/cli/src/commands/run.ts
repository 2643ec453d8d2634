import { type BatchOptions, runBatch } from "../batch.ts";
import { EXIT, exitCodeOf, interruption } from "../exit.ts";
import { readJsonFlag } from "../input/json.ts";
import { toJson } from "../output/json.ts";
import { toReadable } from "../output/readable.ts";
import { print, tell } from "../output/streams.ts";
import { withProject } from "../project.ts";
import { NodeView } from "../views/nodes.ts";
import { describeOutcome, describeWaits, warnOfLostRuns } from "../views/outcome.ts";

interface RunOptions extends BatchOptions {
  input?: string;
  batch?: string;
}

export default async function run(name: string, options: RunOptions): Promise<number> {
  if (options.batch !== undefined) return runBatch(name, options.batch, options);

  const view = new NodeView();
  return withProject({ ...options, observer: view }, async (project) => {
    const { runtime, maxInputLength } = project;
    const workflow = runtime.workflow(name);
    const input = await readJsonFlag("--input", options.input ?? "{}", maxInputLength);

    const interrupted = interruption();
    interrupted.addEventListener("abort", async () => {
      tell("Cancelling once running writes have ended. Press Ctrl-C again to stop at once.");
      // It is refused only if the run has just ended, which the outcome then shows.
      await runtime.cancel(await view.runId).catch(() => {});
    });
    const run = await runtime.run(workflow, input).finally(() => view.close());

    const exitCode = exitCodeOf(run.status);
    tell(`\n${describeOutcome(run)}`);
    if (exitCode === EXIT.unfinished) {
      for (const wait of await describeWaits(runtime, run)) tell(`  ${wait}`);
    }
    await warnOfLostRuns(project);
    if (options.json) await print(toJson(run, 2));
    else if (run.output !== undefined) await print(toReadable(run.output));
    return interrupted.aborted && run.status === "cancelled" ? EXIT.interrupted : exitCode;
  });
}
