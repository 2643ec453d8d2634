import type { NodeRecord } from "@ptc/core";
import { EXIT, UsageError } from "../exit.ts";
import type { Commands } from "../output/commands.ts";
import { toJson } from "../output/json.ts";
import { toReadable } from "../output/readable.ts";
import { print } from "../output/streams.ts";
import { oneLine, paint, paintResults, printable } from "../output/text.ts";
import { describeTime } from "../output/time.ts";
import { loadProject, type ProjectOptions, withRuntime } from "../project.ts";
import { mustGet, readStanding, type Standing } from "../standing.ts";
import { describeNodes } from "../views/history.ts";
import { describeHolds, holdsOf } from "../views/holds.ts";
import { describeOutcome } from "../views/outcome.ts";

const MAX_OUTPUT_LENGTH = 300;

export default async function show(
  id: string,
  path: string | undefined,
  options: ProjectOptions & { all?: boolean },
): Promise<number> {
  const project = await loadProject(options);
  const standing = await withRuntime(project, {}, async ({ runtime }) =>
    readStanding(runtime, await mustGet(runtime, id)),
  );
  const { run, nodes, approvals } = standing;

  paintResults();
  if (path !== undefined) {
    const node = findNode(standing, path, project.command);
    await print(options.json ? toJson(node, 2) : toReadable(node));
  } else if (options.json) await print(toJson({ ...run, nodes, approvals }, 2));
  else await print(describeRun(standing, project.command, options.all ?? false));
  return EXIT.succeeded;
}

function findNode({ run, nodes }: Standing, path: string, command: Commands): NodeRecord {
  const node = nodes.find((candidate) => candidate.path === path);
  if (node) return node;
  const advice = `To list its nodes: ${command("show", [run.id], ["--all"])}`;
  throw new UsageError("unknown_node", `This run has no node ${JSON.stringify(path)}. ${advice}`);
}

function describeRun(standing: Standing, command: Commands, all: boolean): string {
  const { run, nodes } = standing;
  const { id, tenant, createdAt, output } = run;
  const facts = [id, tenant && `tenant ${tenant}`, `started ${describeTime(createdAt)}`].filter(Boolean);
  const holds = describeHolds(holdsOf(standing, command), all ? undefined : command("show", [id], ["--all"]));
  const sections = [
    describeOutcome(run, paint("dim", printable(facts.join(", ")))),
    describeNodes(run, nodes, all),
    holds && `${paint("bold", "Next")}\n${holds}`,
    output !== undefined &&
      `${paint("bold", "Output")}\n${all ? toReadable(output) : oneLine(toJson(output), MAX_OUTPUT_LENGTH)}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}
