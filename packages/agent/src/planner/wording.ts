import type { ModelTool } from "@ptc/core";
import { cut } from "../shared/text.ts";
import { replyOf, type Tool, type Toolbox } from "../shared/toolbox.ts";
import type { StepResult } from "./execution.ts";
import { PLAN_SCHEMA } from "./plan.ts";

// All that a planner says to its model. It is only ever written inside a step, so it may change between releases.

export const PLAN_TOOL = "run_plan";
const MAX_PROBLEMS = 20;
const MAX_PROBLEM_CHARS = 2000;

export const planTool: ModelTool = { name: PLAN_TOOL, description: "Runs a plan.", inputSchema: PLAN_SCHEMA };

export function instructions(tools: Tool[], maxSteps: number): string {
  return [
    `Send all the tool calls that the request needs to ${PLAN_TOOL}, as one plan of at most ${maxSteps} steps. Then answer from the results.`,
    'In an input, "{{id}}" stands for the result of that step and "{{id.items[0].name}}" for a part of it, also inside longer text. Write \\{{ for the braces themselves.',
    "Steps run at once, unless one refers to another or comes after it. The tools:",
    ...tools.flatMap(({ name, description, inputSchema, outputSchema }) => [
      description ? `- ${name}: ${description}` : `- ${name}`,
      `  Input: ${bare(inputSchema)}`,
      ...(outputSchema ? [`  Result: ${bare(outputSchema)}`] : []),
    ]),
  ].join("\n");
}

function bare(schema: object): string {
  return JSON.stringify({ ...schema, $schema: undefined });
}

export const ONE_PLAN = `Make one call of ${PLAN_TOOL}, and name the other tools only in its steps.`;

export function summaryOf(problems: string[]): string {
  const more = problems.length - MAX_PROBLEMS;
  const first = problems.slice(0, MAX_PROBLEMS).map((problem) => cut(problem, 0, MAX_PROBLEM_CHARS));
  return [...first, ...(more > 0 ? [`And ${more} more.`] : [])].join("\n");
}

export const planAgain = (problems: string[]) =>
  `Nothing was run. Send the plan again, mended.\n${summaryOf(problems)}`;

export const REPLAN = [
  "The plan failed. Send a plan for what is left: it may refer to the finished steps, which do not run again.",
  "A plan without steps says that the results so far are enough. An answer without a plan gives up, and the task fails.",
].join(" ");

export function report(results: StepResult[], isShown: (id: string) => boolean, toolbox: Toolbox, maxChars: number) {
  const lines = results.map(({ step, outcome, isKept }) => {
    const heading = `${step.id} (${step.tool}${isKept ? ", finished earlier" : ""}):`;
    if (!outcome) return `${heading} not started`;
    const isAltered = outcome.ruling?.verdicts.some(({ action }) => action === "rewrite" || action === "skip");
    if (!isShown(step.id) && !isAltered) return `${heading} done`;
    const { content } = replyOf(toolbox.get(step.tool), outcome);
    const rest = content.length - maxChars;
    return `${heading} ${rest > 0 ? `${cut(content, 0, maxChars)}…[${rest} characters left out]` : content}`;
  });
  return lines.join("\n") || "No step was run.";
}
