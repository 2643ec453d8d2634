import type { JournalEvent } from "../journal/events.ts";
import { toRunEvent } from "../journal/records.ts";
import type { ObservedRun, RunTrace } from "../ports/observer.ts";
import type { RunEvent } from "../runtime/types.ts";
import type { AttemptResult } from "./calls/attempt.ts";
import type { Host } from "./host.ts";

/** Version 00 has four fields. A later one starts with the same four. */
const TRACEPARENT =
  /^(?:00(?=.{53}$)|(?!00|ff)[\da-f]{2})(-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2})(?:-|$)/;

/** The `traceparent` that a new run stores. As the standard asks, one that is malformed is ignored. */
export function callerOf({ observers }: Host, given: unknown): string | undefined {
  if (given === undefined && observers.length === 0) return undefined;
  const active = () => observers.find((observer) => observer.traceparent)?.traceparent?.();
  return wellFormed(given) ?? wellFormed(quietly(active));
}

/** Undefined where no observer traces, so that such a run pays for nothing. */
export function startTracing({ observers }: Host, run: ObservedRun, earlier: JournalEvent[]): Tracing | undefined {
  if (observers.length === 0) return undefined;
  const trace = quietly(() => observers.find((observer) => observer.trace)?.trace?.(run, earlier as RunEvent[]));
  return trace && new Tracing(trace);
}

/** Keeps a trace's failures from becoming the run's. */
export class Tracing {
  private readonly trace: RunTrace;

  constructor(trace: RunTrace) {
    this.trace = trace;
  }

  /** For the first event that this process records, before it is committed. */
  opened(event: JournalEvent & { span?: string }): void {
    this.recorded(event);
    event.span = this.traceparentOf("");
  }

  recorded(event: JournalEvent): void {
    quietly(() => this.trace.onRecord(toRunEvent(event)));
  }

  released(): void {
    quietly(() => this.trace.onReleased());
  }

  traceparentOf(path: string): string | undefined {
    return wellFormed(quietly(() => this.trace.traceparentOf(path)));
  }

  /** Runs `invoke` exactly once, and passes its result on, whatever the trace does. */
  around(path: string, invoke: () => unknown): unknown {
    let result: AttemptResult | undefined;
    const once = () => {
      try {
        result ??= { ok: true, value: invoke() };
      } catch (thrown) {
        result = { ok: false, thrown };
      }
      return result;
    };
    quietly(() => this.trace.around(path, () => (once() as { value?: unknown }).value));
    const outcome = once();
    if (outcome.ok) return outcome.value;
    throw outcome.thrown;
  }
}

function wellFormed(traceparent: unknown): string | undefined {
  const fields = typeof traceparent === "string" ? TRACEPARENT.exec(traceparent.trim())?.[1] : undefined;
  return fields && `00${fields}`;
}

function quietly<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}
