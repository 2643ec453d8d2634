import type { AnyTask, ModelRequest, ModelResponse, Schema, Task } from "@ptc/core";
import { findCycle } from "../shared/cycle.ts";
import { checkCommon, checkCounts, checkFunction, checkOptions, invalid, turnOf } from "../shared/spec.ts";
import { listed } from "../shared/text.ts";
import { Toolbox } from "../shared/toolbox.ts";
import type { AgentSpec } from "./types.ts";
import { READ_RESULT } from "./wording.ts";

export type Spec = AgentSpec<unknown, unknown, unknown> & { output?: Schema<unknown> };

/** A checked spec, with its defaults. */
export interface Setting {
  spec: Spec;
  turn: Task<ModelRequest, ModelResponse>;
  /** All that it can call. */
  tasks: AnyTask[];
  toolbox: Toolbox;
  /** The tools that the model gets. */
  offered: string[];
  order: ReadonlyMap<string, readonly string[]>;
  maxTurns: number;
  maxRepairs: number;
  maxInsertedCalls: number;
  pageChars: number;
}

const HOOKS = ["onStart", "beforeTurn", "afterCall"] as const;
const COUNTS = { maxTurns: 1, maxRepairs: 0, maxInsertedCalls: 0, pendingAfterMs: 0, pageChars: 2 };
const OTHER_OPTIONS = ["programTools", "order", "required", "volatile", "showChunks", "narrowBy", "chat"];

export function settingOf(spec: Spec): Setting {
  const subject = `The agent "${spec?.name}"`;
  checkCommon(spec, subject, [...HOOKS, ...Object.keys(COUNTS), ...OTHER_OPTIONS]);
  const { programTools = [], chat, maxTurns = 10, maxRepairs = 2, maxInsertedCalls = 100, pageChars = 16_000 } = spec;
  for (const hook of HOOKS) checkFunction(spec[hook], subject, hook);
  checkCounts({ ...spec, pageChars: pageChars === Infinity ? undefined : pageChars }, subject, COUNTS);
  if (!Array.isArray(programTools)) throw invalid(`${subject} needs an array of tasks as "programTools".`);
  if (![undefined, "note", "list"].includes(spec.narrowBy))
    throw invalid(`${subject} has narrowBy: "${spec.narrowBy}". Use "note" or "list".`);
  if (chat !== undefined) {
    checkOptions(chat, `${subject}: "chat"`, ["channel", "timeoutMs", "reply"]);
    checkCounts(chat, `${subject}: "chat"`, { timeoutMs: 1 });
  }

  const tasks = [...new Set([...spec.tools, ...programTools, ...(chat?.reply ? [chat.reply] : [])])];
  const toolbox = new Toolbox(tasks, subject);
  if (toolbox.has(READ_RESULT)) throw invalid(`${subject} has a tool "${READ_RESULT}" of its own, so rename yours.`);
  const offered = [...new Set(spec.tools.map(({ name }) => name))];
  const order = new Map(Object.entries(spec.order ?? {}));
  const known = tasks.map(({ name }) => name);
  checkNames([...order.keys()], offered, `${subject}: "order"`);
  for (const [name, earlier] of order) checkNames(earlier, known, `${subject}: "order.${name}"`);
  for (const option of ["required", "volatile", "showChunks"] as const)
    checkNames(spec[option] ?? [], known, `${subject}: "${option}"`);
  const cycle = findCycle(order);
  if (cycle) throw invalid(`${subject}: "order" has a cycle, ${cycle.join(" after ")}, so none of them could run.`);
  return {
    spec,
    turn: turnOf(spec),
    tasks,
    toolbox,
    offered,
    order,
    maxTurns,
    maxRepairs,
    maxInsertedCalls,
    pageChars,
  };
}

function checkNames(names: readonly string[], known: string[], subject: string): void {
  if (!Array.isArray(names) || names.some((name) => typeof name !== "string"))
    throw invalid(`${subject} must be an array of the names of tools.`);
  const stray = names.find((name) => !known.includes(name));
  if (stray !== undefined) throw invalid(`${subject} names "${stray}", which is none of ${listed(known)}.`);
}
