import type { MapSpec } from "../../graph/spec.ts";
import { parse } from "../../schema.ts";
import { type Awaitable, andThen } from "../../support/async.ts";
import { decode } from "../../values/decode.ts";
import { type Json, UNDEFINED } from "../../values/json.ts";
import type { ReadCall } from "../calls/read.ts";
import type { Frame } from "../node.ts";
import type { Scope } from "../scope.ts";
import { MapNode } from "./map.ts";

type ChunkSource = NonNullable<MapSpec["chunks"]>;

/** A map over a tool's chunks. They are provisional: a retry that emits others has the items made from them discarded. */
export class ChunkMapNode extends MapNode {
  private get source(): ReadCall {
    return (this.scope as Scope).find((this.spec.chunks as ChunkSource).source) as ReadCall;
  }

  protected override start(): void {
    const { source } = this;
    source.chunkMaps = (source.chunkMaps ?? new Set()).add(this);
    this.scope?.subscribe(source.spec, { needMet: () => this.chunksChanged() });
    super.start();
  }

  chunksChanged(): void {
    this.attempt(() => this.fill());
  }

  /** Nothing that the outside could notice has started in these items, so they stop at once. */
  discardFrom(index: number): void {
    if (this.hasEnded || this.opened.length <= index) return;
    const discarded = this.opened.splice(index);
    this.withoutFilling(() => {
      for (const { scope, isDone } of discarded) {
        if (isDone) this.done--;
        if (scope) scope.isClosed = true;
        for (const node of scope?.nodes ?? []) node.stop(false);
      }
    });
    this.record({ type: "node.rewound", path: this.path, index });
  }

  protected override listItems(): Json {
    return UNDEFINED;
  }

  protected override items(): readonly Json[] {
    const chunks = this.source.entry?.chunks ?? [];
    this.checkCount(chunks.length);
    return chunks;
  }

  protected override prepare(chunk: Json, index: number): Awaitable<Json> {
    const { schema } = this.spec.chunks as ChunkSource;
    const parsed = parse(schema, decode(chunk), "invalid_output", `Chunk ${index} of "${this.source.path}"`);
    return andThen(parsed, (item) => this.encode(item, "input"));
  }

  protected override get hasAllItems(): boolean {
    return this.source.output !== undefined;
  }

  protected override childFrame(): Frame {
    const frame = super.childFrame();
    return { ...frame, sources: [...frame.sources, this.source] };
  }
}
