import type { AnySchema } from "../schema.ts";
import type { Definition, TaskKind } from "../tasks/task.ts";

/** A node's output, or the value that a block is opened with, or a field of either. */
export interface Reference {
  source: NodeSpec | Block;
  fields: readonly string[];
}

/** Works out a node's input or a block's result, once all that it refers to exists. */
export type Binding = (values: { read(reference: Reference): unknown }) => unknown;

/** The nodes that share a path prefix: a workflow, or the body of a map or loop. Arms have none of their own. */
export interface Namespace {
  /** The prefix within the workflow, with `*` for each index. */
  pattern: string;
  nodes: Map<string, NodeSpec>;
}

/** Nodes that start together: a workflow's top level, an arm or a body. */
export interface Block {
  type: "block";
  /** How errors and reasons name the value that it is opened with. */
  id: string;
  parent: Block | undefined;
  /** For an arm: the id of its node, and its name there. */
  armOf?: { id: string; name: string };
  namespace: Namespace;
  nodes: NodeSpec[];
  result: Binding;
  /** The nodes that `result` refers to. */
  returns: NodeSpec[];
}

export interface Wiring {
  /** Escaped, as it stands in a path. */
  id: string;
  /** Absent for the calls of a routine. */
  block: Block | undefined;
  index: number;
  input: Binding;
  needs: NodeSpec[];
  /** What reads this node's output, as opposed to only coming after it. */
  consumers: (NodeSpec | Block)[];
  priority: number | undefined;
  timeoutMs: number | undefined;
}

export interface CallSpec<D extends Definition = Definition> extends Wiring {
  type: "call";
  task: D;
  origin?: "model";
  /** A map works on this call's chunks, so they are journaled. */
  isStreamed?: boolean;
}
export interface SpawnSpec extends Wiring {
  type: "spawn";
  task: Definition;
}
export interface StepSpec extends Wiring {
  type: "step";
  /** In a routine: a replay takes its result from history. */
  varies?: boolean;
  run(input: unknown): unknown;
}
export interface BranchSpec extends Wiring {
  type: "match" | "if";
  /** What is branched on, for the recorded reason. */
  subject: string;
  arms: Map<string, Block>;
}
export interface TrySpec extends Wiring {
  type: "try";
  arms: Map<string, Block>;
}
export interface MapSpec extends Wiring {
  type: "map";
  max: number;
  concurrency: number | undefined;
  chunks: { source: CallSpec; schema: AnySchema } | undefined;
  body: Block;
}
export interface LoopSpec extends Wiring {
  type: "loop";
  max: number;
  until(current: unknown): boolean;
  body: Block;
}
export interface ApprovalSpec extends Wiring {
  type: "approval";
  edit: AnySchema | undefined;
  /** Empty in a routine, which gets the answer itself. */
  arms: Map<string, Block>;
}
export interface ReceiveSpec extends Wiring {
  type: "receive";
  channel: string;
  schema: AnySchema;
}
export interface SleepSpec extends Wiring {
  type: "sleep";
}

export type NodeSpec =
  CallSpec | SpawnSpec | StepSpec | BranchSpec | TrySpec | MapSpec | LoopSpec | ApprovalSpec | ReceiveSpec | SleepSpec;

/** For a call, the kind of its task; otherwise the `Graph` method that made the node. */
export type NodeKind = TaskKind | Exclude<NodeSpec["type"], "call">;

export function kindOf(spec: NodeSpec): NodeKind {
  return spec.type === "call" ? spec.task.kind : spec.type;
}

export function armsOf(spec: NodeSpec): [name: string, block: Block][] {
  if ("body" in spec) return [["body", spec.body]];
  return "arms" in spec ? [...spec.arms] : [];
}

/** The nodes of a block and of the arms within it: all that share its path prefix. */
export function nodesWithin(block: Block, found: NodeSpec[] = []): NodeSpec[] {
  for (const spec of block.nodes) {
    found.push(spec);
    if ("arms" in spec) for (const arm of spec.arms.values()) nodesWithin(arm, found);
  }
  return found;
}

/** The wiring of a node that belongs to no graph. */
export function unwired(id: string, input: unknown, options?: { priority?: number; timeoutMs?: number }): Wiring {
  const { priority, timeoutMs } = options ?? {};
  return { id, block: undefined, index: 0, input: () => input, needs: [], consumers: [], priority, timeoutMs };
}
