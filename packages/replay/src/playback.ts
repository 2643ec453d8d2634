import { isDeepStrictEqual } from "node:util";
import { PtcError, type RunEvent } from "@ptc/core";
import { fromExactJson, type Script, toExactJson } from "@ptc/core/internal";
import { type Answer, Answers, type Question, type Reply } from "./answers.ts";
import type { RunHistory } from "./export-file.ts";
import { isFinished, isModelCall, prefixOf, Timeline, type Trace } from "./timeline.ts";
import { runAt } from "./turned-clock.ts";
import { steadied, varies } from "./varying.ts";

export interface Live {
  reads?: boolean;
  models?: boolean;
  /** Only calls of these tasks, or at or under nodes with these ids. */
  only?: readonly string[];
}

/** A question of today's code. */
export interface Asked {
  question: Question;
  answer?: Answer;
  /** Why today's code cannot take the answer. */
  misfit?: string;
}

const LAST = Number.MAX_SAFE_INTEGER;

/** One recorded run as the script of its replay: all happens in the order in which it did. */
export class Playback implements Script {
  readonly run: Script["run"];
  readonly was = new Timeline();
  readonly now = new Timeline();
  readonly answers: Answers;
  readonly asked: Asked[] = [];
  readonly hasModels: boolean;
  readonly hasLiveReads: boolean;
  readonly stops: Script["stops"];
  readonly livePaths = new Set<string>();
  /** Steps that gave something else by time or chance, and were given their recorded result. */
  readonly variedPaths: string[] = [];
  readonly routinePrefixes = new Set<string>();
  /** The routines that have been told something other than in history. */
  private readonly driftedPrefixes = new Set<string>();
  /** How many of the recorded nodes under each prefix the replay has not come to. */
  private readonly ahead = new Map([["", 0]]);
  private readonly live: Live;
  /** How far the recorded run's clock had come, for a node that history lacks. */
  private time: number;

  constructor({ id, workflow, tenant, events }: RunHistory, live: Live) {
    for (const event of events) this.was.add(event);
    this.run = { id, workflow, tenant, input: this.was.input };
    this.answers = new Answers(this.was);
    this.stops = this.was.stops;
    this.live = live;
    this.time = events[0]?.at ?? Date.now();
    this.hasLiveReads = live.reads === true;
    this.hasModels = this.answers.all.some(({ trace }) => isModelCall(trace) && trace.hasAttempted);
    for (const path of this.was.traces.keys()) this.countAhead(path, 1);
  }

  startOf(path: string, isInRoutine: boolean): number | undefined {
    if (isInRoutine) this.routinePrefixes.add(prefixOf(path));
    const trace = this.was.traces.get(path);
    // A map's item that never opened, or a routine's next call, must not get ahead of the stop that prevented it.
    const ahead = this.ahead.get(prefixOf(path));
    if (!trace) return ahead === undefined || (isInRoutine && ahead === 0) ? LAST : undefined;
    this.countAhead(path, -1);
    const { kind, status, by, startSeq, endSeq } = trace;
    if (status === "skipped") return undefined;
    // A step or a skip has its result at once, so it starts when it once ended. A write that was stopped must not begin.
    const startsAtEnd =
      kind === "step" || kind === "rule" || by === "policy" || (kind === "write" && status === "cancelled");
    // A call that a budget refused must not take the share that another got.
    const wasRefused =
      trace.error?.code === "budget_exceeded" &&
      !trace.hasAttempted &&
      (kind === "read" || kind === "write" || isModelCall(trace)) &&
      !trace.approval;
    if (startsAtEnd || wasRefused) return endSeq ?? LAST;
    // A routine that has returned stops the waits that it began, so they must begin before it goes on.
    return isInRoutine && startSeq !== undefined ? undefined : (startSeq ?? endSeq);
  }

  endOf(path: string): number | undefined {
    if (path === "") return this.was.hasEnded ? LAST : undefined;
    const trace = this.was.traces.get(path);
    return trace?.status === "skipped" ? undefined : trace?.endSeq;
  }

  isOvertaken(path: string): boolean {
    return this.was.traces.get(path)?.isOvertaken === true;
  }

