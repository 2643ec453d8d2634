import type { Block, NodeSpec } from "../graph/spec.ts";
import type { Definition } from "../tasks/task.ts";
import { attempted, isTool, mostAttempts } from "./attempts.ts";
import { memoised, open } from "./reach.ts";

/** The most that one run can make. `Infinity` where a routine's code decides. */
export interface CallBounds {
  modelCalls: number;
  /** With every retry. */
  modelAttempts: number;
  toolCalls: number;
  toolAttempts: number;
}

const each = (figure: (key: keyof CallBounds) => number): CallBounds => ({
  modelCalls: figure("modelCalls"),
  modelAttempts: figure("modelAttempts"),
  toolCalls: figure("toolCalls"),
  toolAttempts: figure("toolAttempts"),
});
const NONE = each(() => 0);
const sum = (all: CallBounds[]) => each((key) => all.reduce((total, bounds) => total + bounds[key], 0));
const most = (all: CallBounds[]) => each((key) => all.reduce((top, bounds) => Math.max(top, bounds[key]), 0));
const times = (bounds: CallBounds, count: number) => each((key) => (count && bounds[key] ? count * bounds[key] : 0));

export const callBoundsOf = memoised((task: Definition): CallBounds => {
  if (task.kind === "workflow" || task.kind === "routine") {
    const bounds = task.kind === "workflow" ? ofBlock(task.graph) : ofRoutine(task);
    // A budget counts attempts.
    const cap = task.budget?.toolCalls ?? Infinity;
    return { ...bounds, toolCalls: Math.min(bounds.toolCalls, cap), toolAttempts: Math.min(bounds.toolAttempts, cap) };
  }
  const call = attempted(task);
  if (!call) return NONE;
  const attempts = mostAttempts(call);
  return isTool(call)
    ? { ...NONE, toolCalls: 1, toolAttempts: attempts }
    : { ...NONE, modelCalls: 1, modelAttempts: attempts };
});

/** One that declares its turns is taken at its word: beside them it calls only its tools, though as often as it likes. */
function ofRoutine({ turns, tools = [] }: Extract<Definition, { kind: "routine" }>): CallBounds {
  if (!turns) return each(() => Infinity);
  const ofTools = sum(tools.map((task) => callBoundsOf(open(task))));
  return sum([times(callBoundsOf(open(turns.task)), turns.max), times(ofTools, Infinity)]);
}

function ofBlock({ nodes }: Block): CallBounds {
  return sum(nodes.map(ofNode));
}

/** A spawned run has bounds of its own. */
function ofNode(node: NodeSpec): CallBounds {
  if (node.type === "call") return callBoundsOf(node.task);
  if ("body" in node) return times(ofBlock(node.body), node.max);
  if (!("arms" in node)) return NONE;
  const arms = [...node.arms.values()].map(ofBlock);
  return node.type === "try" ? sum(arms) : most(arms);
}
