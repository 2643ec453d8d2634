import { PtcError } from "../errors.ts";
import { BlobLoad } from "../journal/blobs.ts";
import { type JournalEvent, VALUE_FIELDS } from "../journal/events.ts";
import { toRun, toRunEvent } from "../journal/records.ts";
import { hasEnded } from "../journal/status.ts";
import type { Host } from "../kernel/host.ts";
import type { Json } from "../ports/store.ts";
import { quote } from "../support/text.ts";
import { Changes } from "./changes.ts";
import type { Driver } from "./driver.ts";
import { LiveBuffer } from "./live-buffer.ts";
import type { FollowOptions, LiveEvent, Run, RunEvent } from "./types.ts";

const EVENTS_AT_ONCE = 1000;

export async function* followEvents(
  host: Host,
  driver: Driver,
  id: string,
  { signal, follow = true, after = 0, values = true }: FollowOptions,
  withLive: boolean,
): AsyncGenerator<RunEvent | LiveEvent> {
  driver.checkOpen();
  if (!Number.isSafeInteger(after) || after < 0) {
    throw new PtcError("invalid_input", `"after" must be the seq of an event, or 0, but is ${quote(after)}.`);
  }
  const isWanted = () => driver.isOpen && !signal?.aborted;
  const load = (values: Json[]) => host.store.load(values);
  const live = new LiveBuffer();
  const changes = new Changes(host, id, driver.watching, {
    signal,
    onLive: withLive ? (event) => (values || event.type === "text") && live.add(event) : undefined,
  });
  try {
    while (isWanted()) {
      // The status is read first: if it says ended, the events read after it include the last.
      const run = await driver.mustGet(id);
      while (after < run.seq && isWanted()) {
        const events = await host.store.read(id, after, EVENTS_AT_ONCE);
        if (events.length === 0) return;
        for (const event of events) {
          if (values) await new BlobLoad().addEvent(event).run(load);
          if (withLive) yield* live.takeBefore(event);
          if (!isWanted()) return;
          after = event.seq;
          yield toRunEvent(values ? event : withoutValues(event));
        }
      }
      if (hasEnded(run) || !follow) return;
      do yield* live.take();
      while (!(await changes.next()));
    }
  } finally {
    changes.close();
  }
}

function withoutValues(event: JournalEvent): JournalEvent {
  return { ...event, ...Object.fromEntries(VALUE_FIELDS.map((field) => [field, undefined])) };
}

export async function waitFor(
  host: Host,
  driver: Driver,
  id: string,
  signal: AbortSignal | undefined,
  until: unknown,
): Promise<Run> {
  if (until !== "parked" && until !== "ended") {
    throw new PtcError("invalid_input", `"until" must be "parked" or "ended", but is ${quote(until)}.`);
  }
  const changes = new Changes(host, id, driver.watching, { signal });
  try {
    for (;;) {
      const run = await driver.mustGet(id);
      const isParked = run.status === "waiting" || run.status === "blocked";
      if (hasEnded(run) || (isParked && until === "parked") || signal?.aborted) return toRun(run);
      if (driver.isOpen) await changes.next();
      if (!driver.isOpen) return toRun(run);
    }
  } finally {
    changes.close();
  }
}
