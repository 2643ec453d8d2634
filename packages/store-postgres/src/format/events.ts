import type { JournalEvent, Json } from "@ptc/core/store";
import { type Blobs, isSmall, packValue } from "./values.ts";

// A journal row is `[at, event, …]`, and an event is `[type, ms after at, path or null, other fields]`.
// An event's `seq` follows from the row's.

type PackedEvent = [type: string, offset: number, path: string | null, fields: object];

const VALUE_FIELDS = ["input", "output", "value"];

export function packEvents(events: JournalEvent[], blobs: Blobs): string {
  const first = (events[0] as JournalEvent).at;
  let text = `[${first}`;
  for (const event of events) {
    const { type, seq, at, path = null, ...fields } = event as JournalEvent & { path?: string };
    text += `,["${type}",${at - first},${JSON.stringify(path)},${packFields(fields, blobs)}]`;
  }
  return `${text}]`;
}

function packFields(fields: object, blobs: Blobs): string {
  const whole = JSON.stringify(fields);
  if (isSmall(whole)) return whole;
  const parts = Object.entries(fields)
    .filter(([, field]) => field !== undefined)
    .map(
      ([key, field]) =>
        `"${key}":${VALUE_FIELDS.includes(key) ? packValue(field as Json, blobs) : JSON.stringify(field)}`,
    );
  return `{${parts}}`;
}

export function unpackEvents(text: string, lastSeq: number): JournalEvent[] {
  const [first, ...events] = JSON.parse(text) as [number, ...PackedEvent[]];
  const before = lastSeq - events.length;
  return events.map(
    ([type, offset, path, fields], index) =>
      ({
        type,
        ...(path !== null && { path }),
        ...fields,
        seq: before + index + 1,
        at: first + offset,
      }) as JournalEvent,
  );
}
