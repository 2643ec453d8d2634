import { definitionError } from "../support/checks.ts";
import type { Reference } from "./spec.ts";

const references = new WeakMap<object, Reference>();

export function isReference(value: unknown): boolean {
  return typeof value === "function" && references.has(value);
}

export function referenceOf(value: unknown): Reference | undefined {
  return typeof value === "function" ? references.get(value) : undefined;
}

/** `customer.tier` */
export function labelOf({ source, fields }: Reference): string {
  return [source.id, ...fields].join(".");
}

/** The proxy that `build` holds. Every use that would need the value, and can be trapped, is an error. */
export function createReference(reference: Reference): never {
  const refuse = (use: string, fix: string) => (): never => {
    throw definitionError(
      `"${labelOf(reference)}" is a reference, with no value until the run, so it cannot be ${use}. ${fix}`,
    );
  };
  const compute = "Compute with it in g.step(), or pass it whole as an input.";
  // The target is a function so that calling a "method" reaches the `apply` trap.
  const proxy = new Proxy(() => {}, {
    get(_, key) {
      if (key === Symbol.toPrimitive || key === "toJSON") return refuse("used as a string or number", compute);
      if (key === Symbol.iterator) return refuse("spread or iterated", "Use g.map(), or g.step().");
      if (key === "then" || typeof key === "symbol") return undefined;
      return createReference({ source: reference.source, fields: [...reference.fields, key] });
    },
    ownKeys: refuse("spread", "Name its fields one by one, or merge in g.step()."),
    has: refuse("searched for a key", compute),
    set: refuse("changed", compute),
    apply: refuse("called", compute),
  });
  references.set(proxy, reference);
  return proxy as never;
}
