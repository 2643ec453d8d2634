import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { getHeapStatistics } from "node:v8";
import type { Config } from "@ptc/core";
import {
  fromExportLine,
  type ReplayOptions,
  type Report,
  type RunHistory,
  readHistory,
  replay,
  reportToHtml,
  reportToText,
} from "@ptc/replay";
import { EXIT, UsageError } from "../exit.ts";
import { readLines } from "../input/text.ts";
import { writeWhole } from "../output/file.ts";
import { toJson } from "../output/json.ts";
import { print, tell } from "../output/streams.ts";
import { count, printable } from "../output/text.ts";
import { loadProject, type ProjectOptions, withRuntime } from "../project.ts";
import { isSelected, noRunError, type Selection, type SelectionOptions, selectionOf } from "../selection.ts";
import { showProgress } from "../views/progress.ts";

interface Options extends ProjectOptions, SelectionOptions, Omit<ReplayOptions, "onRun"> {
  html?: string;
  all?: boolean;
}

/** Half of the longest text that Node can hold. */
const LONGEST_LINE = 2 ** 28;
/** A line is in memory several times over while it is read and parsed. */
const MAX_RUN_LENGTH = Math.min(LONGEST_LINE, Math.floor(getHeapStatistics().heap_size_limit / 8));

export default async function replayRuns(file: string | undefined, options: Options): Promise<number> {
  const { html, json, all } = options;
  if (file !== undefined && html !== undefined && resolve(file) === resolve(html)) {
    throw new UsageError("invalid_input", "--html would overwrite the export. Name another file.");
  }
  const selection = selectionOf(options);
  const project = await loadProject(options, { needsConfig: true });
  const report =
    file === undefined
      ? await withRuntime(project, { upgrade: false }, ({ runtime }) =>
          replayFrom(stored(runtime, selection), project.config, options),
        )
      : await replayFrom(exported(file, selection), project.config, options);
  // A check that looked at nothing must not pass.
  if (report.runs === 0) throw noRunError(selection, file === undefined ? "the store" : nameOf(file));

  await print(json ? toJson(report, 2) : reportToText(report, { maxIds: all ? Infinity : 50 }));
  if (html !== undefined) await writeWhole(html, [reportToHtml(report)]);
  if (options.only && report.liveCalls === 0) {
    throw new UsageError("invalid_input", `Nothing ran live: no call matched --only ${options.only.join(", ")}.`);
  }
  if (html !== undefined) tell(printable(`The report is also in ${html}.`));
  return report.diverged > 0 ? EXIT.failed : EXIT.succeeded;
}

interface Source {
  runs: AsyncIterable<RunHistory>;
  /** How much is behind once this many runs are, from 0 to 1, if that is known. */
  share(done: number): number | undefined;
}

async function replayFrom({ runs, share }: Source, config: Config, options: Options): Promise<Report> {
  const { liveReads, liveModels, model, only, concurrency } = options;
  let done = 0;
  let diverged = 0;
  const hideProgress = showProgress(() => ({
    share: share(done),
    text: `${count(done, "run")} replayed, ${diverged.toLocaleString("en")} diverged`,
  }));
  const onRun: ReplayOptions["onRun"] = (run) => {
    done++;
    if (run.diverged) diverged++;
  };
  return replay(config, runs, { liveReads, liveModels, model, only, concurrency, onRun }).finally(hideProgress);
}

function stored(runtime: Parameters<typeof readHistory>[0], selection: Selection): Source {
  const { ids, limit = Infinity, ...filter } = selection;
  let total = ids?.length ?? 0;
  async function* runs() {
    // Only the bar needs the total.
    let isCounting = !ids && process.stderr.isTTY;
    for (let cursor: string | undefined; isCounting; isCounting = cursor !== undefined && total < limit) {
      const page = await runtime.list({ ...filter, limit: 1000, cursor });
      total = Math.min(limit, total + page.runs.length);
      cursor = page.cursor;
    }
    yield* readHistory(runtime, selection);
  }
  return { runs: runs(), share: (done) => (total ? done / total : undefined) };
}

function exported(file: string, selection: Selection): Source {
  let size: number | undefined;
  let read = 0;
  async function* runs() {
    // Only the bar needs it, and the reader says what is wrong with a file.
    if (file !== "-") size = (await stat(file).catch(() => undefined))?.size;
    let left = selection.limit ?? Infinity;
    const missing = new Set(selection.ids);
    for await (const { text, number, flaw } of readLines(file, MAX_RUN_LENGTH)) {
      const place = `Line ${number} of ${nameOf(file)}`;
      if (flaw === "not_text")
        throw new UsageError("invalid_export", `${place} is not UTF-8 text. Export it again, with --output.`);
      if (flaw) throw tooLong(place);
      read += Buffer.byteLength(text) + 1;
      const run = text.trim() === "" ? undefined : fromExportLine(text, place);
      if (!run || !isSelected(run, selection)) continue;
      missing.delete(run.id);
      yield run;
      if (--left === 0) return;
    }
    const [id] = missing;
    if (id !== undefined)
      throw new UsageError("unknown_run", `No run in ${nameOf(file)} has the id ${JSON.stringify(id)}.`);
  }
  return { runs: runs(), share: () => (size ? read / size : undefined) };
}

function tooLong(place: string): UsageError {
  const fix = MAX_RUN_LENGTH < LONGEST_LINE ? ", or raise --max-old-space-size in NODE_OPTIONS" : "";
  const message = `${place} is longer than ${count(MAX_RUN_LENGTH, "character")}. Replay that run from the store${fix}.`;
  return new UsageError("invalid_export", message);
}

function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}
