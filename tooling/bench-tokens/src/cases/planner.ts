import { existsSync } from "node:fs";
import { join } from "node:path";
import { dialect } from "@ptc/adapter-openai";
import { planner } from "@ptc/agent";
import { createRuntime, describe, type Model, type ModelTool, type Task } from "@ptc/core";
import { adaptTool } from "@ptc/schema";
import { z } from "zod";
import { type NestfulCase, nestfulCases } from "../../../../packages/agent/test/nestful.ts";
import type { Call, Case, Job } from "../case.ts";
import { scriptOf } from "../loop.ts";

const FOLDER = join(import.meta.dirname, "../../../../../shared/corpus/nestful");
/** The data has no results, and so no answers. */
const ANSWER = "Here is what I found.";

export const plannerCase: Case = async () => {
  if (!existsSync(FOLDER)) {
    console.error("Skipping the planner: ../shared/corpus/nestful is absent.");
    return [];
  }
  const jobs: Job[] = [];
  for (const given of nestfulCases(FOLDER)) jobs.push(...(await jobsOf(given)));
  return [{ title: "The planner, on NESTFUL", target: { callsAtMost: 2 }, jobs }];
};

/** None for a plan that contradicts its own tools, which no way could carry out. */
async function jobsOf({ request, plan, tools }: NestfulCase): Promise<Job[]> {
  const task = planner({ name: "plan", input: z.string(), prompt: (text) => text, tools, maxRepairs: 0 });
  const rehearsal = await rehearse(task, request, plan);
  if (!rehearsal) return [];
  const { planTool, inputs } = rehearsal;
  const offered = new Map(tools.map((tool) => [tool.name, describe(tool)]));
  const turns = inTurns(plan.steps).map((steps) =>
    steps.map(({ id, tool }) => asWritten(offered.get(tool) as ModelTool, inputs.get(`plan-1-${id}`))),
  );
  return [
    {
      prompt: request,
      tools,
      expected: [ANSWER],
      *reasoning() {
        for (const calls of turns) {
          const results: string[] = yield calls;
          if (results.some((result) => result.startsWith('{"error":'))) return results.join("\n");
        }
        return ANSWER;
      },
      way: {
        task,
        input: request,
        script: () =>
          scriptOf(function* () {
            const [report = ""]: string[] = yield [asWritten(planTool, plan)];
            return plan.steps.every(({ id, tool }) => report.includes(`${id} (${tool}):`)) ? ANSWER : report;
          }),
      },
    },
  ];
}

/** Runs the plan once, to learn the arguments that a loop's model has to write out. */
async function rehearse(task: Task<string, string>, request: string, plan: object) {
  let planTool: ModelTool | undefined;
  const model: Model = {
    modelVersion: 1,
    provider: "script",
    name: "rehearsal",
    async generate({ tools }) {
      const usage = { inputTokens: 0, outputTokens: 0 };
      if (planTool) return { text: ANSWER, toolCalls: [], stop: "end", usage };
      planTool = tools?.[0] as ModelTool;
      return { text: "", toolCalls: [{ id: "plan", name: planTool.name, input: plan }], stop: "tool_calls", usage };
    },
  };
  const runtime = createRuntime({ workflows: [task], models: { default: model } });
  try {
    const { id, error } = await runtime.run(task, request);
    if (error?.code === "invalid_plan") return undefined;
    if (error || !planTool) throw new Error(`The plan for "${request}" failed. ${error?.message}`);
    return { planTool, inputs: new Map((await runtime.nodes(id)).map(({ path, input }) => [path, input])) };
  } finally {
    await runtime.close();
  }
}

/** Each step goes in the first turn after those that it refers to. */
function inTurns(steps: NestfulCase["plan"]["steps"]): (typeof steps)[] {
  const turnOf = new Map<string, number>();
  const turns: (typeof steps)[] = [];
  for (const step of steps) {
    const needed = JSON.stringify(step.input).match(/(?<=\{\{)var\d+/g) ?? [];
    const turn = Math.max(-1, ...needed.map((id) => turnOf.get(id) ?? -1)) + 1;
    turnOf.set(step.id, turn);
    turns[turn] = [...(turns[turn] ?? []), step];
  }
  return turns;
}

/** In the form that a strict schema holds a model to. */
function asWritten(tool: ModelTool, input: unknown): Call {
  const { name, encode } = adaptTool(tool, dialect);
  return { name, input: encode(input) };
}
