import { type Call, type Composite, isComposite, type ModelTask } from "../cases/program.ts";
import { endOf } from "../harness/ledger.ts";
import { type Evaluation, failed, type Outcome, type Surroundings, under } from "./evaluation.ts";
import { evaluateBlock } from "./graph.ts";
import { evaluateRoutine } from "./routine.ts";
import { evaluateModelCall, evaluateToolCall } from "./service-call.ts";

export function evaluateCall(e: Evaluation, call: Call, path: string, input: unknown[], around: Surroundings): Outcome {
  const { task, timeoutMs } = call;
  if (isComposite(task)) return e.choose(path, evaluateComposite(e, task, path, input, around, timeoutMs));
  if (task.kind === "read" || task.kind === "write")
    return evaluateToolCall(e, task, { path, input, around, timeoutMs });
  return evaluateModelCall(e, task as ModelTask, { path, input, around, timeoutMs });
}

export function evaluateComposite(
  e: Evaluation,
  task: Composite,
  path: string,
  input: unknown,
  outer: Surroundings,
  callTimeoutMs = Infinity,
): Outcome[] {
  const around = { ...outer, tasks: [...outer.tasks, { task, path }] };
  const record = e.records.get(path);
  if (path !== "") e.expectEqual(record?.input, input, "a node gets the input that it is wired to", path);
  const openedAt = path === "" ? undefined : record?.startedAt;
  const allowed =
    task.kind === "routine"
      ? evaluateRoutine(e, task, path, input, around)
      : evaluateBlock(e, task.body, { prefix: under(path), around, values: new Map(), openedAt }, input);
  const limitMs = Math.min(task.timeoutMs ?? Infinity, callTimeoutMs);
  if (limitMs === Infinity || unparkedMs(e, path) < limitMs) return allowed;
  const isSurelyLate = e.ledger.restarts === 0 && !e.wasRetried && callingMs(e, path) > limitMs;
  return [...allowed.filter(({ is }) => is !== "ok" || !isSurelyLate), failed("timeout", path)];
}

/** The least that a task has been running for: the time in which a tool had one of its calls in hand. */
function callingMs(e: Evaluation, path: string): number {
  const startedAt = e.records.get(path)?.startedAt ?? 0;
  let ms = 0;
  let until = startedAt;
  for (const attempt of e.ledger.attempts) {
    const isWithin = attempt.runId === e.runId && attempt.path.startsWith(under(path)) && attempt.at >= startedAt;
    if (!isWithin || attempt.kind === "undo") continue;
    ms += Math.max(0, endOf(attempt) - Math.max(until, attempt.at));
    until = Math.max(until, endOf(attempt));
  }
  return ms;
}

/** The most that a task can have been running for: time parked does not count. */
function unparkedMs(e: Evaluation, path: string): number {
  const span = path === "" ? e.journal : e.journal.slice((e.seqOf(path, "node.started") ?? 1) - 1, e.endSeq(path));
  let ms = 0;
  for (const [index, { type, at }] of span.entries()) {
    if (type !== "run.waiting" && type !== "run.blocked") ms += (span[index + 1]?.at ?? at) - at;
  }
  return ms;
}
