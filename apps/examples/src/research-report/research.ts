import { whoDecided } from "../shared/credit.ts";
import { keywordsOf } from "../shared/text-search.ts";
import type { Skipped } from "./folder.ts";
import { type Evidence, type Verdict, verdictByRule } from "./judge.ts";
import { bestPassages, type Passage } from "./passages.ts";

/** Code ranks what was read, so that the model pays for only the best of it. */
const PASSAGES_PER_ROUND = 5;

/** What one round of the loop hands to the next. */
export interface Research {
  /** What to search for next. Empty once there is nothing more to try. */
  query: string;
  passages: Passage[];
  skipped: Skipped[];
  rounds: { query: string; files: string[]; verdict: Verdict; decidedBy: ReturnType<typeof whoDecided> }[];
}

export function beginResearch(question: string): Research {
  return { query: toQuery(question) || question, passages: [], skipped: [], rounds: [] };
}

export function addPassages(input: { question: string; research: Research; read: Passage[][] }): Evidence {
  const { question, research, read } = input;
  const isNew = ({ file, text }: Passage) => !research.passages.some((old) => old.file === file && old.text === text);
  const found = bestPassages(read.flat().filter(isNew), research.query, PASSAGES_PER_ROUND);
  const passages = [...research.passages, ...found];
  return { question, passages, queries: [...research.rounds.map(({ query }) => query), research.query] };
}

interface Round {
  research: Research;
  hits: { files: string[]; skipped: Skipped[] };
  evidence: Evidence;
  verdict: Verdict;
  nextQuery: string | null;
}

export function endRound({ research, hits, evidence, verdict, nextQuery }: Round): Research {
  const query = toQuery(nextQuery ?? "");
  const decidedBy = whoDecided(verdict, verdictByRule(evidence));
  return {
    // The same search would only find the same passages.
    query: evidence.queries.includes(query) ? "" : query,
    passages: evidence.passages,
    skipped: hits.skipped,
    rounds: [...research.rounds, { query: research.query, files: hits.files, verdict, decidedBy }],
  };
}

function toQuery(text: string): string {
  return keywordsOf(text).join(" ");
}
