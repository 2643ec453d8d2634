import { escapeKey } from "../journal/paths.ts";
import { ignore, isPromise } from "../support/async.ts";
import { checkFunction, checkNumbers, definitionError } from "../support/checks.ts";
import { quote } from "../support/text.ts";
import { bind } from "./binding.ts";
import { createReference, labelOf, referenceOf } from "./reference.ts";
import type { Block, Namespace, NodeSpec, Reference, Wiring } from "./spec.ts";
import type { NodeOptions } from "./types.ts";

export type Build = (opening: never) => unknown;

/** A graph while it is being built: which block is open, which ids are taken, and what each node may refer to. */
export class Draft {
  private open: Block | undefined;
  private readonly workflow: string;

  constructor(workflow: string) {
    this.workflow = workflow;
  }

  subject(id: string): string {
    return `Node ${quote(id)} of "${this.workflow}"`;
  }

  /** Adds a node. `complete` builds its arms, if it has any, and they cannot refer to the node itself. */
  add(id: string, input: unknown, options: NodeOptions | undefined, complete: (wiring: Wiring) => NodeSpec): never {
    const subject = this.subject(id);
    const block = this.open;
    if (!block) {
      throw definitionError(
        `${subject} was added after the workflow was built. To choose calls at run time, use routine().`,
      );
    }
    checkNumbers(options, subject, { timeoutMs: "positive", priority: "finite" });
    const needs = new Set<NodeSpec>();
    const need = (reference: Reference) => this.use(reference, subject, needs);
    const binding = bind(input, `The input of node ${quote(id)}`, need);
    const read = [...needs];
    const after = options?.after ?? [];
    if (!Array.isArray(after)) throw definitionError(`${subject}: "after" takes a list, as in { after: [earlier] }.`);
    for (const handle of after) {
      const reference = referenceOf(handle);
      if (!reference)
        throw definitionError(`${subject}: "after" takes what g.call() and the like return, not ${quote(handle)}.`);
      need(reference);
    }
    const spec = complete({
      id: escapeKey(id),
      block,
      index: block.nodes.length,
      input: binding,
      needs: [...needs],
      consumers: [],
      priority: options?.priority,
      timeoutMs: options?.timeoutMs,
    });
    if (block.namespace.nodes.has(spec.id)) {
      throw definitionError(
        `${subject} has the same id as another. Ids are unique in a workflow, across its arms too.`,
      );
    }
    block.namespace.nodes.set(spec.id, spec);
    block.nodes.push(spec);
    for (const source of read) source.consumers.push(spec);
    return createReference({ source: spec, fields: [] });
  }

  /** An arm shares the ids of the block around it. */
  arm(id: string, name: string, build: Build, opening = "input"): Block {
    checkFunction(build, this.subject(id), name);
    const block = this.block(opening, (this.open as Block).namespace, `The "${name}" arm of node ${quote(id)}`, build);
    block.armOf = { id: escapeKey(id), name };
    return block;
  }

  /** The body of a map or loop has ids of its own. */
  body(id: string, build: Build, opening: string): Block {
    checkFunction(build, this.subject(id), "body");
    const pattern = `${(this.open as Block).namespace.pattern}${escapeKey(id)}/*/`;
    return this.block(opening, { pattern, nodes: new Map() }, `The body of node ${quote(id)}`, build);
  }

  block(id: string, namespace: Namespace, subject: string, build: Build): Block {
    const parent = this.open;
    const block: Block = { type: "block", id, parent, namespace, nodes: [], result: () => undefined, returns: [] };
    this.open = block;
    try {
      const result = build(createReference({ source: block, fields: [] }));
      if (isPromise(result)) {
        Promise.resolve(result).catch(ignore);
        throw definitionError(
          `${subject} returned a promise. Graphs are wired without async or await; routine() has them.`,
        );
      }
      const returns = new Set<NodeSpec>();
      block.result = bind(result, `${subject} has a result that`, (reference) => this.use(reference, subject, returns));
      block.returns = [...returns];
      for (const source of returns) source.consumers.push(block);
    } finally {
      this.open = parent;
    }
    return block;
  }

  /** Checks that a reference can be seen from the open block, and notes the node that it draws an edge from. */
  use(reference: Reference, subject: string, needs: Set<NodeSpec>): void {
    const { source } = reference;
    const home = source.type === "block" ? source : source.block;
    let block = this.open;
    while (block && block !== home) block = block.parent;
    if (!block) {
      throw definitionError(
        `${subject} uses "${labelOf(reference)}" outside the arm, body or workflow that made it, where it may never exist. Return it from there and use that result.`,
      );
    }
    if (source.type !== "block") needs.add(source);
  }
}
