import { isDeepStrictEqual } from "node:util";
import type { NodeRecord } from "@ptc/core";
import { type Block, blocksOf, type GraphNode } from "../cases/program.ts";
import { isLoopDone, runStep } from "../cases/values.ts";
import {
  CUT,
  type Evaluation,
  failed,
  insist,
  type Outcome,
  ok,
  outputOf,
  type Surroundings,
  together,
} from "./evaluation.ts";
import { evaluateCall } from "./task.ts";
import { expectUndo } from "./undo.ts";
import { allowedAnswer, allowedMessages, allowedWaking } from "./waiting.ts";

export interface Scope {
  prefix: string;
  around: Surroundings;
  /** Each name that can be used, and since when. */
  values: Map<string, { outcome: Outcome; path?: string }>;
  /** When the block opened, where that is known. */
  openedAt?: number;
}

/** The outcomes that a block allows the node that holds it. */
export function evaluateBlock(e: Evaluation, block: Block, outer: Scope, opening?: unknown): Outcome[] {
  const scope = { ...outer, values: new Map(outer.values) };
  if (block.opening) scope.values.set(block.opening, { outcome: ok(opening) });
  const outcomes = block.nodes.map((node) => {
    const outcome = evaluateNode(e, node, scope);
    scope.values.set(node.id, { outcome, path: scope.prefix + node.id });
    return outcome;
  });
  const results = block.uses.map((name) => scope.values.get(name)?.outcome);
  if (results.some((result) => result?.is !== "ok")) outcomes.push(CUT);
  return together(outcomes, () => results.map(outputOf));
}

function evaluateNode(e: Evaluation, node: GraphNode, scope: Scope): Outcome {
  const path = scope.prefix + node.id;
  const record = e.visit(path);
  if (!record) return e.choose(path, []);
  const needs = [...node.uses, ...node.after, ...("on" in node && node.type !== "chunk-map" ? [node.on] : [])];
  checkStart(e, node, record, needs, scope);
  const input = node.uses.map((name) => outputOf(scope.values.get(name)?.outcome));
  if (node.type === "call") return evaluateCall(e, node, path, input, scope.around);
  return e.choose(path, allowedOutcomes(e, node, record, input, scope));
}

function checkStart(
  e: Evaluation,
  node: GraphNode,
  { path, startedAt }: NodeRecord,
  needs: string[],
  scope: Scope,
): void {
  let readyAt = scope.openedAt ?? Infinity;
  for (const name of needs) {
    const need = scope.values.get(name);
    const start = e.seqOf(path, "node.started") ?? e.endSeq(path);
    const isMet = need?.outcome.is === "ok" && (!need.path || e.endSeq(need.path) < start);
    insist(isMet, "a node starts only once all that it needs has succeeded", `${path} needs ${name}`);
    readyAt = Math.max(readyAt, (need.path && e.records.get(need.path)?.endedAt) || 0);
  }
  const { isThrottled, sources } = scope.around;
  if (node.type === "spawn" || node.type === "receive" || node.type === "approval") {
    const shown = e.seqOf(path, node.type === "approval" ? "approval.requested" : "node.started") ?? Infinity;
    const isInTurn = sources.every((source) => (e.seqOf(source, "node.succeeded") ?? Infinity) <= shown);
    insist(isInTurn, "what the outside would notice waits for the tool whose chunks it works on", path);
  }
  const mayWait = node.type === "call" || isThrottled || sources.length > 0 || e.ledger.restarts > 0 || e.wasRetried;
  insist(
    mayWait || (startedAt ?? 0) <= readyAt,
    "a node waits only for what it needs",
    `${path} was ready at ${readyAt} ms`,
  );
}

function allowedOutcomes(
  e: Evaluation,
  node: Exclude<GraphNode, { type: "call" }>,
  record: NodeRecord,
  input: unknown[],
  outer: Scope,
): Outcome[] {
  const { path } = record;
  const scope = { ...outer, openedAt: undefined };
  const operand = "on" in node ? outputOf(scope.values.get(node.on)?.outcome) : undefined;
  switch (node.type) {
    case "step":
      try {
        return [ok(runStep(node.id, node.shape, input))];
      } catch {
        return [failed("error", path)];
      }
    case "sleep":
      return allowedWaking(e, node, path);
    case "receive":
      return allowedMessages(e, node, path);
    case "spawn":
      return allowedSpawn(e, node.task.name, record, input);
    case "if":
      return takeArm(e, node, operand ? node.arms.true : node.arms.false, { ...scope, openedAt: record.startedAt });
    case "match": {
      const arm = operand === "a" || operand === "b" ? node.arms[operand] : node.arms.default;
      return takeArm(e, node, arm, { ...scope, openedAt: record.startedAt });
    }
    case "approval": {
      const answer = record.arm === undefined ? undefined : allowedAnswer(e, path, input, node.timeoutMs);
      return answer ? takeArm(e, node, node.arms[answer.status] ?? node.arms.rejected, scope, answer.value) : [];
    }
    case "try":
      return evaluateTry(e, node, record, scope);
    case "map":
      return evaluateMap(e, node, path, operand as unknown[], scope);
    case "chunk-map": {
      const source = scope.prefix + node.on;
      const around = { ...scope.around, sources: [...scope.around.sources, source] };
      const { outcome = CUT } = scope.values.get(node.on) ?? {};
      const outcomes = evaluateMap(e, node, path, chunksOf(e, source, outcome), { ...scope, around });
      return outcomes.filter(({ is }) => is !== "ok" || outcome.is === "ok");
    }
    case "loop":
      return evaluateLoop(e, node, path, input, scope);
  }
}

