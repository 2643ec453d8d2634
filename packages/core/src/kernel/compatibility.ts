import { type RunError, runError } from "../errors.ts";
import { type Block, kindOf, type NodeSpec } from "../graph/spec.ts";
import type { Entry } from "../journal/entry.ts";
import { prefixOf, prefixUnder } from "../journal/paths.ts";
import { type AnySchema, problemsWith } from "../schema.ts";
import type { Definition } from "../tasks/task.ts";
import { isUnloaded } from "../values/adopt.ts";
import { decode } from "../values/decode.ts";
import type { Execution } from "./execution.ts";

// Holds today's code against a journal that other code may have written. Graphs are checked before anything runs;
// a routine's calls are known only as it makes them, and are checked then.

export interface Findings {
  problem?: RunError;
  /** Stored results that a schema must still accept. */
  results: { entry: Entry; schema: AnySchema }[];
  /** Finished nodes whose outputs nothing that is left will read. */
  spent: Set<Entry>;
  /** Nodes that the code no longer has, and that did nothing which matters. */
  removedPaths: string[];
}

export function inspectRoot(exec: Execution, task: Definition): Findings {
  const inspection = new Inspection(exec);
  if (task.kind === "workflow") inspection.block(task.graph, "");
  return inspection;
}

export function inspectCall(exec: Execution, spec: NodeSpec, entry: Entry): Findings {
  const inspection = new Inspection(exec);
  inspection.node(spec, entry);
  return inspection;
}

/** A large result that was left unloaded is one that nothing will read, so it need not fit. */
export async function findMisfit({ results }: Findings): Promise<RunError | undefined> {
  for (const { entry, schema } of results) {
    const output = entry.success?.output;
    const problems = isUnloaded(output) ? undefined : await problemsWith(schema, decode(output));
    if (problems) return incompatible(entry, `has a stored result that no longer fits "${entry.task}" (${problems})`);
  }
  return undefined;
}

export function lostWrite(write: Entry): RunError {
  return incompatible(
    write,
    `started "${write.task}", but this code no longer has that path, and might do it again under another`,
  );
}

function incompatible({ path }: Entry, what: string): RunError {
  return runError(
    "incompatible_code",
    `"${path}" ${what}. Deploy code that matches this run and retry it, or cancel it.`,
    path,
  );
}

class Inspection implements Findings {
  problem: RunError | undefined;
  readonly results: Findings["results"] = [];
  readonly spent = new Set<Entry>();
  readonly removedPaths: string[] = [];
  private readonly exec: Execution;

  constructor(exec: Execution) {
    this.exec = exec;
  }

  block(block: Block, prefix: string): void {
    for (const entry of this.exec.history?.entriesAt(prefix) ?? []) {
      const spec = block.namespace.nodes.get(entry.path.slice(prefix.length));
      if (!spec) this.removed(entry);
      else {
        this.node(spec, entry);
        if (spec.block?.armOf) this.inArm(spec.block, entry);
      }
    }
  }

  node(spec: NodeSpec, entry: Entry): void {
    if (!entry.progress || entry.status === "pending") return;
    const task = "task" in spec ? spec.task : undefined;
    if (kindOf(spec) !== entry.kind || task?.name !== entry.task) {
      const [was, is] = [`${entry.kind} ${entry.task ?? ""}`, `${kindOf(spec)} ${task?.name ?? ""}`];
      this.problem ??= incompatible(entry, `was (${was.trim()}) and is now (${is.trim()})`);
      return;
    }
    const { branch } = entry.progress;
    if ("arms" in spec && branch && !entry.isFinished && !spec.arms.has(branch.arm)) {
      this.problem ??= incompatible(entry, `took the arm "${branch.arm}", which is gone`);
    }
    if (entry.success && spec.block && !this.isRead(spec, entry)) this.spent.add(entry);
    if (spec.type === "call") this.call(spec.task, entry, spec.isStreamed);
    if ("body" in spec)
      for (const prefix of this.exec.history?.prefixesUnder(entry.path) ?? []) this.block(spec.body, prefix);
  }

  private call(task: Definition, entry: Entry, isStreamed: boolean | undefined): void {
    const { success } = entry;
    if (task.kind === "workflow") this.block(task.graph, prefixUnder(entry.path));
    if (task.kind === "write") this.exec.writeTools.set(entry.path, task);
    if (!success) return;
    if (task.output && !success.transformed) this.results.push({ entry, schema: task.output });
    if (task.kind === "decision" && !Object.hasOwn(task.choices, String(success.output))) {
      this.problem ??= incompatible(entry, `chose "${success.output}", which is no longer a candidate`);
    }
    if (isStreamed && success.chunks === undefined) {
      this.problem ??= incompatible(entry, "finished before anything worked on its chunks, so they were not kept");
    }
  }

  /** A write whose arm was not taken, or has yet to be chosen, was moved there by a deploy. */
  private inArm(arm: Block, entry: Entry): void {
    const { state, claims } = this.exec;
    const write = this.writeAt(entry);
    for (let block: Block | undefined = arm; write && block?.armOf; block = block.parent) {
      const { id, name } = block.armOf;
      const taken = state.nodes.get(prefixOf(entry.path) + id)?.progress?.branch?.arm;
      if (taken === name || (name === "body" && block.namespace.nodes.get(id)?.type === "try")) continue;
      if (taken !== undefined) this.problem ??= lostWrite(write);
      else if (!state.isInsideFinished(entry)) claims.expect(entry.path, write);
    }
  }

  private writeAt(entry: Entry): Entry | undefined {
    if (entry.mayHaveActed) return entry;
    return this.exec.state.effectsUnder.get(prefixUnder(entry.path))?.find(({ mayHaveActed }) => mayHaveActed);
  }

  private removed(entry: Entry): void {
    const write = this.writeAt(entry);
    if (write) this.problem ??= lostWrite(write);
    else this.removedPaths.push(entry.path);
  }

  private isRead(spec: NodeSpec, entry: Entry): boolean {
    if (spec.type === "call" && spec.isStreamed) return true;
    return spec.consumers.some((consumer) => {
      if (consumer.type === "block" || consumer.block?.namespace !== spec.block?.namespace) return true;
      const reader = this.exec.state.nodes.get(prefixOf(entry.path) + consumer.id);
      return !reader?.isFinished && reader?.status !== "skipped";
    });
  }
}
