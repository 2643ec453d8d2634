import { lstat, readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, posix, resolve } from "node:path";
import { ToolError } from "@ptc/core";
import { samplePath } from "../shared/sample-data.ts";

export const SAMPLE_FOLDER = samplePath("documents");
const MAX_ENTRIES = 5000;
/** Hidden files, the lock files of Word, and what archivers and package managers leave behind. */
const CLUTTER = /^(?:\.|~\$|(?:__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$)/;

export interface Skipped {
  file: string;
  reason: string;
}

export interface Listing {
  root: string;
  /** Each `file` is relative to `root`, with forward slashes. */
  files: { file: string; size: number; mtimeMs: number }[];
  skipped: Skipped[];
}

/** Inside JSON, no shell expands "~". */
export function resolveFolder(folder: string): string {
  return resolve(folder.replace(/^~(?=$|[\\/])/, homedir));
}

/** Stops at the limit rather than after the walk, so that naming a whole disk is refused at once. */
export async function listFolder(folder: string): Promise<Listing> {
  const root = resolveFolder(folder);
  const isFolder = await stat(root).then(
    (found) => found.isDirectory(),
    () => false,
  );
  if (!isFolder) {
    throw new ToolError(`There is no folder at ${root}. Set "folder" to one that holds documents.`, {
      code: "no_folder",
    });
  }

  const listing: Listing = { root, files: [], skipped: [] };
  const entries = [""];
  for (const file of entries) {
    try {
      const path = join(root, file);
      const found = await (file ? lstat : stat)(path);
      if (found.isFile()) listing.files.push({ file, size: found.size, mtimeMs: found.mtimeMs });
      else if (found.isDirectory()) for (const name of await namesIn(path)) entries.push(posix.join(file, name));
      else listing.skipped.push({ file, reason: "Links and special files are not read." });
    } catch (error) {
      listing.skipped.push({ file: file || ".", reason: (error as Error).message });
    }
    if (entries.length - 1 > MAX_ENTRIES) {
      const message = `${root} holds over ${MAX_ENTRIES} files and folders. Name a smaller folder.`;
      throw new ToolError(message, { code: "folder_too_large" });
    }
  }
  return listing;
}

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => !CLUTTER.test(name)).sort();
}
