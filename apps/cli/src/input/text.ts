import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { UsageError } from "../exit.ts";

export interface Text {
  text: string;
  flaw?: "not_text" | "too_long";
}

export interface Line extends Text {
  /** From 1, blank lines included, as an editor counts. */
  number: number;
}

/** All of a file, or of standard input for "-". Reading stops past `maxLength` characters. */
export async function readWhole(file: string, maxLength: number): Promise<Text> {
  let text = "";
  for await (const chunk of readChunks(file)) {
    text += chunk.text;
    if (chunk.hasBadBytes) return { text, flaw: "not_text" };
    if (text.length > maxLength) return { text, flaw: "too_long" };
  }
  return { text };
}

/**
 * A flaw spoils only its own line, and one that is too long is told of before its end, which may never come.
 * Not `readline`, which has no bound and also splits at U+2028 inside JSON text.
 */
export async function* readLines(file: string, maxLength: number): AsyncIterable<Line> {
  let number = 0;
  let text = "";
  let afterReturn = false;
  let hasBadBytes = false;
  let isSkipping = false;

  function endLine(): Line {
    const line: Line = { number: ++number, text };
    if (hasBadBytes && text.includes("\ufffd")) line.flaw = "not_text";
    text = "";
    return line;
  }

  for await (const chunk of readChunks(file)) {
    hasBadBytes ||= chunk.hasBadBytes;
    const parts = chunk.text.slice(afterReturn && chunk.text[0] === "\n" ? 1 : 0).split(/\r\n|\r|\n/);
    if (chunk.text) afterReturn = chunk.text.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      if (index > 0 && !isSkipping) yield endLine();
      if (index === 0 && isSkipping) continue;
      isSkipping = text.length + part.length > maxLength;
      text = isSkipping ? "" : text + part;
      if (isSkipping) yield { number: ++number, text, flaw: "too_long" };
    }
  }
  if (text) yield endLine();
}

/** UTF-8, or what a byte order mark says. Bad bytes become U+FFFD. */
async function* readChunks(file: string): AsyncIterable<{ text: string; hasBadBytes: boolean }> {
  let decode: ReturnType<typeof decoder> | undefined;
  try {
    for await (const bytes of file === "-" ? process.stdin : createReadStream(file)) {
      decode ??= decoder(getBOMEncoding(bytes) ?? "utf-8");
      yield decode(bytes);
    }
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new UsageError("unreadable_file", `Cannot read ${file}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
  if (decode) yield decode();
}

/** Real text can hold U+FFFD too, so only a strict decoder can tell that bytes were bad. */
function decoder(encoding: string) {
  const lenient = new TextDecoder(encoding);
  const strict = new TextDecoder(encoding, { fatal: true });
  return (bytes?: Buffer) => {
    const options = { stream: bytes !== undefined };
    const text = lenient.decode(bytes, options);
    try {
      strict.decode(bytes, options);
      return { text, hasBadBytes: false };
    } catch {
      return { text, hasBadBytes: true };
    }
  };
}
