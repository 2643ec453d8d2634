// A program as plain data: the harness turns it into PTC tasks, and the reference evaluates it directly.

/**
 * What one attempt does instead of succeeding.
 * Definite: "refused" is a `ToolError`, "busy" one that asks for a retry.
 * Unknown: "reset" throws, "hang" never answers, and "late" succeeds after the attempt's timeout.
 * Writes only: "landed-reset" and "landed-hang" take effect first; "garbage" returns what cannot be stored.
 * Models only: "nonsense" is an answer that does not fit.
 */
export type Fault =
  "refused" | "busy" | "reset" | "hang" | "late" | "landed-reset" | "landed-hang" | "garbage" | "nonsense";

export type Ruling = "allow" | "deny" | "ask" | "rewrite" | "skip" | "throw";

export interface Service {
  name: string;
  latencyMs: number;
  timeoutMs: number;
  retries: number;
  /** One for each of the first attempts at a call. */
  faults: Fault[];
  /** The faults spare about half of its calls, so that the items of a map fare differently. */
  patchy?: boolean;
  /** A read or model that gives another answer each time, which exposes work that was repeated or not committed. */
  volatile?: boolean;
}

export interface Tool extends Service {
  kind: "read" | "write";
  chunks?: number;
  idempotent?: boolean;
  reconcile?: "answers" | "throws";
  /** It has `compensate`, which fails this many times first. */
  undoFaults?: number;
  concurrency?: number;
  /** What each of the two policies says. */
  rulings?: (Ruling | null)[];
}

export interface ModelTask extends Service {
  kind: "llm" | "decision";
  fallback?: boolean;
}

interface Bounded {
  name: string;
  timeoutMs?: number;
  toolCallBudget?: number;
  tokenBudget?: number;
}

export interface Workflow extends Bounded {
  kind: "workflow";
  keep?: boolean;
  body: Block;
}

export interface Routine extends Bounded {
  kind: "routine";
  stages: Stage[];
}

export type Composite = Workflow | Routine;
export type Task = Tool | ModelTask | Composite;

/** Calls that a routine makes together. Their input depends on all that the stages before gave. */
export interface Stage {
  join: "all" | "race";
  calls: RoutineCall[];
  catches?: boolean;
  /** It is left out for about half of the values before it. */
  optional?: boolean;
}

export type RoutineCall = { id: string } & (Call | Receive | Sleep | Question | { type: "random" });

export interface Block {
  /** The name of the value that it opens with, if it has one. */
  opening?: string;
  nodes: GraphNode[];
  uses: string[];
}

export type Call = { type: "call"; task: Task; timeoutMs?: number; priority?: number };
export type Receive = { type: "receive"; channel: string; timeoutMs?: number };
export type Sleep = { type: "sleep"; ms: number };
export type Question = { type: "approval"; timeoutMs?: number };
export type Shape = "number" | "boolean" | "choice" | "list" | "throws";

/** Its input is the list of the values that it `uses`. `on` names a step of the right shape, or a read with chunks. */
export type GraphNode = { id: string; uses: string[]; after: string[] } & (
  | Call
  | Receive
  | Sleep
  | (Question & { arms: { approved: Block; rejected: Block; expired?: Block } })
  | { type: "spawn"; task: Composite }
  | { type: "step"; shape: Shape }
  | { type: "if"; on: string; arms: { true: Block; false?: Block } }
  | { type: "match"; on: string; arms: { a: Block; b: Block; default: Block } }
  | { type: "try"; arms: { body: Block; recover: Block } }
  | { type: "map" | "chunk-map"; on: string; max: number; concurrency?: number; body: Block }
  | { type: "loop"; max: number; body: Block }
);

export function isComposite(task: Task): task is Composite {
  return task.kind === "workflow" || task.kind === "routine";
}

export function blocksOf(node: GraphNode | RoutineCall): Block[] {
  if ("arms" in node) return Object.values(node.arms).filter((arm) => arm !== undefined);
  return "body" in node ? [node.body] : [];
}

/** Its own nodes, in arms and bodies too, without those of the tasks that it calls. */
export function nodesOf(task: Composite): (GraphNode | RoutineCall)[] {
  const within = ({ nodes }: Block): GraphNode[] => nodes.flatMap((node) => [node, ...blocksOf(node).flatMap(within)]);
  return task.kind === "workflow" ? within(task.body) : task.stages.flatMap(({ calls }) => calls);
}

/** The task and all that it reaches through nodes of these types. */
export function tasksOf(task: Task, through = ["call", "spawn"]): Task[] {
  if (!isComposite(task)) return [task];
  const inner = nodesOf(task).flatMap((node) =>
    "task" in node && through.includes(node.type) ? tasksOf(node.task, through) : [],
  );
  return [task, ...inner];
}
