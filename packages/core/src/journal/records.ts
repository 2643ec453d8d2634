import type { StoredApproval, StoredLiveEvent, StoredRun } from "../ports/store.ts";
import type { Approval, LiveEvent, NodeRecord, Run, RunEvent } from "../runtime/types.ts";
import { adopt } from "../values/adopt.ts";
import { decode } from "../values/decode.ts";
import type { Json } from "../values/json.ts";
import type { Entry } from "./entry.ts";
import { type JournalEvent, VALUE_FIELDS } from "./events.ts";
import type { RunState } from "./state.ts";
import { wholeInput } from "./turns.ts";

// What users see of stored things: values decoded, and absent fields left out, so that every store gives the same.

export function toNodeRecord(state: RunState, entry: Entry, values = true): NodeRecord {
  const { progress, success } = entry;
  const rewritten = progress?.gate?.input;
  return withoutAbsent({
    path: entry.path,
    status: entry.status,
    attempts: entry.attempts,
    input: values ? decode(rewritten === undefined ? wholeInput(state, entry) : rewritten) : undefined,
    output: values ? decode(success?.output) : undefined,
    error: entry.error ?? progress?.undoFailure?.error,
    kind: entry.kind,
    task: entry.task,
    origin: progress?.start.origin,
    startedAt: progress?.start.at,
    endedAt: entry.endedAt,
    failures: entry.failures?.map(({ attempt, at, error }) => ({ attempt, at, error })),
    usage: entry.usage,
    model: progress?.attempt?.model,
    prompt: values ? decode(progress?.prompt) : undefined,
    by: success?.by,
    arm: progress?.branch?.arm,
    reason: success?.reason ?? progress?.branch?.reason,
    verdicts: progress?.gate?.verdicts,
    approval: progress?.approval?.approval,
    until: entry.status === "waiting" ? (progress?.approval ?? progress?.start)?.until : undefined,
  });
}

export function toRun<O>(stored: Omit<StoredRun, "seq">): Run<O> {
  const { id, workflow, tenant, status, output, error, usage, createdAt, endedAt } = stored;
  const run: Run<O> = { id, workflow, status, usage: { ...usage }, createdAt };
  if (tenant !== undefined) run.tenant = tenant;
  if (output !== undefined) run.output = decode(adopt(output)) as O;
  if (error) run.error = error;
  if (endedAt !== undefined) run.endedAt = endedAt;
  return run;
}

export function toApproval(stored: StoredApproval): Approval {
  const { id, runId, workflow, tenant, path, title, requestedAt, expiresAt } = stored;
  const editSchema = stored.editSchema as object | undefined;
  return withoutAbsent({
    id,
    runId,
    workflow,
    tenant,
    path,
    title,
    show: decode(adopt(stored.show)),
    editSchema,
    requestedAt,
    expiresAt,
  });
}

export function toRunEvent(event: JournalEvent): RunEvent {
  const shown: RunEvent = withoutAbsent({ ...event });
  for (const field of VALUE_FIELDS) if (field in shown) shown[field] = decode(adopt(shown[field] as Json));
  return shown;
}

export function toLiveEvent(event: StoredLiveEvent): LiveEvent {
  return event.type === "chunk" ? { ...event, chunk: decode(adopt(event.chunk)) } : { ...event };
}

function withoutAbsent<T extends object>(object: T): T {
  const present: Partial<T> = {};
  for (const key in object) if (object[key] !== undefined) present[key] = object[key];
  return present as T;
}
