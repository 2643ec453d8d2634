import { toJson as toPlainJson } from "@ptc/gateway/internal/json";
import { printable } from "./text.ts";

/** As HTTP spells it. */
export function toJson(value: unknown, indent?: number): string {
  return printable(toPlainJson(value, indent));
}
