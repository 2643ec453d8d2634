import { basename } from "node:path";
import { blocksOf, find, read } from "./pages.ts";

export interface Program {
  /** The page, and the number of the block that it begins with. */
  name: string;
  /** Relative to the folder that holds all programs. */
  file: string;
  source: string;
}

/** Joins a page's blocks into programs, by the rules in this package's README. */
export function programsOf(page: string): Program[] {
  const [context] = find(`tooling/docs/context/${basename(page, ".md")}.ts`).map(read);
  const programs: (Program & { depth: number })[] = [];
  for (const [index, block] of blocksOf(page).entries()) {
    const isWhole = /^import /m.test(block);
    if (isWhole || index === 0) {
      const named = /^\/\/ (\S+\.ts)\n/.exec(block)?.[1];
      let file = `${page}/${named ?? `${index + 1}.ts`}`;
      // A page may show a later version of a file.
      if (programs.some((program) => program.file === file)) file = file.replace(/ts$/, `${index + 1}.ts`);
      programs.push({ name: `${page}, block ${index + 1}`, file, source: isWhole ? block : (context ?? ""), depth: 0 });
    }
    const program = programs.at(-1);
    if (isWhole || !program) continue;
    // In a scope of its own, a block may use the earlier ones' names or declare them anew.
    program.source += `\n{\n${block}`;
    program.depth++;
  }
  return programs.map(({ name, file, source, depth }) => ({ name, file, source: `${source}\n${"}".repeat(depth)}` }));
}

export const canRun = ({ source }: Program) => !/process\.env\.|vitest";/.test(source);

export function promisedBy({ source }: Program): string[] {
  return source.match(/(?<=console\.log\(.*\); \/\/ ).*/g) ?? [];
}
