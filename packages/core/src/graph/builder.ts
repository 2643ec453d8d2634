import { type AnySchema, checkSchema } from "../schema.ts";
import { checkFunction, checkName, checkNumbers, definitionError } from "../support/checks.ts";
import { definitionOf } from "../tasks/task.ts";
import { type Build, Draft } from "./draft.ts";
import { labelOf, referenceOf } from "./reference.ts";
import type { Block, BranchSpec, CallSpec, StepSpec } from "./spec.ts";
import type { Graph } from "./types.ts";

class ChunkSource {
  readonly source: CallSpec;
  readonly schema: AnySchema;

  constructor(source: CallSpec, schema: AnySchema) {
    this.source = source;
    this.schema = schema;
  }
}

export function buildGraph(name: string, build: (g: Graph, input: never) => unknown): Block {
  const draft = new Draft(name);
  const g = graphOn(draft);
  return draft.block("input", { pattern: "", nodes: new Map() }, `The workflow "${name}"`, (input) => build(g, input));
}

function graphOn(draft: Draft): Graph {
  const buildArms = (id: string, arms: Record<string, Build>, opening?: string) =>
    new Map(Object.entries(arms).map(([name, build]) => [name, draft.arm(id, name, build, opening)]));

  const branch = (type: BranchSpec["type"], id: string, on: unknown, arms: Record<string, Build>) => {
    if (!arms)
      throw definitionError(`${draft.subject(id)} needs its arms, such as { refund: () => …, default: () => … }.`);
    const reference = referenceOf(on);
    if (!reference) {
      throw definitionError(
        `${draft.subject(id)} must branch on a reference, but got a constant. Comparing a reference gives one: compare in g.step() instead.`,
      );
    }
    return draft.add(id, on, undefined, (wiring) => ({
      ...wiring,
      type,
      subject: labelOf(reference),
      arms: buildArms(id, arms),
    }));
  };

  const checkMax = (id: string, options: { max: number; concurrency?: number } | undefined) => {
    if (options?.max === undefined) throw definitionError(`${draft.subject(id)} needs a bound, such as { max: 100 }.`);
    checkNumbers(options, draft.subject(id), { max: "count", concurrency: "positiveCount" });
  };

  return {
    call: (id, task, input, options) =>
      draft.add(id, input, options, (wiring) => ({
        ...wiring,
        type: "call",
        task: definitionOf(task, draft.subject(id)),
      })),

    spawn: (id, task, input, options) =>
      draft.add(id, input, options, (wiring) => ({
        ...wiring,
        type: "spawn",
        task: definitionOf(task, draft.subject(id)),
      })),

    step(id, input, run, options) {
      checkFunction(run, draft.subject(id), "run");
      return draft.add(id, input, options, (wiring) => ({ ...wiring, type: "step", run: run as StepSpec["run"] }));
    },

    match: (id, on, arms) => branch("match", id, on, arms),

    if: (id, condition, then, otherwise) =>
      branch("if", id, condition, { true: then, false: otherwise ?? (() => null) }),

    try: (id, body, recover) =>
      draft.add(id, null, undefined, (wiring) => ({
        ...wiring,
        type: "try",
        arms: buildArms(id, { body, recover }, "error"),
      })),

    map(id, items, options, body) {
      checkMax(id, options);
      const chunks = items instanceof ChunkSource ? items : undefined;
      if (chunks) {
        draft.use({ source: chunks.source, fields: [] }, draft.subject(id), new Set());
        chunks.source.isStreamed = true;
      }
      return draft.add(id, chunks ? null : items, undefined, (wiring) => ({
        ...wiring,
        type: "map",
        max: options.max,
        concurrency: options.concurrency,
        chunks,
        body: draft.body(id, body, "item"),
      }));
    },

    chunks(call, schema) {
      const { source, fields } = referenceOf(call) ?? {};
      if (source?.type !== "call" || source.task.kind !== "read" || fields?.length) {
        throw definitionError("g.chunks() takes what g.call() returned for a read tool.");
      }
      checkSchema(schema, "g.chunks()", "schema");
      return new ChunkSource(source, schema) as never;
    },

    loop(id, start, options, body) {
      checkMax(id, options);
      checkFunction(options.until, draft.subject(id), "until");
      return draft.add(id, start, undefined, (wiring) => ({
        ...wiring,
        type: "loop",
        max: options.max,
        until: options.until,
        body: draft.body(id, body, "current"),
      }));
    },

    approval(id, request, arms) {
      if (!arms)
        throw definitionError(`${draft.subject(id)} needs its arms: { approved: () => …, rejected: () => … }.`);
      const { approved, rejected, expired } = arms;
      const { title, show, edit } = request;
      if (edit !== undefined) checkSchema(edit, draft.subject(id), "edit");
      return draft.add(id, { title, show }, request, (wiring) => ({
        ...wiring,
        type: "approval",
        edit,
        arms: buildArms(id, { approved, rejected, ...(expired && { expired }) }, "answer"),
      }));
    },

    receive(id, channel, schema, options) {
      checkName(channel, `${draft.subject(id)}: the channel`);
      checkSchema(schema, draft.subject(id), "schema");
      return draft.add(id, null, options, (wiring) => ({ ...wiring, type: "receive", channel, schema }));
    },

    sleep: (id, ms, options) => draft.add(id, ms, options, (wiring) => ({ ...wiring, type: "sleep" })),
  };
}
