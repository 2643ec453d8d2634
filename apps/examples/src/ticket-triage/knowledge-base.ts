import { tool } from "@ptc/core";
import { z } from "zod";
import { languageOf } from "../shared/language.ts";
import { readSample } from "../shared/sample-data.ts";
import { createIndex } from "../shared/text-search.ts";
import { Article } from "./ticket.ts";

const { articles } = readSample(
  "knowledge-base.json",
  z.object({ articles: z.record(z.string(), z.object({ keywords: z.string(), en: Article, zh: Article })) }),
);

const index = createIndex();
index.addAll(Object.entries(articles).map(([id, { keywords }]) => ({ id, text: keywords })));

export const searchArticles = tool({
  name: "search_articles",
  description: "The sample help articles that fit a ticket best, in the ticket's language.",
  kind: "read",
  preset: "search",
  input: z.object({ text: z.string() }),
  run({ text }) {
    // One Chinese character in common says nothing of the subject.
    const hits = index.search(text).filter(({ terms }) => terms.some((term) => term.length > 1));
    const best = hits.slice(0, 2).filter(({ score }) => score >= 0.5 * (hits[0]?.score ?? 0));
    return { found: best.length > 0, articles: best.flatMap(({ id }) => articles[id]?.[languageOf(text)] ?? []) };
  },
});
