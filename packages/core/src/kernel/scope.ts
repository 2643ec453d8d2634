import type { Block, NodeSpec, Reference } from "../graph/spec.ts";
import { decode, fieldOf } from "../values/decode.ts";
import type { Json } from "../values/json.ts";
import type { Execution } from "./execution.ts";
import type { Frame, Node, Place } from "./node.ts";
import type { Composite } from "./nodes/composite.ts";

/** A block, opened: its nodes, wired to each other and to those of the scopes around it. */
export class Scope implements Place {
  readonly exec: Execution;
  readonly parent: Composite;
  readonly scope = this;
  readonly prefix: string;
  readonly frame: Frame;
  readonly nodes: Node[] = [];
  /** A scope that was given up reports no result. */
  isClosed = false;
  private readonly block: Block;
  private readonly opening: Json;
  private readonly onResult: (result: unknown) => void;
  private missing = 1;

  constructor(
    parent: Composite,
    block: Block,
    opening: Json,
    prefix: string,
    frame: Frame,
    onResult: Scope["onResult"],
  ) {
    this.exec = parent.exec;
    this.parent = parent;
    this.block = block;
    this.opening = opening;
    this.prefix = prefix;
    this.frame = frame;
    this.onResult = onResult;
  }

  open(): void {
    const { exec, block, parent, nodes } = this;
    exec.checkRoomFor(block.nodes, this.prefix);
    for (const spec of block.nodes) {
      const node = exec.createNode(spec, this);
      nodes.push(node);
      if (node.entry) exec.claims.drop(node.path);
      parent.children.add(node);
      for (const needed of spec.needs) if (this.subscribe(needed, node)) node.missing++;
      if (node.missing === 0) node.ready();
    }
    // It ends with the last of its own nodes, used or not; its result may also need one from outside.
    this.missing += nodes.length;
    for (const needed of block.returns) if (needed.block !== block && this.subscribe(needed, this)) this.missing++;
    this.needMet();
  }

  needMet(): void {
    if (--this.missing > 0 || this.isClosed) return;
    this.parent.attempt(() => this.onResult(this.block.result(this)));
  }

  read({ source, fields }: Reference): unknown {
    let json = (source.type === "block" ? this.around(source).opening : this.find(source).output) as Json;
    for (const field of fields) json = fieldOf(json, field);
    return decode(json);
  }

  find(spec: NodeSpec): Node {
    return this.around(spec.block as Block).nodes[spec.index] as Node;
  }

  /** False if the node has already succeeded. */
  subscribe(spec: NodeSpec, dependent: { needMet(): void }): boolean {
    const source = this.find(spec);
    if (source.output !== undefined) return false;
    if (source.dependents) source.dependents.push(dependent);
    else source.dependents = [dependent];
    return true;
  }

  private around(block: Block): Scope {
    let scope: Scope = this;
    while (scope.block !== block) scope = scope.parent.scope as Scope;
    return scope;
  }
}
