import type { JournalEvent } from "@ptc/core/store";

type Decoded<Event> = { [Field in keyof Event]: Field extends "input" | "output" | "value" ? unknown : Event[Field] };
type Each<Event> = Event extends { type: infer Types }
  ? Types extends string
    ? Omit<Decoded<Event>, "type"> & { type: Types } & (Types extends "node.cancelled"
          ? { error?: undefined }
          : unknown)
    : never
  : never;

/** A `RunEvent` with the fields of its type. */
export type EventBody = Each<JournalEvent>;
