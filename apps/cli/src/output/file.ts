import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";
import { UsageError } from "../exit.ts";

/** Replaces a file whole or not at all. Only its owner can read it, since it holds runs' data. */
export async function writeWhole(file: string, parts: Iterable<string> | AsyncIterable<string>): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(parts, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const { errno = 0, syscall } = error as NodeJS.ErrnoException;
    if (!["open", "write", "rename"].includes(syscall ?? "")) throw error;
    throw new UsageError("unwritable_file", `Cannot write ${file}: ${getSystemErrorMap().get(errno)?.[1]}.`);
  }
}
