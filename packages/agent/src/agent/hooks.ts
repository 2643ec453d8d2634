import type { AnyTask } from "@ptc/core";
import { checkOptions, invalid } from "../shared/spec.ts";
import { listed } from "../shared/text.ts";
import type { Setting } from "./setting.ts";
import type { AgentCall, AgentFlow, AgentState } from "./types.ts";

export type CallOrder = { type: "call"; tool: string; input: unknown; priority: number; hideInput?: true };
export type AskOrder = { type: "ask" } & Parameters<AgentFlow["ask"]>[0];
export type Ending = { type: "end"; output: unknown } | { type: "handOff"; tool: string; input: unknown };

/** What a hook asked for, as the journal keeps it. A resumed run obeys these, and does not run the hook again. */
export type Order = CallOrder | AskOrder | Ending;

export function stateOf(input: unknown, turns: number, calls: readonly AgentCall[]): AgentState {
  return { input, turns, calls, outputOf: (task) => calls.findLast((call) => call.isResultOf(task))?.output as never };
}

/** Runs `onStart` or `afterCall`. */
export async function ordersOf(setting: Setting, state: AgentState, hook: (flow: AgentFlow) => unknown) {
  const subject = `A hook of "${setting.spec.name}"`;
  const orders: Order[] = [];
  const add = (order: Order) => {
    const last = orders.at(-1)?.type;
    if (last === "end" || last === "handOff") throw invalid(`${subject} went on after flow.${last}(). Return there.`);
    orders.push(order);
  };
  const nameOf = (task: AnyTask) => {
    if (setting.tasks.includes(task)) return task.name;
    throw invalid(`${subject} uses "${task?.name ?? task}", which is no task of its "tools" or "programTools".`);
  };
  await hook({
    ...state,
    call(task, input, options = {}) {
      checkOptions(options, `${subject}: the options of flow.call()`, ["priority", "hideInput"]);
      const { priority = 0, hideInput } = options;
      if (!Number.isFinite(priority)) throw invalid(`${subject} gave a call the priority ${priority}. Use a number.`);
      add({ type: "call", tool: nameOf(task), input, priority, ...(hideInput && { hideInput }) });
    },
    ask(request) {
      checkOptions(request, `${subject}: the request of flow.ask()`, ["title", "show", "timeoutMs", "onRejected"]);
      add({ ...request, type: "ask" });
    },
    handOff: (task, input) => add({ type: "handOff", tool: nameOf(task), input }),
    end: (output) => add({ type: "end", output }),
  });
  return orders;
}

/** Runs `beforeTurn`. Undefined stands for all the tools. */
export async function candidatesOf({ spec, offered }: Setting, state: AgentState): Promise<string[] | undefined> {
  const chosen = await spec.beforeTurn?.(state);
  if (chosen === undefined) return undefined;
  const subject = `The beforeTurn of "${spec.name}"`;
  if (!Array.isArray(chosen)) throw invalid(`${subject} must return an array of its tools, or nothing.`);
  const names = new Set(chosen.map((tool) => (typeof tool === "string" ? tool : tool?.name)));
  for (const name of names)
    if (!offered.includes(name)) throw invalid(`${subject} chose "${name}", which is none of ${listed(offered)}.`);
  return names.size === offered.length ? undefined : offered.filter((name) => names.has(name));
}
