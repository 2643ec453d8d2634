import { armsOf, type Block, kindOf, type NodeKind, type NodeSpec } from "../graph/spec.ts";
import { toJsonSchema } from "../schema.ts";
import { type AnyTask, type Definition, definitionOf, type TaskKind } from "./task.ts";

export interface TaskDescription {
  name: string;
  description?: string;
  kind: TaskKind;
  inputSchema: object;
  outputSchema?: object;
  /** A model is not to see all of its output. */
  hasToModel?: true;
  /** Workflows only. */
  graph?: GraphDescription;
  /** Routines only: the tasks that it declares. */
  tools?: TaskDescription[];
}

export interface GraphDescription {
  /** Each comes after all that it needs. */
  nodes: NodeDescription[];
  /** The nodes whose outputs make up the result. */
  returns: string[];
}

/**
 * Wherever a node is named, the name is its path within its workflow, with `*` for the index in a map or loop:
 * "order", or "pages/*\/read".
 */
export interface NodeDescription {
  /** The node's own segment of a path. */
  id: string;
  path: string;
  kind: NodeKind;
  /** The task that it calls or spawns. */
  task?: string;
  /** That task's. */
  description?: string;
  /** The candidates of a decision, and what each means. */
  choices?: Record<string, string>;
  /** The nodes that it waits for; for a map over chunks, the tool that emits them. */
  needs: string[];
  /** The arms of a branch, `try` or approval, or the "body" of a map or loop. */
  arms?: (GraphDescription & { name: string })[];
  /** The most items of a map, or rounds of a loop. */
  max?: number;
  /** What a person may have to supply: the output of a write in doubt, or the message of a `receive`. */
  valueSchema?: object;
  /** The graph of the workflow that it calls. */
  graph?: GraphDescription;
  /** The tasks that the routine which it calls declares. */
  tools?: TaskDescription[];
}

/** What can be known of a task without running it, as plain JSON. */
export function describe(task: AnyTask): TaskDescription {
  const definition = definitionOf(task, "describe()");
  const outputSchema = outputSchemaOf(definition);
  return {
    name: definition.name,
    ...(definition.description !== undefined && { description: definition.description }),
    kind: definition.kind,
    inputSchema: toJsonSchema(definition.input, "input"),
    ...(outputSchema && { outputSchema }),
    ...("toModel" in definition && definition.toModel && { hasToModel: true }),
    ...(definition.kind === "workflow" && { graph: describeBlock(definition.graph) }),
    ...describeTools(definition),
  };
}

function outputSchemaOf(definition: Definition): object | undefined {
  if (definition.output) return toJsonSchema(definition.output, "output");
  if (definition.kind === "routine") return definition.outputSchema;
  if (definition.kind === "decision") return { type: "string", enum: Object.keys(definition.choices) };
  return definition.kind === "llm" ? { type: "string" } : undefined;
}

function describeTools(definition: Definition): { tools?: TaskDescription[] } {
  return definition.kind === "routine" && definition.tools?.length ? { tools: definition.tools.map(describe) } : {};
}

function describeBlock(block: Block): GraphDescription {
  return { nodes: block.nodes.map(describeNode), returns: block.returns.map(pathOf) };
}

function describeNode(spec: NodeSpec): NodeDescription {
  const arms = armsOf(spec).map(([name, block]) => ({ name, ...describeBlock(block) }));
  const needs = spec.type === "map" && spec.chunks ? [spec.chunks.source] : spec.needs;
  return {
    id: spec.id,
    path: pathOf(spec),
    kind: kindOf(spec),
    ...("task" in spec && { task: spec.task.name }),
    needs: needs.map(pathOf),
    ...(arms.length > 0 && { arms }),
    ...("max" in spec && { max: spec.max }),
    ...("task" in spec && spec.task.description !== undefined && { description: spec.task.description }),
    ...(spec.type === "call" && spec.task.kind === "decision" && { choices: { ...spec.task.choices } }),
    ...describeValue(spec),
    ...(spec.type === "call" && spec.task.kind === "workflow" && { graph: describeBlock(spec.task.graph) }),
    ...(spec.type === "call" && describeTools(spec.task)),
  };
}

function describeValue(spec: NodeSpec): { valueSchema?: object } {
  const isWrite = spec.type === "call" && spec.task.kind === "write";
  const schema = spec.type === "receive" ? spec.schema : isWrite && spec.task.output;
  return schema ? { valueSchema: toJsonSchema(schema, "input") } : {};
}

function pathOf(spec: NodeSpec): string {
  return (spec.block?.namespace.pattern ?? "") + spec.id;
}
