import { existsSync } from "node:fs";
import { parseExactly } from "@ptc/gateway/internal/json";
import { isRefusal, UsageError } from "../exit.ts";
import { tell } from "../output/streams.ts";
import { type Line, readLines, readWhole, type Text } from "./text.ts";

/** The value of a flag or argument that takes JSON, `@file`, or `-` for standard input. */
export async function readJsonFlag(flag: string, value: string, maxLength: number): Promise<unknown> {
  const advice = "It must hold one JSON value.";
  if (value === "-" && process.stdin.isTTY) tell("Type the JSON, then Enter and Ctrl-D.");
  if (value === "-") return parseJson(await readWhole("-", maxLength), "Standard input", advice);
  if (value.startsWith("@")) return parseJson(await readWhole(value.slice(1), maxLength), value.slice(1), advice);
  const before = flag.startsWith("--") ? `${flag} ` : "";
  const fix = existsSync(value)
    ? `To read that file, write ${before}@${value}`
    : `Write it as ${before}'{"name": "value"}'`;
  return parseJson({ text: value }, flag, fix);
}

/** The lines of a JSON Lines file that are not blank. */
export async function* readJsonLines(file: string, maxLength: number): AsyncIterable<Line> {
  let isFirst = true;
  for await (const line of readLines(file, maxLength)) {
    const text = line.text.trim();
    if (text === "" && !line.flaw) continue;
    // Read line by line, only the array's last item would be whole JSON, and it alone would run.
    if (isFirst && text === "[") {
      throw new UsageError(
        "invalid_json",
        "The batch is a JSON array. Give one input a line, as `jq -c '.[]'` writes.",
      );
    }
    isFirst = false;
    yield line;
  }
}

export function parseJson({ text, flaw }: Text, subject: string, advice: string): unknown {
  if (flaw === "too_long") {
    throw new UsageError(
      "input_too_large",
      `${subject} is larger than one value may be. Shorten it, or raise limits.valueBytes (32 MiB by default) in the config.`,
    );
  }
  // NUL is what UTF-16 without a byte order mark looks like.
  if (flaw === "not_text" || text.includes("\0")) {
    throw new UsageError("invalid_encoding", `${subject} is not UTF-8 text. Save the file as UTF-8.`);
  }
  try {
    // Files that were joined have a byte order mark in the middle, which `trim` takes off.
    return parseExactly(text.trim());
  } catch (error) {
    if (isRefusal(error)) throw error;
    throw new UsageError("invalid_json", `${subject} is not valid JSON: ${(error as Error).message}. ${advice}`);
  }
}
