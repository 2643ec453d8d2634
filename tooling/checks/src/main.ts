import { findViolations } from "./dependencies.ts";
import { readWorkspaces } from "./workspaces.ts";

const workspaces = readWorkspaces(process.cwd());
const problems =
  workspaces.length > 0 ? findViolations(workspaces) : ["No package here: run this from the repository's root."];
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
else console.log(`The dependencies of ${workspaces.length} packages keep to the layers.`);
