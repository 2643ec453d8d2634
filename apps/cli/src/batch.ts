import { statSync } from "node:fs";
import type { Run, RunError, Task } from "@ptc/core";
import { pMapIterable, pMapSkip } from "p-map";
import { tellOfSpawned } from "./drive.ts";
import { EXIT, exitCodeOf, interruption, isRefusal, isStoreFault, UsageError } from "./exit.ts";
import { parseJson, readJsonLines } from "./input/json.ts";
import type { Line } from "./input/text.ts";
import { toJson } from "./output/json.ts";
import { print, tell } from "./output/streams.ts";
import { oneLine } from "./output/text.ts";
import { type OpenProject, type Project, type ProjectOptions, withRuntime } from "./project.ts";
import { readStanding } from "./standing.ts";
import { sitOutTimers } from "./timers.ts";
import { BatchView } from "./views/batch.ts";
import { holdsOf } from "./views/holds.ts";
import { describeError } from "./views/outcome.ts";

/** How far lines may run ahead of a slow one, whose result has to be printed first, as a multiple of the concurrency. */
const READ_AHEAD = 8;
const MAX_HOLDS = 3;

export interface BatchOptions extends ProjectOptions {
  tenant?: string;
  wait: number;
  concurrency: number;
}

export type LineResult = { line: number } & (Run | { status: "invalid" | "failed"; error: RunError });

type Workflow = Task<unknown, unknown>;

export async function runBatch(
  project: Project,
  workflow: Workflow,
  file: string,
  options: BatchOptions,
): Promise<number> {
  const { maxInputLength, command } = project;
  const view = new BatchView();
  const total = await countInputs(file, maxInputLength);
  return withRuntime(project, { observer: view, creates: true }, async (open) => {
    const interrupted = interruption();
    interrupted.addEventListener("abort", () =>
      tell("Stopping once the lines that have started end. Press Ctrl-C again to stop at once."),
    );
    const readerGone = new AbortController();

    const stop = AbortSignal.any([interrupted, readerGone.signal]);
    const lines = until(stop, readJsonLines(file, maxInputLength));
    const { concurrency } = options;
    // A line may have been read before the stop, and have waited for its turn.
    const outcomes = pMapIterable(
      lines,
      (line) => (stop.aborted ? pMapSkip : runLine(open, workflow, line, options, stop)),
      {
        concurrency,
        backpressure: concurrency * READ_AHEAD,
      },
    );

    view.start(total);
    try {
      for await (const { result, detail } of outcomes) {
        view.add(result, detail);
        const text = options.json ? toJson(result) : `${result.line}\t${result.status}\t${detail}`;
        if (!readerGone.signal.aborted && !(await print(text))) readerGone.abort();
      }
    } finally {
      view.close();
    }

    if (view.done === 0 && !stop.aborted) {
      throw new UsageError(
        "invalid_input",
        `${file === "-" ? "Standard input" : file} is empty. Give one JSON input a line.`,
      );
    }
    const exitCodes = view.statuses.map((status) => (status === "invalid" ? EXIT.usage : exitCodeOf(status)));
    tell(view.summary());
    for (const status of view.statuses.filter((status) => status === "waiting" || status === "blocked")) {
      tell(`To list the ${status} runs: ${command("runs", [], ["--status", status])}`);
    }
    tellOfSpawned(view.spawned, open);
    if (stop.aborted) tell(`Stopped early: no line after line ${view.lastLine} has run.`);
    if (interrupted.aborted) return EXIT.interrupted;
    return [EXIT.failed, EXIT.usage, EXIT.unfinished].find((code) => exitCodes.includes(code)) ?? EXIT.succeeded;
  });
}

async function runLine(
  { runtime, command }: OpenProject,
  workflow: Workflow,
  line: Line,
  { tenant, wait }: BatchOptions,
  signal: AbortSignal,
) {
  const outcome = (result: LineResult, detail: string) => ({ result, detail });
  let run: Run;
  try {
    const input = parseJson(line, "The line", "Each line must hold one whole JSON value.");
    run = await sitOutTimers(runtime, await runtime.run(workflow, input, { tenant }), { waitMs: wait, signal });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const status = isRefusal(error) && !isStoreFault(error) ? "invalid" : "failed";
    const code = isRefusal(error) ? error.code : "error";
    return outcome({ line: line.number, status, error: { code, message } }, oneLine(message, 2000));
  }
  const result = { line: line.number, ...run };
  if (run.status === "succeeded") return outcome(result, toJson(run.output));
  if (run.error) return outcome(result, `${run.id} ${describeError(run.error)}`);
  const holds = holdsOf(await readStanding(runtime, run), command).slice(0, MAX_HOLDS);
  return outcome(result, [run.id, ...holds.map(({ reason }) => reason)].join(" "));
}

/** Unknown for a pipe, which can be read only once. */
async function countInputs(file: string, maxLength: number): Promise<number | undefined> {
  if (file === "-" || !statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  let total = 0;
  for await (const _ of readJsonLines(file, maxLength)) total++;
  return total;
}

/** Ends at the signal, even while a pipe has nothing to say. */
async function* until(signal: AbortSignal, lines: AsyncIterable<Line>): AsyncIterable<Line> {
  const iterator = lines[Symbol.asyncIterator]();
  while (!signal.aborted) {
    const { promise, resolve, reject } = Promise.withResolvers<IteratorResult<Line>>();
    const stop = () => resolve({ done: true, value: undefined });
    signal.addEventListener("abort", stop);
    iterator.next().then(resolve, reject);
    const next = await promise.finally(() => signal.removeEventListener("abort", stop));
    if (next.done) return;
    yield next.value;
  }
}
