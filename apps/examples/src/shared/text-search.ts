import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import stopword from "stopword";

const WORD = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu;
const HAN = /^\p{Script=Han}/u;
const QUESTION_WORDS = `why when does will long often not no so its s t please tell explain describe summarise summarize say says
  什么 为什么 怎么 怎样 如何 多少 多久 哪些 是否 请问 关于 总结 介绍 一下 我的 吗 呢`;
const STOP_WORDS = new Set([...stopword.eng, ...stopword.zho, ...QUESTION_WORDS.split(/\s+/)]);
const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

/** A full-text index of English and Chinese. */
export function createIndex(): MiniSearch<{ id: string; text: string }> {
  return new MiniSearch({
    fields: ["text"],
    tokenize: termsOf,
    searchOptions: { tokenize: (query) => keywordsOf(query).flatMap(termsOfKeyword) },
  });
}

/** The ids of the best hits. One that scores far below the best shares a word with the query, not its subject. */
export function bestMatches(index: MiniSearch, query: string, limit: number): string[] {
  const hits = index.search(query).slice(0, limit);
  return hits.filter(({ score }) => score >= 0.2 * (hits[0]?.score ?? 0)).map(({ id }) => id);
}

/** The words of a question that are worth searching for. */
export function keywordsOf(question: string): string[] {
  const words = wordsOf(question).flatMap((word) => (HAN.test(word) ? splitChinese(word) : word));
  return [...new Set(words)].filter((word) => !STOP_WORDS.has(word));
}

/** The keywords that a search would find in `text`. */
export function keywordsIn(text: string, keywords: string[]): string[] {
  const terms = new Set(termsOf(text));
  return keywords.filter((keyword) => termsOfKeyword(keyword).some((term) => terms.has(term)));
}

function wordsOf(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().match(WORD) ?? [];
}

/** Chinese has no spaces, so it is indexed by characters and pairs: a word is found wherever a dictionary would cut. */
function termsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => (HAN.test(word) ? [...word, ...pairsOf(word)] : stem(word)));
}

function termsOfKeyword(keyword: string): string[] {
  const pairs = HAN.test(keyword) ? pairsOf(keyword) : [];
  return pairs.length > 0 ? pairs : [stem(keyword)];
}

function stem(word: string): string {
  return /^[a-z]{3,40}$/.test(word) ? stemmer(word) : word;
}

function pairsOf(word: string): string[] {
  const characters = [...word];
  return characters.slice(1).map((character, index) => characters[index] + character);
}

/** A word that the dictionary lacks, such as 闪退, comes out as single characters, which are joined again. */
function splitChinese(run: string): string[] {
  const spaced = [...segmenter.segment(run)].map(({ segment }) =>
    segment.length > 1 || STOP_WORDS.has(segment) ? ` ${segment} ` : segment,
  );
  return spaced.join("").trim().split(/ +/);
}
