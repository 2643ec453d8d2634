import type { Model } from "@ptc/core";
import { type AdaptedTool, RequestAdapter } from "../adapt.ts";
import type { Dialect } from "../dialect.ts";

/** A strict vendor does these to nearly every object, and nothing is lost by them. */
const HARMLESS = /: is (closed to properties that it does not name|optional, so null stands for leaving it out)\.$/;

export function schemaNotesFor(vendor: string, dialect: Dialect): NonNullable<Model["schemaNotes"]> {
  const report = (name: string, { notes, strict }: AdaptedTool) => ({
    vendor,
    name,
    notes: notes.filter((note) => !HARMLESS.test(note)),
    isUnenforced: dialect.strict !== undefined && !strict,
  });
  return ({ output, tools = [] }) => {
    const adapter = new RequestAdapter(dialect);
    const first = output ? [report(output.name, adapter.output(output))] : [];
    return [...first, ...tools.map((tool) => report(tool.name, adapter.tool(tool)))];
  };
}
