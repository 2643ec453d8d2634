import type { Tracer } from "@opentelemetry/api";
import type { RunError } from "@ptc/core";
import type { JournalEvent } from "@ptc/core/store";
import type { Content } from "./content.ts";
import type { Meters } from "./meters.ts";

export type { JournalEvent };
export type NodeEvent = Extract<JournalEvent, { path: string }>;

/** Where spans and figures go. */
export interface Sink {
  tracer: Tracer;
  content: Content;
  meters: Meters;
}

export const INTERRUPTED: RunError = {
  code: "interrupted",
  message: "Its process stopped, and another took the run over.",
};

export function shownError(error: RunError | undefined, sink: Sink | undefined): RunError | undefined {
  return error && sink && { code: error.code, message: sink.content.text(error.message, "error") };
}
