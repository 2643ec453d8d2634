import { stringify } from "yaml";
import { toJson } from "./json.ts";
import { printable } from "./text.ts";

/** Text as it is, and anything else as YAML, in which a text of several lines keeps them. */
export function toReadable(value: unknown): string {
  const text = typeof value === "string" ? value : stringify(JSON.parse(toJson(value)), { lineWidth: 0 });
  return printable(text.replaceAll("\r\n", "\n").replace(/\n$/, ""));
}
