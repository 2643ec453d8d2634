import { isDeepStrictEqual } from "node:util";
import { type Script, toExactJson } from "@ptc/core/internal";
import { isModelCall, type Timeline, type Trace } from "./timeline.ts";

export type Question = Parameters<Script["replyTo"]>[0];
export type Reply = NonNullable<ReturnType<Script["replyTo"]>>;

/** A call that a recorded run made, and what came of it. */
export interface Answer {
  trace: Trace;
  question: Question;
  reply: Reply;
  isUsed: boolean;
  /** Another call took it, past the end of its own history, so its own call may still have it. */
  isLent?: boolean;
}

/** Refusals that today's code makes or does not make by itself. */
const OWN_REFUSALS = ["policy_denied", "approval_rejected", "budget_exceeded", "invalid_input", "invalid_definition"];

/** The calls of a recorded run. One answers a question with its task and input, preferably at its own path. */
export class Answers {
  readonly all: Answer[] = [];
  private readonly byPlace = new Map<string, Answer>();
  private byContent: Map<string, Answer[]> | undefined;

  constructor({ traces, hasWaste }: Timeline) {
    for (const trace of traces.values()) {
      const { path, kind, task, input, approval } = trace;
      if (approval) {
        const reply = { turn: approval.answer && turnOfAnswer(trace), output: approval.answer };
        this.add(trace, { path, kind: "approval", input: approval.input }, reply);
      }
      const reply = replyOf(trace, hasWaste);
      if (reply && !trace.hasAttempted) reply.isFree = true;
      if (kind && reply) this.add(trace, { path, kind, task, input }, reply);
    }
  }

  at(question: Pick<Question, "path" | "kind">): Answer | undefined {
    return this.byPlace.get(placeOf(question));
  }

  /** A write or an approval answers once, so that one which today's code makes twice shows up. */
  take(question: Question, isBeyondHistory: boolean): Answer | undefined {
    const own = this.at(question);
    const isFree = own && (!own.isUsed || own.isLent || question.kind === "read" || isModelCall(question));
    const answer = isFree && isSameCall(own.question, question) ? own : this.elsewhere(question);
    if (answer) Object.assign(answer, { isUsed: true, isLent: isBeyondHistory && answer !== own });
    return answer;
  }

  /** For a node that was renamed or moved to another arm, and for items in another order. */
  private elsewhere(question: Question): Answer | undefined {
    if (question.kind === "sleep") return undefined;
    if (!this.byContent) {
      this.byContent = new Map();
      for (const answer of this.all.toReversed()) {
        const key = contentOf(answer.question);
        const alike = this.byContent.get(key);
        if (alike) alike.push(answer);
        else this.byContent.set(key, [answer]);
      }
    }
    const alike = this.byContent.get(contentOf(question)) ?? [];
    while (alike.at(-1)?.isUsed) alike.pop();
    return alike.pop();
  }

  private add(trace: Trace, question: Question, reply: Reply): void {
    const answer = { trace, question, reply, isUsed: false };
    this.all.push(answer);
    this.byPlace.set(placeOf(question), answer);
  }
}

/** When the answer took effect. */
function turnOfAnswer({ kind, branch, endSeq, approval }: Trace): number | undefined {
  return (kind === "approval" ? (branch?.seq ?? endSeq) : undefined) ?? approval?.answerSeq;
}

/** Undefined if the node asked nothing of the outside. */
function replyOf(trace: Trace, hasWaste: boolean): Reply | undefined {
  const { kind, status, by, error, output, transformed, usage, chunks, endSeq: turn } = trace;
  if (trace.startSeq === undefined || by === "policy") return undefined;
  const isCall = kind === "read" || kind === "write" || isModelCall(trace) || by === "override";
  if (!isCall && kind !== "spawn" && kind !== "receive" && kind !== "sleep") return undefined;

  if (status === "open" || status === "cancelled") return { chunks };
  if (error) {
    // A replay makes no failed attempts, so a budget that they helped to use up would not run out.
    const isSpent = hasWaste && error.code === "budget_exceeded";
    const isOwn = !isCall || (!trace.hasAttempted && OWN_REFUSALS.includes(error.code) && !isSpent);
    return isOwn ? undefined : { turn, error, usage, chunks };
  }
  if (kind === "receive")
    return trace.message ? { turn, output: trace.message.value } : { turn, output, transformed: true };
  if (by === "rule" || (by === "fallback" && kind === "decision" && trace.prompt === undefined)) return undefined;
  // The model's failure is history's, and the fallback is today's.
  if (by === "fallback") return { turn, usage, error: { code: "model_error", message: trace.reason ?? "" } };
  return { turn, output, transformed, usage, chunks };
}

/** A tool's path has two where a policy asked for an approval. */
function placeOf({ path, kind }: Pick<Question, "path" | "kind">): string {
  return kind === "approval" ? `${path}/$approval` : path;
}

function isSameCall(a: Question, b: Question): boolean {
  return a.kind === b.kind && a.task === b.task && (a.kind === "sleep" || isDeepStrictEqual(a.input, b.input));
}

function contentOf({ kind, task, input }: Question): string {
  return JSON.stringify([kind, task, toExactJson(input)], (_, value) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
