import type { Receive, Sleep } from "../cases/program.ts";
import { type Evaluation, type Outcome, ok } from "./evaluation.ts";

export function allowedWaking(e: Evaluation, { ms }: Sleep, path: string): Outcome[] {
  return e.durationMs(path) >= ms ? [ok(null)] : [];
}

/** Which receive takes which message is checked for the run as a whole. */
export function allowedMessages(e: Evaluation, { channel, timeoutMs = Infinity }: Receive, path: string): Outcome[] {
  const sent = e.ledger.messages.filter((message) => message.runId === e.runId && message.channel === channel);
  return [...sent.map(({ value }) => ok(value)), ...(e.durationMs(path) >= timeoutMs ? [ok(null)] : [])];
}

/** The answer that the operator was told had won; with none, expiry once the deadline has passed. */
export function allowedAnswer(e: Evaluation, path: string, show: unknown, timeoutMs = Infinity) {
  const request = e.journal[(e.seqOf(path, "approval.requested") ?? 0) - 1];
  if (request?.type !== "approval.requested") return undefined;
  const answer = e.ledger.answers.get(request.approval);
  if (answer) {
    e.expectEqual(answer.shown, show, "an approval covers exactly what was shown", path);
    return { status: answer.status, value: answer.edit ?? show };
  }
  const decidedAt = e.journal[(e.seqOf(path, "approval.answered") ?? 0) - 1]?.at ?? -Infinity;
  return decidedAt - request.at >= timeoutMs ? { status: "expired" as const, value: show } : undefined;
}
