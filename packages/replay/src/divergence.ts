import { isDeepStrictEqual } from "node:util";
import type { RunError } from "@ptc/core";
import type { Comparison } from "./comparison.ts";
import { contrast, shorten, show } from "./contrast.ts";
import type { Asked } from "./playback.ts";
import { isFinished, type Timeline, type Trace } from "./timeline.ts";

/** The first place at which a replay parts from its history. */
export interface Divergence {
  kind: "result" | "branch" | "verdict" | "unanswered" | "dropped" | "undo" | "outcome" | "refused";
  /** Empty for the run as a whole. */
  path: string;
  /** What the node does now, as in "gave low, was high". */
  change: string;
  /** Runs with the same shape at the same node are one group. */
  shape: string;
  reason?: { was?: string; now?: string };
}

type Found = Divergence & { seq: number };

const MAX_MESSAGE = 200;
const LATE = Number.MAX_SAFE_INTEGER;

export function firstDivergence(comparison: Comparison): Divergence | undefined {
  const { playback } = comparison;
  const answered = new Set<string>();
  for (const { question, answer } of playback.asked) {
    if (answer?.reply.turn !== undefined && question.kind !== "approval") answered.add(question.path);
  }
  let first: Found | undefined;
  const consider = (found: Found | undefined) => {
    if (found && found.seq < (first?.seq ?? Infinity)) first = found;
  };
  for (const now of playback.now.traces.values()) {
    const atPath = playback.was.traces.get(now.path);
    const was = atPath?.kind === now.kind || atPath?.status === "skipped" ? atPath : undefined;
    if (was) consider(changedVerdict(was, now) ?? changedBranch(was, now));
    const isHistorys = answered.has(now.path) && now.by !== "fallback";
    if (!isHistorys && !comparison.isBeyondHistory(now.path)) consider(changedResult(was, now));
  }
  for (const asked of comparison.unanswered) consider(unanswered(asked, comparison));
  return first ?? dropped(comparison) ?? changedUndo(comparison) ?? changedOutcome(playback.was, playback.now);
}

function changedVerdict(was: Trace, now: Trace): Found | undefined {
  const [before, after] = [was, now].map(({ gate, hasAttempted }) => gate?.action ?? (hasAttempted && "allow"));
  if (!before || !after || before === after) return undefined;
  const change = `got the verdict ${after}, was ${before}`;
  const seq = now.gate?.seq ?? (now.startSeq as number);
  return { kind: "verdict", path: now.path, change, shape: change, reason: reasons(was.gate, now.gate), seq };
}

function changedBranch(was: Trace, now: Trace): Found | undefined {
  if (!was.branch || !now.branch || was.branch.arm === now.branch.arm) return undefined;
  const change = `took ${show(now.branch.arm)}, was ${show(was.branch.arm)}`;
  return { kind: "branch", path: now.path, change, shape: change, reason: reasons(was, now), seq: now.branch.seq };
}

/** A failure counts where it arose, and by its code: a message may be reworded. */
function changedResult(was: Trace | undefined, now: Trace): Found | undefined {
  const found = (change: string, shape: string): Found => {
    const reason = reasons(was, now);
    return { kind: "result", path: now.path, change, shape, reason, seq: now.endSeq ?? (now.startSeq as number) };
  };
  if (was && now.kind === "sleep" && was.input !== now.input && was.startSeq && now.startSeq) {
    return found(`lasts ${now.input} ms, was ${was.input}`, "lasts");
  }
  if (!isFinished(now)) return undefined;
  if (now.error) {
    if (now.error.code === was?.error?.code || (now.error.path !== now.path && !isFinished(was))) return undefined;
    return found(
      `failed with ${describeError(now.error)}${isFinished(was) ? `, was ${outcomeOf(was)}` : ""}`,
      now.error.code,
    );
  }
  if (was?.error) return found(`succeeded, was ${outcomeOf(was)}`, was.error.code);
  if (was?.status !== "succeeded" || isDeepStrictEqual(was.output, now.output)) return undefined;
  const { text, shape } = contrast(was.output, now.output);
  return found(`gave ${text}`, shape);
}

