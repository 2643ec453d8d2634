import type { SchemaLimits } from "./dialect.ts";
import type { Schema } from "./json.ts";

export type Size = Required<SchemaLimits> & { tools: number };

export function emptySize(): Size {
  return {
    properties: 0,
    depth: 0,
    enumValues: 0,
    characters: 0,
    largeEnumCharacters: 0,
    optionalProperties: 0,
    unions: 0,
    tools: 0,
  };
}

/** Adds a rewritten schema to what has been counted so far. */
export function measure(root: Schema, before: Size): Size {
  const size = { ...before };
  function visit(schema: Schema, outerDepth: number): void {
    const depth = outerDepth + (schema.properties || schema.items ? 1 : 0);
    size.depth = Math.max(size.depth, depth);
    const properties = Object.entries(schema.properties ?? {});
    size.properties += properties.length;
    size.optionalProperties += properties.length - (schema.required?.length ?? 0);
    if (schema.anyOf || Array.isArray(schema.type)) size.unions++;
    if (schema.enum) {
      const characters = schema.enum.join("").length;
      size.enumValues += schema.enum.length;
      size.characters += characters;
      if (schema.enum.length > 250) size.largeEnumCharacters = Math.max(size.largeEnumCharacters, characters);
    }
    for (const [name, child] of [...properties, ...Object.entries(schema.$defs ?? {})]) {
      size.characters += name.length;
      visit(child, depth);
    }
    for (const branch of schema.anyOf ?? []) visit(branch, depth);
    if (schema.items) visit(schema.items, depth);
  }
  visit(root, 0);
  return size;
}

/** Names the first limit that is passed. */
export function excess(size: Size, limits: Partial<Size> = {}): string | undefined {
  const passed = Object.entries(limits).find(([name, limit]) => size[name as keyof Size] > limit);
  return passed && `${passed[0]} is ${size[passed[0] as keyof Size]}, over the limit of ${passed[1]}`;
}
