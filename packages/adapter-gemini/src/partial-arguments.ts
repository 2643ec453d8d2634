import type { PartialArg } from "@google/genai";

type Container = Record<string, unknown>;

const STEP = /\.([^.[]+)|\[(\d+)\]|\[["'](.*?)["']\]/g;

/** Vertex AI can stream a call's arguments as values at paths such as `$.items[0].name`, a string in several pieces. */
export function addPartialArgument(args: Container, piece: PartialArg): void {
  const steps = [...(piece.jsonPath ?? "").matchAll(STEP)].map(([, name, index, quoted]) => ({
    key: name ?? index ?? quoted ?? "",
    isIndex: index !== undefined,
  }));
  let container = args;
  for (const [position, { key }] of steps.entries()) {
    const before = Object.hasOwn(container, key) ? container[key] : undefined;
    const next = steps[position + 1];
    let value: unknown = piece.numberValue ?? piece.boolValue ?? null;
    if (next) value = before ?? (next.isIndex ? [] : {});
    else if (piece.stringValue !== undefined) value = `${before ?? ""}${piece.stringValue}`;
    // Unlike an assignment, this takes "__proto__" as a plain key.
    Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
    container = value as Container;
  }
}
