import { inspect, isDeepStrictEqual } from "node:util";
import type { NodeRecord } from "@ptc/core";
import type { JournalEvent } from "@ptc/core/store";
import type { Composite, Tool } from "../cases/program.ts";
import type { Ledger } from "../harness/ledger.ts";

/** A node that is "cut" was stopped or never began. Only a failure, timeout or cancel around it can excuse that. */
export type Outcome = { is: "ok"; value: unknown } | { is: "failed"; code: string; path?: string } | { is: "cut" };

export const CUT: Outcome = { is: "cut" };
export const ok = (value: unknown): Outcome => ({ is: "ok", value });
export const failed = (code: string, path: string): Outcome => ({ is: "failed", code, path: path || undefined });
export const under = (path: string): string => (path === "" ? "" : `${path}/`);

/** What is around a node. */
export interface Surroundings {
  tasks: { task: Composite; path: string }[];
  /** The reads whose chunks it works on. */
  sources: string[];
  /** It may have to wait for a slot of a map. */
  isThrottled: boolean;
}

export interface FinishedWrite {
  path: string;
  tool: Tool;
  isKept: boolean;
  undo: "must" | "may" | "never";
}

export class Mismatch extends Error {
  readonly rule: string;

  constructor(rule: string, detail: string) {
    super(detail);
    this.rule = rule;
  }
}

export function insist(holds: unknown, rule: string, detail: string): asserts holds {
  if (!holds) throw new Mismatch(rule, detail);
}

/**
 * One walk over a program, beside the records of an ended run. At each node the reference works out what the design
 * allows. The record only picks among those outcomes, and the walk goes on with the reference's own value.
 */
export class Evaluation {
  readonly ledger: Ledger;
  readonly runId: string;
  readonly journal: JournalEvent[];
  readonly records: Map<string, NodeRecord>;
  readonly visited = new Set<string>();
  readonly writes: FinishedWrite[] = [];
  readonly wasRetried: boolean;
  isDetermined = true;

  constructor(ledger: Ledger, runId: string, records: NodeRecord[]) {
    this.ledger = ledger;
    this.runId = runId;
    this.journal = ledger.journal(runId);
    this.records = new Map(records.map((record) => [record.path, record]));
    this.wasRetried = this.journal.some(({ type }) => type === "run.retried");
  }

  /** Undefined for a node that never began. */
  visit(path: string): NodeRecord | undefined {
    this.visited.add(path);
    const record = this.records.get(path);
    insist(record?.status !== "skipped", "only the nodes of other arms are skipped", path);
    return record && (record.startedAt !== undefined || record.status === "failed") ? record : undefined;
  }

  recorded(path: string): Outcome {
    const record = this.records.get(path);
    if (record?.status === "succeeded" || record?.status === "undone") return ok(record.output);
    if (record?.status === "failed") return failed(record.error?.code ?? "", record.error?.path ?? "");
    const hasEnded = !record || record.status === "cancelled" || record.status === "pending";
    insist(hasEnded, "a run ends only when its nodes have", `${path} is ${record?.status}`);
    return CUT;
  }

  /** The outcome that the run took, if it is one of those allowed. */
  choose(path: string, allowed: Outcome[]): Outcome {
    const recorded = this.recorded(path);
    if (allowed.some((outcome) => !isDeepStrictEqual(outcome, recorded))) this.isDetermined = false;
    if (recorded.is === "cut") return CUT;
    const chosen = allowed.find((outcome) => isDeepStrictEqual(outcome, recorded));
    if (chosen) return chosen;
    const detail = `${path || "the run"} ended as ${show(recorded)}; allowed are ${show(allowed)}`;
    throw new Mismatch("each node ends as the reference allows", detail);
  }

  expectEqual(actual: unknown, expected: unknown, rule: string, path: string): void {
    if (!isDeepStrictEqual(actual, expected))
      throw new Mismatch(rule, `${path} has ${show(actual)}, not ${show(expected)}`);
  }

  /** The latest event of one of these types at a path. */
  seqOf(path: string, ...types: JournalEvent["type"][]): number | undefined {
    return this.journal.findLast((event) => types.includes(event.type) && "path" in event && event.path === path)?.seq;
  }

  endSeq(path: string): number {
    return this.seqOf(path, "node.succeeded", "node.failed", "node.cancelled") ?? 0;
  }

  /** The time from a node's start to its end. */
  durationMs(path: string): number {
    const { startedAt = 0, endedAt = 0 } = this.records.get(path) ?? {};
    return endedAt - startedAt;
  }
}

/** What several parts come to together: any of their failures, or else the result if none was cut. */
export function together(parts: Outcome[], result: () => unknown): Outcome[] {
  const failures = parts.filter(({ is }) => is === "failed");
  return failures.length > 0 || parts.includes(CUT) ? failures : [ok(result())];
}

export const outputOf = (outcome: Outcome | undefined): unknown => (outcome?.is === "ok" ? outcome.value : undefined);

const show = (value: unknown) => inspect(value, { depth: 8, breakLength: Infinity, compact: true });
