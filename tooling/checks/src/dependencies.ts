import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { DEPENDENCY_FIELDS, type Import, type Workspace } from "./workspaces.ts";

const CORE = "packages/core";
/** It ships a bundle, which holds all that it imports. */
const CONSOLE = "apps/console";
const SCHEMA = "packages/schema";

/** One line for each dependency or import that runs against the layers. */
export function findViolations(workspaces: Workspace[]): string[] {
  return workspaces.flatMap((workspace) => [
    ...manifestViolations(workspace, workspaces),
    ...workspace.imports.flatMap((entry) => {
      const problem = importProblem(workspace, entry, workspaces);
      return problem ? [`${entry.file}:${entry.line} imports "${entry.specifier}": ${problem}`] : [];
    }),
  ]);
}

function* manifestViolations(from: Workspace, workspaces: Workspace[]): Iterable<string> {
  for (const field of DEPENDENCY_FIELDS) {
    for (const name of Object.keys(from.manifest[field] ?? {})) {
      const to = workspaces.find((workspace) => workspace.name === name);
      const ships = field !== "devDependencies";
      let problem = to && layerProblem(from, to, ships);
      if (ships && from.folder === CORE && !(field === "peerDependencies" && name === "zod")) {
        problem ??= "core installs nothing, and zod is its only peer.";
      }
      if (ships && to && isIn("packages", from) && field !== "peerDependencies") {
        problem ??= "a sibling must be a peer, or installing this package looks it up in the registry.";
      }
      if (problem) yield `${from.folder}/package.json has "${name}" in ${field}: ${problem}`;
    }
  }
}

function importProblem(from: Workspace, { file, specifier }: Import, workspaces: Workspace[]): string | undefined {
  const ships = ["src", "bin"].some((folder) => file.startsWith(`${from.folder}/${folder}/`));
  if (specifier.startsWith("node:") || isBuiltin(specifier)) {
    return ships && from.folder === CORE ? "core must run outside Node too." : undefined;
  }

  const path = specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : undefined;
  const to = workspaces.find(({ name, folder }) =>
    path ? `${path}/`.startsWith(`${folder}/`) : `${specifier}/`.startsWith(`${name}/`),
  );
  if (!to || to === from) return undefined;
  const problem = layerProblem(from, to, ships);
  if (problem || !ships || isIn("tooling", from) || from.folder === CONSOLE) return problem;
  if (path) return `import "${to.name}" by its name, as this path will not exist once installed.`;
  const isDeclared = DEPENDENCY_FIELDS.some((field) => field !== "devDependencies" && from.manifest[field]?.[to.name]);
  return isDeclared ? undefined : `declare it in ${from.folder}/package.json, and not only for development.`;
}

/** `ships` tells what users install from what only tests and builds use. */
function layerProblem(from: Workspace, to: Workspace, ships: boolean): string | undefined {
  if (isIn("packages", from) && isIn("apps", to)) return "a package never depends on an app.";
  if (!ships || isIn("tooling", from)) return undefined;
  if (isIn("tooling", to)) return "tooling is private, and only for tests.";
  if (isIn("apps", from)) return undefined;
  if (from.folder === CORE) return "core depends on no other package.";
  const isAdapter = from.folder.startsWith("packages/adapter-");
  if (to.folder === CORE || (isAdapter && to.folder === SCHEMA)) return undefined;
  return "a package depends only on core, and an adapter also on schema.";
}

function isIn(layer: "packages" | "apps" | "tooling", workspace: Workspace): boolean {
  return workspace.folder.startsWith(`${layer}/`);
}
