import type { Run } from "@ptc/core";
import type { RunHistory, readHistory } from "@ptc/replay";
import { UsageError } from "./exit.ts";
import { parseDuration } from "./input/duration.ts";

/** The flags with which `export` and `replay` choose runs. */
export interface SelectionOptions {
  workflow?: string;
  tenant?: string;
  status?: Run["status"];
  since?: string;
  before?: string;
  limit?: number;
  run?: string[];
}

export type Selection = NonNullable<Parameters<typeof readHistory>[1]>;

export function selectionOf({ workflow, tenant, status, since, before, limit, run }: SelectionOptions): Selection {
  if (run && [workflow, tenant, status, since, before, limit].some((flag) => flag !== undefined)) {
    throw new UsageError("invalid_input", "--run names its runs, so it goes with no other way to choose them.");
  }
  const [createdAfter, createdBefore] = [timeOf("--since", since), timeOf("--before", before)];
  return { workflow, tenant, status, limit, createdAfter, createdBefore, ids: run };
}

export function isSelected(run: RunHistory, selection: Selection): boolean {
  const { ids, createdAfter = -Infinity, createdBefore = Infinity } = selection;
  const fits = (field: "workflow" | "tenant" | "status") =>
    selection[field] === undefined || selection[field] === run[field];
  if (ids) return ids.includes(run.id);
  return (
    fits("workflow") &&
    fits("tenant") &&
    fits("status") &&
    run.createdAt >= createdAfter &&
    run.createdAt < createdBefore
  );
}

export function noRunError(selection: Selection, where: string): UsageError {
  const isFiltered = Object.values(selection).some((value) => value !== undefined);
  return new UsageError("no_runs", isFiltered ? `No run in ${where} matches.` : `There are no runs in ${where}.`);
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** In UTC unless it names a zone, as ptc prints times. */
function timeOf(flag: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  const [, day, time = "00:00", zone = "Z"] = ISO_TIME.exec(given.trim()) ?? [];
  // Date would read the 30th of February as a day in March.
  const isDay = day && new Date(day).toJSON()?.startsWith(day);
  const at = isDay ? Date.parse(`${day}T${time}${zone}`) : Number.NaN;
  if (!Number.isNaN(at)) return at;
  try {
    return Math.max(0, Math.floor(Date.now() - parseDuration(given)));
  } catch {
    const forms = "a day (2026-01-31), a time (2026-01-31T09:00Z), or how long ago (30min, 12h, 7d)";
    throw new UsageError("invalid_input", `${flag} takes ${forms}, but got ${JSON.stringify(given)}.`);
  }
}
