import { PtcError } from "@ptc/core";
import { isRecord, listed, textOf } from "../shared/text.ts";
import { lookUp } from "./fields.ts";
import type { PlanStep } from "./plan.ts";

export interface Reference {
  /** As it was written, braces included. */
  text: string;
  step: string;
  fields: string[];
}

const TOKEN = /\\\{\{|\{\{([^{}]*)\}\}/g;
const FIELD = /\["([^"]*)"\]|[^.[\]]+/g;

function parse(text: string): (string | Reference)[] {
  const parts: (string | Reference)[] = [];
  let end = 0;
  for (const { 0: token, 1: path, index } of text.matchAll(TOKEN)) {
    const [step = "", ...fields] = [...(path ?? "").trim().matchAll(FIELD)].map(([plain, quoted]) => quoted ?? plain);
    parts.push(text.slice(end, index), path === undefined ? "{{" : { text: token, step, fields });
    end = index + token.length;
  }
  return [...parts, text.slice(end)].filter((part) => part !== "");
}

function mapText(value: unknown, change: (text: string, place: string[]) => unknown, place: string[] = []): unknown {
  if (typeof value === "string") return change(value, place);
  if (Array.isArray(value)) return value.map((item, index) => mapText(item, change, [...place, String(index)]));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, mapText(field, change, [...place, key])]),
  );
}

export function referencesIn(input: unknown): Reference[] {
  const references: Reference[] = [];
  mapText(input, (text) => {
    for (const part of parse(text)) if (typeof part !== "string") references.push(part);
  });
  return references;
}

/** The steps that must finish before this one. */
export function needsOf({ input, after = [] }: PlanStep): Set<string> {
  return new Set([...referencesIn(input).map(({ step }) => step), ...after]);
}

/** An input as far as it is known before the plan runs. */
export interface Draft {
  value: unknown;
  /** The JSON Pointers of its stand-ins for references, and whether each has the type that the real value will. */
  holes: Map<string, boolean>;
}

export function draftOf(input: unknown, schema: object, sampleOf: (reference: Reference) => unknown): Draft {
  const holes = new Map<string, boolean>();
  const value = mapText(input, (text, place) => {
    const parts = parse(text);
    if (parts.every((part) => typeof part === "string")) return parts.join("");
    const sample = parts.length === 1 ? sampleOf(parts[0] as Reference) : text;
    const pointer = place.map((key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
    holes.set(pointer, sample !== undefined);
    return fitted(sample ?? text, schema, place);
  });
  return { value, holes };
}

/** Puts results in place of references. What they hold is never read for references in turn. */
export function resolve(input: unknown, schema: object, outputOf: (step: string) => unknown): unknown {
  return mapText(input, (text, place) => {
    const parts = parse(text);
    const [first] = parts;
    if (parts.length === 1 && typeof first === "object")
      return fitted(follow(first, outputOf(first.step)), schema, place);
    return parts.map((part) => (typeof part === "string" ? part : inText(part, outputOf(part.step)))).join("");
  });
}

/** A plan has no way to say "as text", so a single value becomes text where the tool takes nothing else. */
function fitted(value: unknown, schema: object, place: string[]): unknown {
  const isSingle = ["number", "bigint", "boolean"].includes(typeof value) || value instanceof Date;
  return isSingle && typeof lookUp(schema, place).sample === "string" ? asText(value) : value;
}

export function follow({ text, fields }: Reference, output: unknown): unknown {
  return fields.reduce((holder, field) => {
    const isContainer = isRecord(holder) || Array.isArray(holder);
    const value = isContainer && Object.hasOwn(holder, field) ? holder[field as never] : undefined;
    const found = holder instanceof Map ? holder.get(field) : value;
    if (found !== undefined) return found;
    throw new PtcError("missing_field", `${text} finds no "${field}" in ${sketch(holder)}.`);
  }, output);
}

function inText(reference: Reference, output: unknown): string {
  const value = follow(reference, output);
  // "Dear null" is never what was meant.
  if (value === null || value === undefined) throw new PtcError("missing_field", `${reference.text} is ${value}.`);
  return asText(value);
}

function asText(value: unknown): string {
  return value instanceof Date ? value.toJSON() : typeof value === "object" ? textOf(value) : String(value);
}

/** Names no value, since the model may read only what `toModel` lets through. */
function sketch(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isRecord(value)) return `a record with the fields ${listed(Object.keys(value).slice(0, 30))}`;
  return value === null || value === undefined ? String(value) : `a ${typeof value}`;
}
