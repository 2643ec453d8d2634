import type { RunError } from "../errors.ts";
import type { NodeKind } from "../graph/spec.ts";
import type { ModelUsage } from "../ports/model.ts";
import type { RunEvent } from "../runtime/types.ts";

/**
 * The outside world of one rehearsed run. Unstable, like the store port: it is there for `@ptc/replay`.
 *
 * No time passes in a rehearsal. Whenever the run is at rest, the thing with the lowest `turn` happens.
 */
export interface Script {
  run: { id: string; workflow: string; tenant?: string; input: unknown };
  /** Model calls are put to the script even if the config has no such model. */
  hasModels: boolean;
  /** Only then is the config asked for its `deps`. */
  hasLiveReads: boolean;
  /** Timeouts, and a cancel. The run's own path is empty. */
  stops: { turn: number; path: string; error: RunError }[];
  /** The turn at which a node may start. Without one it starts as soon as it can. */
  startOf(path: string, isInRoutine: boolean): number | undefined;
  /** The turn before which a node with children, or a call that is refused, may not end. */
  endOf(path: string): number | undefined;
  /** Whether one of `stops` came before a routine had heard that this call failed. */
  isOvertaken(path: string): boolean;
  /** Whether a read or a model call really runs. It is never asked of a write. */
  isLive(call: Omit<Question, "input">): boolean;
  /** Without a reply the node waits for ever. */
  replyTo(question: Question): Reply | undefined;
  /** Today's code cannot take the reply, so the node waits for ever. */
  onMisfit(path: string, problem: string): void;
  /** Runs a policy or a rule, which may read the clock. */
  inItsTime<T>(path: string, run: () => T): T;
  /** These two give a step's result. */
  takeGraphStep(path: string, run: () => unknown): unknown;
  takeRoutineStep(path: string, run: () => unknown, varies: boolean): unknown;
  onEvent(event: RunEvent): void;
}

export interface Question {
  path: string;
  /** "approval" also where a policy asks for one. */
  kind: NodeKind;
  /** For a `receive`, its channel. */
  task?: string;
  /** For an approval, `{ title, show }`. */
  input: unknown;
  /** A map works on the read's chunks. */
  isStreamed?: boolean;
}

export interface Reply {
  /** Without one, the call never ends. */
  turn?: number;
  /** For an approval, `{ status, value, by, note }`; for a `receive`, the message as it was sent. */
  output?: unknown;
  /** No schema can check the output. */
  transformed?: boolean;
  error?: RunError;
  usage?: ModelUsage;
  /** It takes nothing from a budget. */
  isFree?: boolean;
  chunks?: { turn: number; value: unknown }[];
}
