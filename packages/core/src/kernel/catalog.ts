import { PtcError } from "../errors.ts";
import { buildGraph } from "../graph/builder.ts";
import { armsOf, type Block } from "../graph/spec.ts";
import { definitionError } from "../support/checks.ts";
import { quote, suggest } from "../support/text.ts";
import type { RoutineDefinition } from "../tasks/routine.ts";
import { type AnyTask, type Definition, definitionOf, toTask } from "../tasks/task.ts";
import type { ToolDefinition } from "../tasks/tool.ts";
import type { WorkflowDefinition } from "../tasks/workflow.ts";

export type RootDefinition = WorkflowDefinition | RoutineDefinition;

/** Finds code by the names that a journal holds. */
export class Catalog {
  private readonly configured = new Map<string, AnyTask>();
  private readonly runnable = new Map<string, Definition>();
  /** `null` where two different tools that can be undone share a name. */
  private readonly writes = new Map<string, ToolDefinition | null>();
  private readonly visited = new WeakSet<Definition>();
  private readonly wrappers = new WeakMap<Definition, WorkflowDefinition>();
  private readonly overridden: { has(name: string): boolean };

  constructor(workflows: AnyTask[], tools: AnyTask[], overridden: { has(name: string): boolean }) {
    this.overridden = overridden;
    for (const task of workflows) {
      const definition = definitionOf(task, 'Each of "workflows"');
      if ((this.configured.get(task.name) ?? task) !== task) {
        throw definitionError(`Two workflows are named "${task.name}". Runs are resumed by name, so rename one.`);
      }
      this.configured.set(task.name, task);
      this.runnable.set(task.name, definition);
    }
    for (const task of workflows) this.visit(definitionOf(task, 'Each of "workflows"'));
    for (const task of tools) this.visit(definitionOf(task, 'Each of "tools"'));
  }

  /** Those configured, those that they spawn, and those that were run here. */
  get runnableNames(): string[] {
    return [...this.runnable.keys()];
  }

  get configuredTasks(): AnyTask[] {
    return [...this.configured.values()];
  }

  addRunnable(definition: Definition): void {
    if (!this.runnable.has(definition.name)) this.runnable.set(definition.name, definition);
    this.visit(definition);
  }

  findRunnable(name: string): Definition | undefined {
    return this.runnable.get(name);
  }

  mustFindRunnable(name: string): Definition {
    const definition = this.runnable.get(name);
    if (definition) return definition;
    throw new PtcError(
      "unknown_workflow",
      `This run is of ${quote(name)}, which this process does not have. Add it to the config's "workflows".`,
    );
  }

  configuredTask(name: string): AnyTask {
    const task = this.configured.get(name);
    if (task) return task;
    throw new PtcError(
      "unknown_workflow",
      `No workflow is named ${quote(name)}. ${suggest(String(name), this.configured.keys())}`,
    );
  }

  findWrite(name: string): ToolDefinition | undefined {
    return this.writes.get(name) ?? undefined;
  }

  /** A run of a single call is a workflow with one node, named after the task. */
  rootOf(definition: Definition): RootDefinition {
    const isComposite = definition.kind === "workflow" || definition.kind === "routine";
    if (isComposite && !this.overridden.has(definition.name)) return definition;
    let wrapper = this.wrappers.get(definition);
    if (!wrapper) {
      const { name, input } = definition;
      const graph = buildGraph(name, (g, given) => g.call(name, toTask(definition), given));
      wrapper = { kind: "workflow", name, input, graph };
      this.wrappers.set(definition, wrapper);
    }
    return wrapper;
  }

  private visit(definition: Definition): void {
    if (this.visited.has(definition)) return;
    this.visited.add(definition);
    if (definition.kind === "workflow") this.visitBlock(definition.graph);
    if (definition.kind === "routine")
      for (const task of definition.tools ?? []) this.visit(definitionOf(task, 'Each of "tools"'));
    if (definition.kind !== "write" || !definition.compensate) return;
    this.writes.set(definition.name, this.writes.has(definition.name) ? null : definition);
  }

  private visitBlock(block: Block): void {
    for (const spec of block.nodes) {
      if (spec.type === "spawn") this.addRunnable(spec.task);
      else if (spec.type === "call") this.visit(spec.task);
      else for (const [, arm] of armsOf(spec)) this.visitBlock(arm);
    }
  }
}
