import { PtcError, type Run, type RunEvent } from "@ptc/core";
import { fromExactJson, toExactJson } from "@ptc/core/internal";

/** The version of an export's lines, and the newest journal that replay can read. */
const EXPORT_FORMAT = 1;
const JOURNAL_FORMAT = 1;

/** A run with all its events. */
export interface RunHistory extends Pick<Run, "id" | "workflow" | "tenant" | "status" | "createdAt"> {
  events: RunEvent[];
}

/** One line of an export, without its line end. Each stands alone, so files can be cut and joined. */
export function toExportLine({ id, workflow, tenant, status, createdAt, events }: RunHistory): string {
  return JSON.stringify({
    ptcExport: EXPORT_FORMAT,
    id,
    workflow,
    tenant,
    status,
    createdAt,
    events: events.map(toExactJson),
  });
}

/** `place` names the line in an error, as in "Line 3 of runs.jsonl". */
export function fromExportLine(line: string, place = "The line"): RunHistory {
  const refusal = (problem: string) => new PtcError("invalid_export", `${place} ${problem}`);
  let parsed: (Partial<RunHistory> & { ptcExport?: unknown }) | null;
  try {
    parsed = JSON.parse(line.trim());
  } catch {
    throw refusal(
      "is not JSON. An export has one whole run on each line; if it was cut short or reformatted, export it again.",
    );
  }
  const { ptcExport, id, workflow, tenant, status, createdAt, events } = parsed ?? {};
  if (typeof ptcExport !== "number") throw refusal('has no "ptcExport". Give a file that ptc export wrote.');
  const [first] = Array.isArray(events) ? events : [];
  if (ptcExport > EXPORT_FORMAT || Number(first?.format) > JOURNAL_FORMAT) {
    throw refusal("was written by a newer PTC. Upgrade @ptc/replay.");
  }

  const damaged = (part: string) => refusal(`is damaged: ${part}. Export the run again.`);
  if (
    typeof id !== "string" ||
    typeof workflow !== "string" ||
    typeof status !== "string" ||
    typeof createdAt !== "number"
  ) {
    throw damaged('it needs "id", "workflow", "status" and "createdAt"');
  }
  if (tenant !== undefined && typeof tenant !== "string") throw damaged('its "tenant" is no text');
  if (!events || first?.type !== "run.started") throw damaged('its events do not begin with "run.started"');
  const gap = events.findIndex((event, index) => event?.seq !== index + 1 || typeof event.type !== "string");
  if (gap !== -1) throw damaged(`event ${gap + 1} is missing`);
  try {
    return {
      id,
      workflow,
      ...(tenant !== undefined && { tenant }),
      status,
      createdAt,
      events: events.map(fromExactJson) as RunEvent[],
    };
  } catch {
    throw damaged("a value in it cannot be read");
  }
}
