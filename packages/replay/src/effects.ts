import { isDeepStrictEqual } from "node:util";
import type { Question } from "./answers.ts";
import type { Comparison } from "./comparison.ts";
import { contrast, show } from "./contrast.ts";
import { isModelCall, type Trace } from "./timeline.ts";

export interface WriteChange {
  /** "unknown" is a recorded write that the replay stopped short of. */
  change: "appears" | "vanishes" | "changes" | "unknown";
  kind: "write" | "spawn" | "undo";
  task: string;
  path: string;
  /** Its input, or how that differs. */
  detail: string;
}

const MAX_INPUT = 240;

const isEffect = ({ kind }: Question) => kind === "write" || kind === "spawn";

/** The same write with the same input at another node is no change. */
export function writeChanges(comparison: Comparison): WriteChange[] {
  const { playback } = comparison;
  const changes: WriteChange[] = [];
  const add = (
    change: WriteChange["change"],
    { kind, task = "", path, input }: Question,
    detail = show(input, MAX_INPUT),
  ) => changes.push({ change, kind: kind as "write" | "spawn", task, path, detail });

  const left = new Map(
    comparison.unused
      .filter(({ question, trace }) => isEffect(question) && (trace.hasAttempted || trace.kind === "spawn"))
      .map((answer) => [answer.question.path, answer]),
  );
  for (const { question, answer } of playback.asked) {
    if (!isEffect(question)) continue;
    const isUndone = playback.now.traces.get(question.path)?.isUndone;
    if (answer && !answer.trace.hasAttempted && question.kind === "write") add("appears", question);
    else if (answer && isUndone !== answer.trace.isUndone && playback.was.hasEnded && playback.now.hasEnded) {
      add(isUndone ? "appears" : "vanishes", question);
      (changes.at(-1) as WriteChange).kind = "undo";
    } else if (!answer && !comparison.isBeyondHistory(question.path)) {
      const earlier = left.get(question.path)?.question;
      if (earlier && earlier.task === question.task && !isDeepStrictEqual(earlier.input, question.input)) {
        left.delete(question.path);
        add("changes", question, contrast(earlier.input, question.input).text);
      } else add("appears", question);
    }
  }
  for (const { question, trace } of left.values()) add(comparison.isGone(trace) ? "vanishes" : "unknown", question);
  return changes;
}

export interface Tokens {
  was: number;
  /** A recorded call that the replay stopped short of counts as it was. */
  now: number;
  /** Model calls that history cannot answer, whose tokens `now` lacks. */
  unansweredCalls: number;
}

export function tokensOf(comparison: Comparison): Tokens {
  const { was, now, asked, livePaths } = comparison.playback;
  const sum = (traces: Iterable<Trace | undefined>) => {
    let tokens = 0;
    for (const trace of traces) tokens += (trace?.usage?.inputTokens ?? 0) + (trace?.usage?.outputTokens ?? 0);
    return tokens;
  };
  const answered = asked.filter(({ question }) => isModelCall(question)).map(({ answer }) => answer?.trace);
  const live = [...livePaths].map((path) => now.traces.get(path));
  const notReached = comparison.unused.map(({ trace }) => trace).filter((trace) => !comparison.isGone(trace));
  return {
    was: sum(was.traces.values()),
    now: sum(answered) + sum(live) + sum(notReached),
    unansweredCalls: comparison.unanswered.filter(({ question }) => isModelCall(question)).length,
  };
}
