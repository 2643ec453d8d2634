import { isDeepStrictEqual } from "node:util";
import type { ModelTask, Service, Tool } from "../cases/program.ts";
import { digest, FALLBACK_ANSWER, FALLBACK_CHOICE, rewrite, SKIPPED_OUTPUT } from "../cases/values.ts";
import { type Attempt, endOf } from "../harness/ledger.ts";
import { isOutOfToolCalls, mayBeOutOfTokens } from "./budget.ts";
import { type Evaluation, failed, insist, type Outcome, ok, type Surroundings } from "./evaluation.ts";
import { allowedAnswer } from "./waiting.ts";

const FIRST_BACKOFF_MS = 200;

interface Site {
  path: string;
  input: unknown;
  around: Surroundings;
  timeoutMs: number | undefined;
}

export function evaluateToolCall(e: Evaluation, tool: Tool, site: Site): Outcome {
  const { path } = site;
  const gate = passGate(e, tool, site);
  const all = e.ledger.attemptsAt(tool.kind, e.runId, path);
  const attempts = all.filter(({ input }) => isDeepStrictEqual(input, gate.input));
  if (gate.outcomes) {
    insist(attempts.length === 0, "no call gets past the policy gate", path);
    return e.choose(path, gate.outcomes);
  }
  const isInTime = (attempt: Attempt) =>
    attempt.process < e.ledger.restarts || endOf(attempt) - attempt.at <= (site.timeoutMs ?? Infinity);
  insist(attempts.every(isInTime), "a call is held to its timeout", path);
  const failures = failureCodes(e, tool, attempts, site).map((code) => failed(code, path));
  if (isOutOfToolCalls(e, site.around)) failures.push(failed("budget_exceeded", path));
  if (tool.kind === "read") return e.choose(path, [...results(attempts), ...failures]);

  for (const source of site.around.sources) {
    const succeeded = e.seqOf(source, "node.succeeded") ?? Infinity;
    insist(
      all.every(({ committed }) => committed >= succeeded),
      "a write over chunks waits for their tool to succeed",
      path,
    );
  }
  const effect = e.ledger.effectAt(e.runId, path);
  if (!effect) return e.choose(path, failures);
  e.expectEqual(effect.attempt.input, gate.input, "a node gets the input that it is wired to", path);
  const outcome = e.choose(path, [ok(effect.output)]);
  insist(outcome.is === "ok", "a write that landed is recorded", path);
  const isKept = site.around.tasks.some(({ task }) => task.kind === "workflow" && task.keep);
  e.writes.push({ path, tool, isKept, undo: "never" });
  return outcome;
}

export function evaluateModelCall(e: Evaluation, task: ModelTask, site: Site): Outcome {
  const { path, around } = site;
  const attempts = e.ledger.attempts.filter(
    (attempt) => attempt.task === task.name && attempt.input === digest(site.input),
  );
  const codes = failureCodes(e, task, attempts, site);
  const nonsense = attempts.filter(({ fault }) => fault === "nonsense").length;
  // An `llm` gets one chance to repair its answer, and a decision none.
  if (nonsense >= (task.kind === "llm" ? 2 : 1)) codes.push("invalid_output");
  const fallback = ok(task.kind === "llm" ? FALLBACK_ANSWER : FALLBACK_CHOICE);
  const failures = codes.map((code) => (task.fallback ? fallback : failed(code, path)));
  if (mayBeOutOfTokens(e, around)) failures.push(failed("budget_exceeded", path));
  return e.choose(path, [...results(attempts), ...failures]);
}

/** The input that the policies leave, and the outcomes if they keep the tool from running. */
function passGate(e: Evaluation, tool: Tool, { path, input: given }: Site): { input: unknown; outcomes?: Outcome[] } {
  let input = given;
  for (const ruling of tool.rulings ?? []) {
    if (ruling === "rewrite") input = rewrite(input);
    if (ruling === "deny" || ruling === "throw") return { input, outcomes: [failed("policy_denied", path)] };
    if (ruling === "skip") return { input, outcomes: [ok(SKIPPED_OUTPUT)] };
  }
  if (!tool.rulings?.includes("ask")) return { input };
  const answer = allowedAnswer(e, path, { tool: tool.name, input });
  if (answer?.status === "approved") return { input };
  // An earlier go may have been approved and failed before the run was retried.
  const wasApproved = e.wasRetried && e.ledger.attemptsAt(tool.kind, e.runId, path).length > 0;
  return { input: wasApproved ? undefined : input, outcomes: answer ? [failed("approval_rejected", path)] : [] };
}

function results(attempts: Attempt[]): Outcome[] {
  return attempts.flatMap(({ result }) => (result ? [ok(result.value)] : []));
}

/** A call fails only as one of its attempts did, and only once no retry is due. */
function failureCodes(
  e: Evaluation,
  service: Service & { kind: string; idempotent?: boolean },
  attempts: Attempt[],
  site: Site,
): string[] {
  const failures = e.records.get(site.path)?.failures ?? [];
  const isOutOfRetries = failures.filter(({ error }) => error.code !== "interrupted").length > service.retries;
  const isUnrepeatable = service.kind === "write" && !service.idempotent;
  const codes = attempts.flatMap(({ fault }) => {
    if (fault === "refused" || (fault === "busy" && isOutOfRetries)) return [fault];
    if (!isOutOfRetries && !isUnrepeatable) return [];
    if (fault === "reset") return [service.kind === "llm" ? "model_error" : "error"];
    return fault === "hang" || fault === "late" ? ["timeout"] : [];
  });
  // A call with a timeout of its own gives up as soon as the next attempt would come too late.
  const pauseMs = failures.length > 0 && service.retries > 0 ? FIRST_BACKOFF_MS * 2 ** (failures.length - 1) : 0;
  if (e.durationMs(site.path) + pauseMs >= (site.timeoutMs ?? Infinity)) codes.push("timeout");
  return codes;
}
