import { statSync } from "node:fs";
import type { Run, RunError, Runtime, Task } from "@ptc/core";
import { pMapIterable, pMapSkip } from "p-map";
import { EXIT, exitCodeOf, interruption, isRefusal, UsageError } from "./exit.ts";
import { parseJson, readJsonLines } from "./input/json.ts";
import type { Line } from "./input/text.ts";
import { toJson } from "./output/json.ts";
import { print, tell } from "./output/streams.ts";
import { oneLine } from "./output/text.ts";
import { type ProjectOptions, withProject } from "./project.ts";
import { BatchView } from "./views/batch.ts";
import { describeError, describeWaits, warnOfLostRuns } from "./views/outcome.ts";

/** How far lines may run ahead of a slow one, whose result has to be printed first, as a multiple of the concurrency. */
const READ_AHEAD = 8;
const PRUNE_EVERY = { lines: 200, characters: 1_000_000 };

export interface BatchOptions extends ProjectOptions {
  json?: boolean;
  concurrency: number;
}

export type LineResult = { line: number } & (Run | { status: "invalid" | "failed"; error: RunError });

export function runBatch(name: string, file: string, options: BatchOptions): Promise<number> {
  const view = new BatchView();
  return withProject({ ...options, observer: view }, async (project) => {
    const { runtime, isDurable, maxInputLength } = project;
    const workflow = runtime.workflow(name);
    const total = await countInputs(file, maxInputLength);
    const interrupted = interruption();
    interrupted.addEventListener("abort", () =>
      tell("Stopping once the lines that have started end. Press Ctrl-C again to stop at once."),
    );
    const readerGone = new AbortController();

    const stop = AbortSignal.any([interrupted, readerGone.signal]);
    const lines = until(stop, readJsonLines(file, maxInputLength));
    const { concurrency } = options;
    // A line may have been read before the stop, and have waited for its turn.
    const outcomes = pMapIterable(lines, (line) => (stop.aborted ? pMapSkip : runLine(runtime, workflow, line)), {
      concurrency,
      backpressure: concurrency * READ_AHEAD,
    });

    const prune = isDurable ? undefined : pruner(runtime);
    view.start(total);
    try {
      for await (const { result, detail, startedAt, inputLength } of outcomes) {
        view.add(result, detail);
        const text = options.json ? toJson(result) : `${result.line}\t${result.status}\t${detail}`;
        if (!readerGone.signal.aborted && !(await print(text))) readerGone.abort();
        await prune?.(startedAt, inputLength + text.length);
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
    await warnOfLostRuns(project);
    if (stop.aborted) tell(`Stopped early: no line after line ${view.lastLine} has run.`);
    if (interrupted.aborted) return EXIT.interrupted;
    return [EXIT.failed, EXIT.usage, EXIT.unfinished].find((code) => exitCodes.includes(code)) ?? EXIT.succeeded;
  });
}

async function runLine(runtime: Runtime, workflow: Task<unknown, unknown>, line: Line) {
  const startedAt = Date.now();
  const outcome = (result: LineResult, detail: string) => ({
    result,
    detail,
    startedAt,
    inputLength: line.text.length,
  });
  let run: Run;
  try {
    run = await runtime.run(workflow, parseJson(line, "The line", "Each line must hold one whole JSON value."));
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const [status, code] = isRefusal(error) ? (["invalid", error.code] as const) : (["failed", "error"] as const);
    return outcome({ line: line.number, status, error: { code, message } }, oneLine(message, 2000));
  }
  const result = { line: line.number, ...run };
  if (run.status === "succeeded") return outcome(result, toJson(run.output));
  return outcome(result, run.error ? describeError(run.error) : (await describeWaits(runtime, run)).join(" "));
}

/** Drops printed runs from the memory store, after enough lines or enough text. */
function pruner(runtime: Runtime) {
  let lines = 0;
  let characters = 0;
  return async (startedAt: number, length: number) => {
    characters += length;
    if (++lines < PRUNE_EVERY.lines && characters < PRUNE_EVERY.characters) return;
    lines = characters = 0;
    // Later lines started later, so this takes none of their runs.
    await runtime.prune({ endedBefore: startedAt });
  };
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
