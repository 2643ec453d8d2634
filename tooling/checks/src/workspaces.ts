import { globSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { parseSync, Visitor } from "oxc-parser";

export const DEPENDENCY_FIELDS = [
  "dependencies",
  "peerDependencies",
  "optionalDependencies",
  "devDependencies",
] as const;

export interface Workspace {
  name: string;
  /** From the repository's root, as "packages/core". */
  folder: string;
  manifest: Partial<Record<(typeof DEPENDENCY_FIELDS)[number], Record<string, string>>>;
  imports: Import[];
}

export interface Import {
  /** From the repository's root. */
  file: string;
  line: number;
  specifier: string;
}

export function readWorkspaces(root: string): Workspace[] {
  return find("{packages,apps,tooling}/*/package.json", root).map((file) => {
    const manifest = JSON.parse(readFileSync(join(root, file), "utf8"));
    const folder = dirname(file);
    const sources = find(`${folder}/**/*.{ts,tsx,mts,cts,js,jsx,mjs,cjs}`, root);
    return { name: manifest.name, folder, manifest, imports: sources.flatMap((source) => importsOf(root, source)) };
  });
}

function find(pattern: string, cwd: string): string[] {
  const exclude = (path: string) => /(^|[\\/])(node_modules|dist)$/.test(path);
  return globSync(pattern, { cwd, exclude })
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/** Type-only imports count too: they end up in the published declarations. */
function importsOf(root: string, file: string): Import[] {
  const text = readFileSync(join(root, file), "utf8");
  const imports: Import[] = [];
  const add = (source: { start: number; value?: unknown } | null | undefined) => {
    if (typeof source?.value !== "string") return;
    imports.push({ file, line: text.slice(0, source.start).split("\n").length, specifier: source.value });
  };
  new Visitor({
    ImportDeclaration: (node) => add(node.source),
    ImportExpression: (node) => add(node.source),
    ExportAllDeclaration: (node) => add(node.source),
    ExportNamedDeclaration: (node) => add(node.source),
    TSImportType: (node) => add(node.source),
    CallExpression(node) {
      if (node.callee.type === "Identifier" && node.callee.name === "require") add(node.arguments[0]);
    },
  }).visit(parseSync(file, text).program);
  return imports;
}
