import { hash } from "node:crypto";
import type { Commit, NewRun } from "@ptc/core/store";
import { packEvents } from "./events.ts";
import { type Blobs, packValue } from "./values.ts";

/** The SQL type `ptc.commit`. What is undefined is left out. */
export interface CommitRow {
  key?: number;
  id?: string;
  workflow?: string;
  tenant?: string;
  created_at?: number;
  epoch: number;
  after: number;
  seq: number;
  events?: string;
  usage: string;
  progressed: boolean;
  blobs?: Record<string, string>;
  consumed?: string[];
  opened?: { id: string; request: string; show: string }[];
  withdrawn?: string[];
  errands?: Commit["errands"];
  status?: string;
  wake_at?: number;
  ended_at?: number;
  output?: string;
  error?: string;
}

/** Where a run's journal stands, for whoever may append to it. */
export interface Position {
  run: NewRun;
  /** Undefined until the run is stored. */
  key: number | undefined;
  epoch: number;
  seq: number;
  /** The time of the last event. */
  at: number;
  /** Those that the run is known to use already. */
  blobs: Set<string> | undefined;
}

export function hashOfSignal(id: string): string {
  return hash("sha256", JSON.stringify(id), "base64url");
}

/** It only adds events to a stored run. */
export function isPlain({ key, events, blobs, consumed, opened, withdrawn, errands, status }: CommitRow): boolean {
  return key !== undefined && events !== undefined && !(blobs || consumed || opened || withdrawn || errands || status);
}

export function toCommitRow(
  position: Position,
  { events, consumed, opened, withdrawn, usage, progressed, release, errands }: Commit,
): CommitRow {
  const { run, key, epoch, seq } = position;
  const blobs: Blobs = new Map();
  const row: CommitRow = {
    key,
    epoch,
    after: seq,
    seq: seq + events.length,
    events: events.length > 0 ? packEvents(events, blobs) : undefined,
    usage: JSON.stringify(usage),
    progressed,
  };
  if (key === undefined)
    Object.assign(row, {
      id: run.id,
      workflow: run.workflow,
      tenant: run.tenant,
      created_at: Math.round(run.createdAt),
    });
  if (consumed.length > 0) row.consumed = consumed.map(hashOfSignal);
  if (withdrawn.length > 0) row.withdrawn = withdrawn;
  if (errands) row.errands = errands;
  if (opened.length > 0) {
    row.opened = opened.map(({ id, show, ...request }) => ({
      id,
      request: JSON.stringify(request),
      show: packValue(show, blobs),
    }));
  }
  if (release) {
    const { status, wakeAt, output, error } = release;
    row.status = status;
    if (status === "succeeded" || status === "failed" || status === "cancelled")
      row.ended_at = Math.round(events.at(-1)?.at ?? position.at);
    else if (status !== "queued" && wakeAt !== undefined)
      row.wake_at = Math.min(Math.max(0, Math.ceil(wakeAt)), Number.MAX_SAFE_INTEGER);
    if (output !== undefined) row.output = packValue(output, blobs);
    if (error) row.error = JSON.stringify(error);
  }
  for (const id of blobs.keys()) if (position.blobs?.has(id)) blobs.delete(id);
  if (blobs.size > 0) row.blobs = Object.fromEntries(blobs);
  return row;
}
