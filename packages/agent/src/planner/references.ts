import { PtcError } from "@ptc/core";
import { isRecord, listed, textOf } from "../shared/text.ts";
import type { PlanStep } from "./plan.ts";

export interface Reference {
  /** As it was written, braces included. */
  text: string;
  step: string;
  fields: string[];
}

/** Text in a step's input that holds references. */
export interface Template {
  /** A JSON Pointer into the input. */
  pointer: string;
  references: Reference[];
  /** It is one reference and nothing else, and so stands for a value of any type. */
  isWhole: boolean;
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

function mapText(value: unknown, change: (text: string, pointer: string) => unknown, pointer = ""): unknown {
  if (typeof value === "string") return change(value, pointer);
  if (Array.isArray(value)) return value.map((item, index) => mapText(item, change, `${pointer}/${index}`));
  if (!isRecord(value)) return value;
  const below = (key: string) => `${pointer}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, mapText(field, change, below(key))]));
}

export function templatesIn(input: unknown): Template[] {
  const templates: Template[] = [];
  mapText(input, (text, pointer) => {
    const parts = parse(text);
    const references = parts.filter((part) => typeof part !== "string");
    if (references.length > 0) templates.push({ pointer, references, isWhole: parts.length === 1 });
  });
  return templates;
}

/** The steps that must finish before this one. */
export function needsOf({ input, after = [] }: PlanStep): Set<string> {
  return new Set([...templatesIn(input).flatMap(({ references }) => references.map(({ step }) => step)), ...after]);
}

/** Puts results in place of references. What they hold is never read for references in turn. */
export function resolve(input: unknown, outputOf: (step: string) => unknown): unknown {
  return mapText(input, (text) => {
    const parts = parse(text);
    const [first] = parts;
    if (parts.length === 1 && typeof first === "object") return follow(first, outputOf(first.step));
    return parts.map((part) => (typeof part === "string" ? part : inText(part, outputOf(part.step)))).join("");
  });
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
  return value instanceof Date ? value.toJSON() : typeof value === "object" ? textOf(value) : String(value);
}

/** Names no value, since the model may read only what `toModel` lets through. */
function sketch(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isRecord(value)) return `a record with the fields ${listed(Object.keys(value).slice(0, 30))}`;
  return value === null || value === undefined ? String(value) : `a ${typeof value}`;
}