  isLive({ path, kind, task }: Omit<Question, "input">): boolean {
    const { reads, models, only } = this.live;
    if (!(kind === "read" ? reads : models)) return false;
    if (only && !only.some((name) => name === task || `/${path}/`.includes(`/${name}/`))) return false;
    this.livePaths.add(path);
    return true;
  }

  replyTo(question: Question): Reply | undefined {
    const answer = this.answers.take(question, this.was.breaksOffBefore(question.path));
    if (question.kind === "sleep") return answer?.reply ?? { turn: 0, output: null };
    const asked: Asked = { question, answer };
    this.asked.push(asked);
    if (!question.isStreamed || answer?.trace.status !== "succeeded" || answer.reply.chunks) return answer?.reply;
    asked.misfit = "Its chunks were not recorded, since no map worked on them.";
    return undefined;
  }

  onMisfit(path: string, problem: string): void {
    const asked = this.asked.findLast(({ question }) => question.path === path);
    if (asked) asked.misfit = problem;
  }

  inItsTime<T>(path: string, run: () => T): T {
    return runAt(this.was.traces.get(path)?.startedAt ?? this.time, run).result as T;
  }

  takeGraphStep(path: string, run: () => unknown): unknown {
    const trace = this.was.traces.get(path);
    const result = this.inItsTime(path, run);
    if (trace?.kind !== "step" || trace.status !== "succeeded") return result;
    const { input, output, startedAt = 0, endedAt = 0 } = trace;
    const steady = async (given: unknown) => {
      if (isRecorded(given, trace) || !isDeepStrictEqual(input, this.now.traces.get(path)?.input)) return given;
      const steadiedResult = await steadied(run, given, { output, startedAt, endedAt });
      if (!isDeepStrictEqual(steadiedResult, given)) this.variedPaths.push(path);
      return steadiedResult;
    };
    return isDeepStrictEqual(result, output) ? result : Promise.resolve(result).then(steady);
  }

  async takeRoutineStep(path: string, run: () => unknown, isDeclared: boolean): Promise<unknown> {
    const trace = this.was.traces.get(path);
    // A step may read all that its routine has been told, so its recorded result holds only while that is the same.
    if (trace?.kind !== "step" || !isFinished(trace) || this.driftedPrefixes.has(prefixOf(path))) return run();
    if (isDeclared) {
      if (trace.error) throw new PtcError(trace.error.code, trace.error.message);
      return trace.output;
    }
    const result = await run();
    const isAsRecorded = trace.error || isRecorded(result, trace);
    if (isAsRecorded || !(await varies(run, result))) return result;
    this.variedPaths.push(path);
    return trace.output;
  }

  onEvent(event: RunEvent): void {
    this.now.add(event);
    const { type, path } = event;
    if (path === undefined) return;
    const [was, now] = [this.was.traces.get(path), this.now.traces.get(path) as Trace];
    if (type === "node.succeeded") this.time = Math.max(this.time, was?.endedAt ?? 0);
    if (type === "node.started" && now.kind === "routine") {
      if (!isDeepStrictEqual(was?.input, now.input)) this.driftedPrefixes.add(`${path}/`);
    } else if ((type === "node.succeeded" || type === "node.failed") && this.routinePrefixes.has(prefixOf(path))) {
      const isSame = isDeepStrictEqual([was?.output, was?.error?.message], [now.output, now.error?.message]);
      if (!isSame) this.driftedPrefixes.add(prefixOf(path));
    }
  }

  private countAhead(path: string, change: number): void {
    this.ahead.set(prefixOf(path), (this.ahead.get(prefixOf(path)) ?? 0) + change);
  }

  /** The path with `*` for an index, so that the same node of many items and runs has one name. */
  patternOf(path: string): string {
    let prefix = "";
    const segments = path.split("/").map((segment) => {
      const kind = (this.now.traces.get(prefix.slice(0, -1)) ?? this.was.traces.get(prefix.slice(0, -1)))?.kind;
      const isCounted = kind === "map" || kind === "loop" || this.routinePrefixes.has(prefix);
      prefix += `${segment}/`;
      return isCounted ? segment.replace(/\d+/g, "*") : segment;
    });
    return segments.join("/");
  }
}

function isRecorded(result: unknown, { output }: Trace): boolean {
  return isDeepStrictEqual(fromExactJson(toExactJson(result)), output);
}
