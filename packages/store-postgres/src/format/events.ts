import type { JournalEvent, Json } from "@ptc/core/store";
import { type Blobs, packValue } from "./values.ts";

// A journal row is `[at, event, …]`, and an event is `[type, ms after at, path or null, other fields]`.
// An event's `seq` follows from the row's. A verdict is `[policy, action, reason]`.
// A node mostly takes what the one before gave. So an input that equals the row's latest input or output is left
// out, and the event ends in a 1.

type Verdict = NonNullable<Extract<JournalEvent, { type: "node.gated" }>["verdicts"]>[number];
type PackedVerdict = [policy: string, action: Verdict["action"], reason: string];
type Values = Partial<Record<"input" | "output" | "value", Json>>;
type Fields = Values & { verdicts?: (Verdict | PackedVerdict)[] };
type PackedEvent = [type: string, offset: number, path: string | null, fields: Fields, repeatsInput?: 1];

export function packEvents(events: JournalEvent[], blobs: Blobs): string {
  const first = (events[0] as JournalEvent).at;
  let text = `[${first}`;
  let latest: string | undefined;
  for (const event of events as (JournalEvent & Fields & { path?: string })[]) {
    const { type, seq, at, path = null, input, output, value, ...others } = event;
    if (others.verdicts) others.verdicts = (others.verdicts as Verdict[]).map(packVerdict) as never;
    let fields = JSON.stringify(others).slice(1, -1);
    let repeatsInput = false;
    if (input !== undefined) {
      const packed = packValue(input, blobs);
      repeatsInput = packed === latest;
      if (!repeatsInput) fields = withField(fields, "input", packed);
      latest = packed;
    }
    if (output !== undefined) {
      latest = packValue(output, blobs);
      fields = withField(fields, "output", latest);
    }
    if (value !== undefined) fields = withField(fields, "value", packValue(value, blobs));
    text += `,["${type}",${at - first},${JSON.stringify(path)},{${fields}}${repeatsInput ? ",1" : ""}]`;
  }
  return `${text}]`;
}

function withField(fields: string, key: keyof Values, json: string): string {
  return `${fields}${fields && ","}"${key}":${json}`;
}

function packVerdict({ policy, action, reason, ...others }: Verdict): PackedVerdict {
  // A field added to verdicts needs a place in the list, and fails to compile until it has one.
  others satisfies Record<string, never>;
  return [policy, action, reason];
}

export function unpackEvents(text: string, lastSeq: number): JournalEvent[] {
  const [first, ...events] = JSON.parse(text) as [number, ...PackedEvent[]];
  const before = lastSeq - events.length;
  let latest: Json | undefined;
  return events.map(([type, offset, path, fields, repeatsInput], index) => {
    if (repeatsInput) fields.input = latest;
    if (fields.input !== undefined) latest = fields.input;
    if (fields.output !== undefined) latest = fields.output;
    fields.verdicts &&= (fields.verdicts as PackedVerdict[]).map(([policy, action, reason]) => ({
      policy,
      action,
      reason,
    }));
    return {
      type,
      ...(path !== null && { path }),
      ...fields,
      seq: before + index + 1,
      at: first + offset,
    } as JournalEvent;
  });
}
