import { join } from "node:path";
import { ToolError, tool } from "@ptc/core";
import { z } from "zod";
import { bestMatches, createIndex } from "../shared/text-search.ts";
import { readDocument } from "./documents.ts";
import { type Listing, listFolder } from "./folder.ts";

export const MAX_HITS = 5;
const MAX_CHARACTERS = 20_000_000;

/** The last folder's index, so that later rounds do not parse every file again. */
let cache: { key: string; built: Awaited<ReturnType<typeof buildIndex>> } | undefined;

export const searchFolder = tool({
  name: "search_folder",
  description: "The files of a folder that fit a query best, and those that could not be read.",
  kind: "read",
  preset: "file",
  input: z.object({ folder: z.string(), query: z.string() }),
  async run({ folder, query }, { signal }) {
    const listing = await listFolder(folder);
    // The listing holds sizes and times, so an edit changes the key.
    const key = JSON.stringify(listing);
    if (cache?.key !== key) cache = { key, built: await buildIndex(listing, signal) };
    const { index, skipped } = cache.built;
    return { files: bestMatches(index, query, MAX_HITS), skipped };
  },
});

async function buildIndex({ root, files, skipped: unlisted }: Listing, signal: AbortSignal) {
  const documents = [];
  const skipped = [...unlisted];
  let characters = 0;

  for (const { file } of files) {
    signal.throwIfAborted();
    try {
      const text = await readDocument(join(root, file));
      documents.push({ id: file, text });
      characters += text.length;
    } catch (error) {
      skipped.push({ file, reason: (error as Error).message });
    }
    if (characters > MAX_CHARACTERS) {
      const message = `${root} holds over ${MAX_CHARACTERS / 1e6} million characters of text. Name a smaller folder.`;
      throw new ToolError(message, { code: "folder_too_large" });
    }
  }

  if (documents.length === 0) {
    const reasons = skipped.slice(0, 5).map(({ file, reason }) => ` ${file}: ${reason}`);
    throw new ToolError(`${root} holds no document that can be read.${reasons.join("")}`, { code: "no_documents" });
  }
  const index = createIndex();
  await index.addAllAsync(documents);
  return { index, skipped };
}
