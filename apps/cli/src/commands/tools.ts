import { listTools, type ToolListing } from "@ptc/core/internal";
import prettyMs from "pretty-ms";
import { schemaText } from "../check/schema-text.ts";
import { EXIT } from "../exit.ts";
import { toJson } from "../output/json.ts";
import { print, tell } from "../output/streams.ts";
import { toTable } from "../output/table.ts";
import { oneLine, paint, paintResults } from "../output/text.ts";
import { loadProject, type ProjectOptions } from "../project.ts";

export default async function tools(options: ProjectOptions): Promise<number> {
  const listed = listTools((await loadProject(options, { needsConfig: true })).config);
  paintResults();
  if (options.json) await print(toJson({ tools: listed }, 2));
  else if (listed.length === 0) tell("This config reaches no tool.");
  else await print(listed.map(describeTool).join("\n\n"));
  return EXIT.succeeded;
}

function describeTool(tool: ToolListing): string {
  const { name, kind, description, inputSchema, outputSchema, timeoutMs, retries, limits, callers } = tool;
  const traits = (["idempotent", "reconcile", "compensate"] as const).filter((trait) => tool[trait]);
  const calledBy = callers.map(({ task, path, timeoutMs: nodeMs }) => {
    const where = path === undefined ? "(a routine)" : `at ${path}`;
    return `${task} ${where}${nodeMs === undefined ? "" : `, within ${duration(nodeMs)}`}`;
  });
  if (calledBy.length === 0) calledBy.push("nothing but the config names it");
  const rows = [
    ["input", schemaText(inputSchema)],
    ["output", outputSchema ? schemaText(outputSchema) : "not declared"],
    ["attempts", `${duration(timeoutMs)} each, ${retries} ${retries === 1 ? "retry" : "retries"}`],
    ...(limits ? [["limits", toJson(limits)]] : []),
    ...calledBy.map((caller, index) => [index === 0 ? "called by" : "", caller]),
  ];
  return [
    `${paint("bold", oneLine(name))} (${[kind, ...traits].join(", ")})`,
    ...(description ? [`  ${oneLine(description)}`] : []),
    toTable(rows.map(([label = "", text = ""]) => [`  ${paint("dim", label)}`, oneLine(text)])),
  ].join("\n");
}

function duration(ms: number): string {
  return Number.isFinite(ms) ? prettyMs(ms) : "any time";
}
