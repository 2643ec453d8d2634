import type { RunError } from "../errors.ts";
import type { Schema } from "../schema.ts";
import type { Task } from "../tasks/task.ts";

declare const value: unique symbol;
declare const chunk: unique symbol;

export interface Handle<out T> {
  readonly [value]: T;
}
/** What a read tool emits while it runs. Only `map` takes it. */
export interface Chunks<out T> {
  readonly [chunk]: T;
}

type Leaf = Date | Uint8Array | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>;
type Keys<T> = T extends Leaf | readonly unknown[] ? never : T extends object ? keyof T : never;
type Field<T, K extends PropertyKey> = T extends unknown ? (K extends keyof T ? T[K] : undefined) : never;

/** A value that a node will produce. Using it, or one of its fields, draws an edge. */
export type Ref<T> = Handle<T> & { readonly [K in Exclude<Keys<T>, "then" | "toJSON">]: Ref<Field<T, K>> };
/** A T in which any part may be a reference. */
export type Bound<T> = Handle<T> | (T extends Leaf ? T : T extends object ? { [K in keyof T]: Bound<T[K]> } : T);
/** What a structure with references in it comes to. */
export type Resolved<B> =
  B extends Handle<infer T> ? T : B extends Leaf ? B : B extends object ? { [K in keyof B]: Resolved<B[K]> } : B;

export interface CallOptions {
  /** All attempts together. */
  timeoutMs?: number;
  /** Among ready nodes the highest starts first. It is 0 unless set, and nested nodes inherit it. */
  priority?: number;
}

export interface NodeOptions extends CallOptions {
  /** Order without data. */
  after?: Handle<unknown>[];
}

export interface Answer<T> {
  /** What was shown, or the approver's edit of it. */
  value: T;
  by?: string;
  note?: string;
}

export interface Graph {
  call<I, O>(id: string, task: Task<I, O>, input: NoInfer<Bound<I>>, options?: NodeOptions): Ref<O>;
  /** Starts an independent run, once. It fails, waits and is cancelled by itself. */
  spawn<I>(id: string, task: Task<I, unknown>, input: NoInfer<Bound<I>>, options?: NodeOptions): Ref<{ runId: string }>;
  /** Computation without side effects: merge, reshape, compare. */
  step<B, O>(id: string, input: B, run: (input: Resolved<B>) => O, options?: NodeOptions): Ref<Awaited<O>>;
  /** Runs one arm; the nodes of the others are skipped. An open `string` needs a `default` arm. */
  match<
    K extends string,
    A extends Record<string extends K ? "default" : K, () => unknown> & Record<string, () => unknown>,
  >(id: string, on: Handle<K>, arms: A): Ref<Resolved<ReturnType<A[keyof A]>>>;
  if<A, B = null>(id: string, condition: Handle<boolean>, then: () => A, otherwise?: () => B): Ref<Resolved<A | B>>;
  /** When `body` fails, its finished writes are undone before `recover` runs. */
  try<A, B>(id: string, body: () => A, recover: (error: Ref<RunError>) => B): Ref<Resolved<A | B>>;
  /** Results keep the items' order. More than `max` items fails before any starts. An item that only waits frees its slot. */
  map<T, B>(
    id: string,
    items: Handle<readonly T[]> | Chunks<T> | readonly T[],
    options: { max: number; concurrency?: number },
    body: (item: Ref<Item<T>>) => B,
  ): Ref<Resolved<B>[]>;
  /**
   * The chunks that a read tool emits, for a `map` that starts on each as it comes.
   * Writes, spawns, approvals and messages in that map wait for the tool to succeed.
   *
   * @example
   * const query = g.call("query", streamRows, { sql });
   * g.map("notes", g.chunks(query, Row), { max: 500 }, (row) => g.call("note", annotate, row));
   */
  chunks<T>(call: Handle<unknown>, schema: Schema<T, unknown>): Chunks<T>;
  /** `until` is asked before each round. `done` is false when `max` rounds ran out first. */
  loop<S>(
    id: string,
    start: S,
    options: { max: number; until(current: Resolved<S>): boolean },
    body: (current: Ref<Resolved<S>>) => Bound<Resolved<S>>,
  ): Ref<{ value: Resolved<S>; done: boolean; rounds: number }>;
  /** `timeoutMs` is the deadline. Without an `expired` arm, expiry takes `rejected`. */
  approval<S, A, R, E = never>(
    id: string,
    request: NodeOptions & { title: Bound<string>; show: S; edit?: Schema<NoInfer<Resolved<S>>, unknown> },
    arms: {
      approved(answer: Ref<Answer<Resolved<S>>>): A;
      rejected(answer: Ref<Answer<Resolved<S>>>): R;
      expired?(): E;
    },
  ): Ref<Resolved<A | R | E>>;
  /** The channel's next message, first in, first out; one sent early is kept. Null on timeout. */
  receive<T>(id: string, channel: string, schema: Schema<T, unknown>, options?: NodeOptions): Ref<T | null>;
  sleep(id: string, ms: Bound<number>, options?: NodeOptions): Ref<null>;
}

/** A literal list of items may hold references. */
type Item<T> = T extends Handle<infer U> ? U : T;