/** An `if` without the arm gives null. */
function takeArm(e: Evaluation, node: GraphNode, arm: Block | undefined, scope: Scope, opening?: unknown): Outcome[] {
  for (const other of blocksOf(node)) if (other !== arm) expectSkipped(e, other, scope.prefix);
  return arm ? evaluateBlock(e, arm, scope, opening) : [ok(null)];
}

function expectSkipped(e: Evaluation, block: Block, prefix: string): void {
  for (const node of block.nodes) {
    const status = e.records.get(prefix + node.id)?.status;
    // A stop may have cancelled it before a retry let the branch choose.
    const isSkipped = status === "skipped" || (e.wasRetried && status === "cancelled");
    insist(isSkipped, "the nodes of other arms read skipped", `${prefix}${node.id} is ${status}`);
    if ("arms" in node) for (const arm of blocksOf(node)) expectSkipped(e, arm, prefix);
  }
}

function evaluateTry(e: Evaluation, node: GraphNode & { type: "try" }, record: NodeRecord, scope: Scope): Outcome[] {
  const firstWrite = e.writes.length;
  const body = evaluateBlock(e, node.arms.body, { ...scope, openedAt: record.startedAt });
  const codes = body.flatMap((outcome) => (outcome.is === "failed" ? [outcome.code] : []));
  if (record.arm !== "recover") {
    if (codes.length > 0) expectUndo(e, firstWrite, "may");
    else if (record.arm === "body") expectSkipped(e, node.arms.recover, scope.prefix);
    return body.filter(({ is }) => is === "ok");
  }
  const branched = e.journal[(e.seqOf(record.path, "node.branched") as number) - 1];
  const code = (branched as { error?: { code: string } }).error?.code ?? "";
  insist(codes.includes(code), "try recovers only from a failure of its body", `${record.path} caught "${code}"`);
  if (new Set(codes).size > 1) e.isDetermined = false;
  expectUndo(e, firstWrite, "must", branched?.seq);
  return evaluateBlock(e, node.arms.recover, scope, code);
}

function evaluateMap(
  e: Evaluation,
  node: GraphNode & { type: "map" | "chunk-map" },
  path: string,
  items: unknown[],
  scope: Scope,
): Outcome[] {
  const around = { ...scope.around, isThrottled: scope.around.isThrottled || node.concurrency !== undefined };
  const isTooLong = items.length > node.max;
  // Chunks come one by one, so those within the bound may have begun.
  const begun = isTooLong && node.type === "map" ? [] : items.slice(0, node.max);
  const results = begun.map((item, index) =>
    evaluateBlock(e, node.body, { ...scope, around, prefix: `${path}/${index}/` }, item),
  );
  const parts = results.flatMap((outcomes) => (outcomes.length > 0 ? outcomes : [CUT]));
  return together(isTooLong ? [...parts, failed("too_many_items", path)] : parts, () => parts.map(outputOf));
}

/** Those of the attempt that succeeded; or, with none, the provisional ones that the run had last. */
function chunksOf(e: Evaluation, source: string, outcome: Outcome): unknown[] {
  if (outcome.is === "ok") {
    const attempts = e.ledger.attemptsAt("read", e.runId, source);
    return attempts.findLast(({ result }) => result && isDeepStrictEqual(result.value, outcome.value))?.chunks ?? [];
  }
  let chunks: unknown[] = [];
  for (const event of e.journal) {
    if (event.type === "node.emitted" && event.path === source) chunks = [...chunks.slice(0, event.index), event.value];
  }
  return chunks;
}

function evaluateLoop(
  e: Evaluation,
  node: GraphNode & { type: "loop" },
  path: string,
  start: unknown,
  scope: Scope,
): Outcome[] {
  let value = start;
  for (let rounds = 0; ; rounds++) {
    const done = isLoopDone(value);
    if (done || rounds === node.max) return [ok({ value, done, rounds })];
    const outcomes = evaluateBlock(e, node.body, { ...scope, prefix: `${path}/${rounds}/` }, value);
    if (outcomes[0]?.is !== "ok") return outcomes;
    value = outcomes[0].value;
  }
}

function allowedSpawn(e: Evaluation, workflow: string, { path, output }: NodeRecord, input: unknown[]): Outcome[] {
  const { runId } = (output ?? {}) as { runId?: string };
  const [started] = e.ledger.journal(runId ?? "");
  if (!runId || started?.type !== "run.started") return [];
  insist(started.workflow === workflow && started.parent === e.runId, "a spawn starts its task", path);
  e.expectEqual(e.records.get(path)?.input, input, "a node gets the input that it is wired to", path);
  const start = e.journal[(e.seqOf(path, "node.started") as number) - 1] as { input: unknown };
  e.expectEqual(started.input, start.input, "a spawn starts its task", path);
  return [ok({ runId })];
}