function unanswered({ question, answer, misfit }: Asked, { playback }: Comparison): Found {
  const { path, kind, task, input } = question;
  const now = playback.now.traces.get(path) as Trace;
  const seq = (kind === "approval" ? now.approval?.seq : now.startSeq) ?? LATE;
  const found = (change: string, shape: string, at = seq): Found => ({
    kind: "unanswered",
    path,
    change,
    shape,
    seq: at,
  });
  if (misfit !== undefined) return found(`cannot take its recorded result. ${shorten(misfit, MAX_MESSAGE)}`, "misfit");
  // What kept it from being stopped this time is the better explanation.
  if (answer) return found("was stopped before it had a result, and now is not", "stopped", LATE);

  const verb = { approval: "asks for approval", receive: `waits on ${show(task)}`, spawn: `spawns ${task}` };
  const act = verb[kind as keyof typeof verb] ?? `calls ${task}`;
  const recorded = playback.answers.at(question)?.question;
  if (!recorded || recorded.task !== task || recorded.kind !== kind)
    return found(`${act}, which history cannot answer`, act);
  const { text, shape } = contrast(recorded.input, input);
  return found(`${act} with ${text}, which history cannot answer`, shape);
}

/** A model call that a rule now settles with the same result is no divergence, so the node itself must be gone. */
function dropped({ unused, playback }: Comparison): Divergence | undefined {
  const gone = unused.find(({ trace: { path, kind, task } }) => {
    const now = playback.now.traces.get(path);
    return now?.startSeq === undefined || now.kind !== kind || now.task !== task;
  });
  if (!gone) return undefined;
  const { path, kind, task } = gone.question;
  const change = `is no longer reached (${[kind, task].filter(Boolean).join(" ")})`;
  return { kind: "dropped", path, change, shape: change };
}

function changedUndo({ playback: { asked, was, now } }: Comparison): Divergence | undefined {
  for (const { question, answer } of asked) {
    const isUndone = now.traces.get(question.path)?.isUndone;
    if (!answer || question.kind !== "write" || isUndone === answer.trace.isUndone) continue;
    if (isUndone && was.status === "interrupted") continue;
    const change = isUndone ? "is now undone" : "is no longer undone";
    return { kind: "undo", path: question.path, change, shape: change };
  }
  return undefined;
}

function changedOutcome(was: Timeline, now: Timeline): Divergence | undefined {
  if (was.status === "interrupted") return undefined;
  if (was.status !== now.status || was.error?.code !== now.error?.code) {
    const change = `is ${outcomeOf(now)}, was ${outcomeOf(was)}`;
    return { kind: "outcome", path: "", change, shape: [now.status, now.error?.code, was.status].join() };
  }
  if (isDeepStrictEqual(was.output, now.output)) return undefined;
  const { text, shape } = contrast(was.output, now.output);
  return { kind: "outcome", path: "", change: `gave ${text}`, shape };
}

/** What a divergence leads to, as in "skip `review`". A person who is no longer asked, or now is, matters most. */
export function consequenceOf({ playback }: Comparison, { kind }: Divergence): string {
  const { was, now } = playback;
  const skippedIn = (one: Timeline, other: Timeline) =>
    [...other.traces.values()].filter(({ path, startSeq }) => startSeq && one.traces.get(path)?.status === "skipped");
  const [skipped, reached] = [skippedIn(now, was), skippedIn(was, now)];
  const say = (verb: string, trace: Trace | undefined) => trace && `${verb} \`${playback.patternOf(trace.path)}\``;
  const isApproval = (trace: Trace) => trace.kind === "approval";
  if (now.status === "failed" && was.status !== "failed") return "fail";
  return (
    say("skip", skipped.find(isApproval)) ??
    say("reach", reached.find(isApproval)) ??
    say("skip", skipped[0]) ??
    say("reach", reached[0]) ??
    (kind === "unanswered" ? "leave history" : "differ")
  );
}

function reasons(was: { reason?: string } | undefined, now: { reason?: string } | undefined): Divergence["reason"] {
  const [before, after] = [was, now].map((it) => it?.reason && shorten(it.reason, MAX_MESSAGE));
  return before || after ? { was: before, now: after } : undefined;
}

function outcomeOf(it: { status: string; error?: RunError | undefined } | undefined): string {
  return it?.error ? `failed with ${describeError(it.error)}` : (it?.status ?? "");
}

function describeError({ code, message }: RunError): string {
  return `${code} (${shorten(message, MAX_MESSAGE)})`;
}
