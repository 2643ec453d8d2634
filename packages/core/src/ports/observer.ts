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
}
