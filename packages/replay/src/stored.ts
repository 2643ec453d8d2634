import { PtcError, type Run, type RunEvent, type Runtime } from "@ptc/core";
import { pMapIterable, pMapSkip } from "p-map";
import type { RunHistory } from "./export-file.ts";

type Reader = Pick<Runtime, "get" | "list" | "events">;
type ListFilter = NonNullable<Parameters<Runtime["list"]>[0]>;

export interface HistoryFilter extends Omit<ListFilter, "cursor"> {
  /** Only these runs, whatever else the filter says. */
  ids?: readonly string[];
}

const PAGE = 500;
const RUNS_AT_ONCE = 8;

/** Stored runs, newest first, a few in memory at a time. Without a `limit` it gives all that match. */
export function readHistory(runtime: Reader, { ids, ...filter }: HistoryFilter = {}): AsyncIterable<RunHistory> {
  const runs = ids ? named(runtime, ids) : listed(runtime, filter);
  return pMapIterable(runs, (run) => withEvents(runtime, run), { concurrency: RUNS_AT_ONCE });
}

async function* named(runtime: Reader, ids: readonly string[]): AsyncIterable<Run> {
  for (const id of new Set(ids)) {
    const run = await runtime.get(id);
    if (!run) throw new PtcError("unknown_run", `No run has the id ${JSON.stringify(id)}.`);
    yield run;
  }
}

async function* listed(runtime: Reader, { limit = Infinity, ...filter }: ListFilter): AsyncIterable<Run> {
  let cursor: string | undefined;
  let left = limit;
  do {
    const page = await runtime.list({ ...filter, limit: Math.min(left, PAGE), cursor });
    yield* page.runs;
    left -= page.runs.length;
    cursor = page.cursor;
  } while (cursor !== undefined && left > 0);
}

/** A run may be pruned between the listing and this. */
async function withEvents(runtime: Reader, run: Run): Promise<RunHistory | typeof pMapSkip> {
  const { id, workflow, tenant, status, createdAt } = run;
  const events: RunEvent[] = [];
  try {
    for await (const event of runtime.events(id, { follow: false })) events.push(event);
  } catch (thrown) {
    if ((thrown as { code?: unknown }).code === "unknown_run") return pMapSkip;
    throw thrown;
  }
  return events.length === 0
    ? pMapSkip
    : { id, workflow, ...(tenant !== undefined && { tenant }), status, createdAt, events };
}
