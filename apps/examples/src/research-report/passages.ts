import { join } from "node:path";
import { tool } from "@ptc/core";
import { z } from "zod";
import { bestMatches, createIndex } from "../shared/text-search.ts";
import { readDocument } from "./documents.ts";
import { resolveFolder } from "./folder.ts";

const PASSAGES_PER_FILE = 3;
const PASSAGE_CHARACTERS = 600;
/** Up to the end of a line or sentence if one is near, else to a space, else to the limit. */
const PIECE = new RegExp(
  [
    `.{1,${PASSAGE_CHARACTERS}}(?:$|\\n|[.!?](?=\\s)|[。！？])`,
    `.{1,${PASSAGE_CHARACTERS}}\\s`,
    `.{1,${PASSAGE_CHARACTERS}}`,
  ].join("|"),
  "gsu",
);

export const Passage = z.object({ file: z.string(), text: z.string() });
export type Passage = z.output<typeof Passage>;

export const readPassages = tool({
  name: "read_passages",
  description: "The passages of one file that fit a query best, in the file's order.",
  kind: "read",
  preset: "file",
  input: z.object({ folder: z.string(), file: z.string(), query: z.string() }),
  async run({ folder, file, query }): Promise<Passage[]> {
    const texts = splitIntoPassages(await readDocument(join(resolveFolder(folder), file)));
    const passages = texts.map((text) => ({ file, text }));
    return bestPassages(passages, query, PASSAGES_PER_FILE);
  },
});

/** Those that fit the query best, in the order given. */
export function bestPassages(passages: Passage[], query: string, limit: number): Passage[] {
  const index = createIndex();
  index.addAll(passages.map(({ text }, position) => ({ id: String(position), text })));
  const best = bestMatches(index, query, limit);
  return passages.filter((_, position) => best.includes(String(position)));
}

/** A heading says little alone, so it stays with the paragraph below it. */
function splitIntoPassages(document: string): string[] {
  const paragraphs = document.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/^#+ /gm, "").trim());
  return paragraphs
    .map((paragraph) => (isHeading(paragraph) ? `${paragraph}: ` : `${paragraph}\n\n`))
    .join("")
    .replace(/: $/, "")
    .split("\n\n")
    .flatMap((paragraph) => paragraph.match(PIECE) ?? [])
    .map((piece) => piece.replace(/\s+/g, " ").trim());
}

function isHeading(paragraph: string): boolean {
  return /^.{0,59}[\p{L}\p{N}]$/u.test(paragraph);
}
