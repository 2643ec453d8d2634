import type { LiveEvent, RunEvent } from "../runtime/types.ts";

export interface ObservedRun {
  id: string;
  workflow: string;
  tenant?: string;
}

/** Watches the runs that this process drives. It cannot change them: what it throws is dropped. */
export interface Observer {
  readonly observerVersion?: 1;
  /** Each event, in order, once it is committed. */
  onEvent?(event: RunEvent, run: ObservedRun): void;
  /** Model text and tool chunks as they come. They are provisional: a later attempt replaces them. */
  onLive?(event: LiveEvent, run: ObservedRun): void;
  /** A worker had to drop a run for a fault outside it, such as a store that threw. The run will be taken again. */
  onError?(error: unknown, run: ObservedRun): void;
  /** The W3C `traceparent` of the code that is starting a run, asked for unless the run's options have one. */
  traceparent?(): string | undefined;
  /**
   * This process has taken a run up. A run has one trace, so only the first observer with this method is asked.
   * `earlier` is its journal so far, with values in their stored form.
   */
  trace?(run: ObservedRun, earlier: readonly RunEvent[]): RunTrace;
}

/** Follows one run for as long as this process holds it. If the process loses the run, the calls just stop. */
export interface RunTrace {
  /** Each event as it happens, which is before it is committed. */
  onRecord(event: RunEvent): void;
  /** The last event is committed. */
  onReleased(): void;
  /** The `traceparent` of a node's span, or with "" of the run's, which the journal keeps for the next process. */
  traceparentOf(path: string): string | undefined;
  /** Calls `invoke` at once, within the node's span. It runs a tool, model or step, and gives what that returned. */
  around(path: string, invoke: () => unknown): void;
}
