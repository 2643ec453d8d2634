import type { ModelRequest } from "../ports/model.ts";
import { checkNumbers } from "../support/checks.ts";
import type { Attempts } from "./task.ts";

export interface ModelSpec extends Attempts {
  /** A key of the runtime's `models`; "default" if left out. */
  model?: string;
  maxOutputTokens?: number;
  vendorOptions?: ModelRequest["vendorOptions"];
}

export interface ModelSettings extends ModelSpec {
  model: string;
  timeoutMs: number;
  retries: number;
}

export function modelSettings(spec: ModelSpec, subject: string) {
  checkNumbers(spec, subject, { maxOutputTokens: "positiveCount" });
  return { model: spec.model ?? "default", timeoutMs: spec.timeoutMs ?? 60_000, retries: spec.retries ?? 2 };
}
