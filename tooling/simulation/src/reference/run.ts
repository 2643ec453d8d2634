import type { NodeRecord, Run, Runtime } from "@ptc/core";
import { type Composite, tasksOf } from "../cases/program.ts";
import { programInput } from "../cases/values.ts";
import type { Setting } from "../harness/setting.ts";
import { Evaluation, insist, Mismatch } from "./evaluation.ts";
import { evaluateComposite } from "./task.ts";
import { checkUndone, expectUndo } from "./undo.ts";

/** Compares an ended run with the reference. True if the reference left it no choice. */
export async function checkEndedRun({ ledger, plan }: Setting, runtime: Runtime, run: Run): Promise<boolean> {
  const records = await runtime.nodes(run.id);
  const own = { path: "", status: run.status, attempts: 0, output: run.output, error: run.error } as NodeRecord;
  const e = new Evaluation(ledger, run.id, [own, ...records]);
  const task = tasksOf(plan.program).find(({ name }) => name === run.workflow) as Composite;
  const input = task === plan.program ? programInput(plan.seed) : await storedInput(runtime, run.id);
  try {
    evaluateRun(e, task, input);
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    ledger.check(false, error.rule, `${error.message} (${run.id})`);
  }
  return e.isDetermined;
}

/** For a spawned run, whose parent's walk checks it. */
async function storedInput(runtime: Runtime, runId: string): Promise<unknown> {
  for await (const { input } of runtime.events(runId, { follow: false })) return input;
}

function evaluateRun(e: Evaluation, task: Composite, input: unknown): void {
  e.visited.add("");
  const outcome = e.choose("", evaluateComposite(e, task, "", input, { tasks: [], sources: [], isThrottled: false }));
  insist(outcome.is !== "cut" || e.ledger.cancels.has(e.runId), "a run is cancelled only on request", e.runId);
  if (outcome.is === "cut") e.isDetermined = false;
  if (outcome.is !== "ok" && !(task.kind === "workflow" && task.keep)) expectUndo(e, 0, "must");
  checkUndone(e);
  for (const { path, startedAt } of e.records.values()) {
    insist(e.visited.has(path) || startedAt === undefined, "no node runs that the reference does not reach", path);
  }
  for (const { attempt } of e.ledger.effects) {
    const isKnown = attempt.runId !== e.runId || e.writes.some(({ path }) => path === attempt.path);
    insist(isKnown, "a write that landed is recorded", attempt.path);
  }
}
