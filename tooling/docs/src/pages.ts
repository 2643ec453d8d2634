import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import GithubSlugger from "github-slugger";
import { marked, type Token, type Tokens } from "marked";

export const root = join(import.meta.dirname, "../../..");
export const find = (...patterns: string[]) => globSync(patterns, { cwd: root }).sort();
export const read = (path: string) => readFileSync(join(root, path), "utf8");

export const manual = find("README.md", "docs/*.md", "{packages,apps}/*/README.md");

function tokensOf<T extends Token>(page: string, ...types: T["type"][]): T[] {
  const found: T[] = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => {
    if (types.includes(token.type)) found.push(token as T);
  });
  return found;
}

export function blocksOf(page: string): string[] {
  return tokensOf<Tokens.Code>(page, "code").flatMap(({ lang, text }) => (lang === "ts" ? [text] : []));
}

export function linksOf(page: string): string[] {
  return tokensOf<Tokens.Link | Tokens.Image>(page, "link", "image").map(({ href }) => href);
}

export function anchorsOf(page: string): string[] {
  const slugger = new GithubSlugger();
  return tokensOf<Tokens.Heading>(page, "heading").map(({ text }) => slugger.slug(text));
}

/** The words in code type in the first column of the page's tables. */
export function termsOf(page: string): string[] {
  return tokensOf<Tokens.Table>(page, "table")
    .flatMap(({ rows }) => rows.flatMap(([first]) => first?.tokens ?? []))
    .flatMap((token) => (token.type === "codespan" ? [token.text] : []));
}
