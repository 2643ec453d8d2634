import { own, type Schema, typesOf } from "../json.ts";

const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];

/**
 * One schema that takes every value that both take, or undefined if they plainly have none in common.
 * It may take more, as where both have a `pattern`: the original is what decoded values are held to.
 */
export function merge(a: Schema, b: Schema): Schema | undefined {
  const merged: Schema = { ...b, ...a };
  for (const key of [...LOWER_BOUNDS, ...UPPER_BOUNDS]) {
    const tighter = LOWER_BOUNDS.includes(key) ? Math.max : Math.min;
    if (key in a && key in b) merged[key] = tighter(Number(a[key]), Number(b[key]));
  }
  if (a.type && b.type) {
    const shared = new Set([...typesWithin(a, b), ...typesWithin(b, a)]);
    if (shared.size === 0) return undefined;
    merged.type = [...shared];
  }
  if (a.enum && b.enum) {
    const allowed = new Set(b.enum.map((value) => JSON.stringify(value)));
    merged.enum = a.enum.filter((value) => allowed.has(JSON.stringify(value)));
    if (merged.enum.length === 0) return undefined;
  }
  if (a.description && b.description && a.description !== b.description) {
    merged.description = `${a.description} ${b.description}`;
  }
  if (a.required && b.required) merged.required = [...new Set([...a.required, ...b.required])];
  if (a.items && b.items) merged.items = { allOf: [a.items, b.items] };
  if (a.properties && b.properties) {
    const fromB = Object.entries(b.properties).map(([name, schema]) => {
      const other = own(a.properties, name);
      return [name, other ? { allOf: [other, schema] } : schema];
    });
    merged.properties = { ...a.properties, ...Object.fromEntries(fromB) };
  }
  const [branchesOfA, branchesOfB] = [a.anyOf, b.anyOf];
  if (branchesOfA && branchesOfB)
    merged.anyOf = branchesOfA.map((branch) => ({ allOf: [branch, { anyOf: branchesOfB }] }));
  return merged;
}

function typesWithin(inner: Schema, outer: Schema): string[] {
  const allowed = typesOf(outer);
  return typesOf(inner).filter((type) => allowed.includes(type) || (type === "integer" && allowed.includes("number")));
}
