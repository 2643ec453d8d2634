import {
  type AnyTask,
  describe,
  jsonSchema,
  PtcError,
  type RoutineContext,
  type RunError,
  routine,
  type Task,
  type TaskDescription,
  toModel,
} from "@ptc/core";
import { invalid } from "./spec.ts";
import { textOf } from "./text.ts";

export interface Tool extends TaskDescription {
  task: Task<unknown, unknown>;
  /** True also of a workflow or routine, for what is inside it. */
  mayWrite: boolean;
}

type Ruling = ReturnType<RoutineContext["ruling"]>;

export type Outcome = ({ output: unknown } | { error: RunError }) & { ruling?: Ruling };

export interface Reply {
  content: string;
  isError?: true;
}

function toTool(task: AnyTask): Tool {
  const description = describe(task);
  const mayWrite = ["write", "workflow", "routine"].includes(description.kind);
  return { ...description, task: task as Tool["task"], mayWrite };
}

/** Tasks by the names under which the journal knows them. */
export class Toolbox {
  private readonly tools = new Map<string, Tool>();

  constructor(tasks: readonly AnyTask[], subject: string) {
    for (const tool of tasks.map(toTool)) {
      if (this.tools.has(tool.name)) throw invalid(`${subject} has two tools named "${tool.name}". Rename one.`);
      this.tools.set(tool.name, tool);
    }
  }

  has(name: string): boolean {
    return this.tools.has(name);
  }

  /** For a tool that a deploy has removed, the kernel gets another task: it blocks a run that called the old one. */
  get(name: string): Tool {
    const gone = () => Promise.reject(new PtcError("unknown_tool", `"${name}" is no longer offered.`));
    return (
      this.tools.get(name) ?? toTool(routine({ name: "removed_tool", input: jsonSchema({}, () => []), run: gone }))
    );
  }
}

/** Makes a call, and turns its failure into a value. */
export function outcomeOf(
  context: RoutineContext,
  ...call: Parameters<typeof context.call<unknown, unknown>>
): Promise<Outcome> {
  const [key] = call;
  return context.call(...call).then(
    (output) => ({ output, ruling: context.ruling(key) }),
    (error) => ({ error, ruling: context.ruling(key) }),
  );
}

/** Nothing that the model could try next would be paid for. The budget of a nested task is only that task's. */
export function isOutOfBudget({ kind }: Tool, outcome: Outcome): boolean {
  return "error" in outcome && outcome.error.code === "budget_exceeded" && kind !== "workflow" && kind !== "routine";
}

/** All that a model may read of an outcome. It is not shown rewritten arguments, which may be none of its business. */
export function replyOf(tool: Tool, outcome: Outcome): Reply {
  const notes = (outcome.ruling?.verdicts ?? []).map(({ action, reason }) => {
    if (action === "rewrite") return `[A policy changed your arguments: ${reason}]\n`;
    return action === "skip" ? `[The tool was not called, and a policy answered instead: ${reason}]\n` : "";
  });
  const reply = resultOf(tool, outcome);
  return { ...reply, content: notes.join("") + reply.content };
}

function resultOf({ task, kind }: Tool, outcome: Outcome): Reply {
  if ("error" in outcome) {
    const { code, message } = outcome.error;
    const caution = kind === "workflow" || kind === "routine" ? " Some of its steps may have taken effect." : "";
    return { content: `Error (${code}): ${message}${caution}`, isError: true };
  }
  try {
    return { content: textOf(toModel(task, outcome.output)) || "(no output)" };
  } catch (thrown) {
    const state = kind === "write" ? "The call took effect, so do not repeat it" : "The call succeeded";
    return { content: `${state}, but its result cannot be shown: ${(thrown as Error)?.message}`, isError: true };
  }
}
