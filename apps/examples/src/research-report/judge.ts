import { decision, llm } from "@ptc/core";
import { z } from "zod";
import { keywordsIn, keywordsOf } from "../shared/text-search.ts";
import { Passage } from "./passages.ts";

const PREVIEW_CHARACTERS = 300;

const Evidence = z.object({ question: z.string(), queries: z.array(z.string()), passages: z.array(Passage) });
export type Evidence = z.output<typeof Evidence>;
export type Verdict = "enough" | "more" | "unsure";

export const judgeEvidence = decision({
  name: "judge_evidence",
  input: Evidence,
  choices: {
    enough: "The passages answer the whole question",
    more: "Part of the question is still open",
    unsure: "There is no telling from these passages",
  },
  rules: verdictByRule,
  summary: summarise,
  fallback: "unsure",
});

export const rephrase = llm({
  name: "rephrase_query",
  input: Evidence,
  system:
    "You choose words for a keyword search of documents. Answer with three to eight words for what is still open, " +
    "and nothing else. Prefer synonyms that have not been searched for.",
  prompt: summarise,
  fallback: (evidence) => missingKeywords(evidence).join(" "),
});

/** In a large folder every word turns up somewhere, so only a passage that has them all settles it. */
export function verdictByRule({ question, passages }: Evidence): Verdict | undefined {
  if (passages.length === 0) return "more";
  const hasAll = (passage: Passage) => missingKeywords({ question, passages: [passage] }).length === 0;
  return passages.some(hasAll) ? "enough" : undefined;
}

/** The words of the question that no passage has. */
export function missingKeywords({ question, passages }: Pick<Evidence, "question" | "passages">): string[] {
  const keywords = keywordsOf(question);
  const found = keywordsIn(passages.map(({ text }) => text).join("\n"), keywords);
  return keywords.filter((keyword) => !found.includes(keyword));
}

function summarise({ question, queries, passages }: Evidence): string {
  const previews = passages.map(({ text }) => `- ${text.slice(0, PREVIEW_CHARACTERS).toWellFormed()}`);
  return [`Question: ${question}`, `Searched for: ${queries.join("; ")}`, "Passages:", ...previews].join("\n");
}
