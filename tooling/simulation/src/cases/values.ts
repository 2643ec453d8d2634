// The pure functions of a program. Every value depends on all that led to it, so one wrong value shows downstream.
import { crc32 } from "node:zlib";
import type { Shape } from "./program.ts";

export const CHOICES = ["a", "b", "c"] as const;
export const FALLBACK_CHOICE = "c";
export const FALLBACK_ANSWER = { answer: -1 };
export const SKIPPED_OUTPUT = "skipped by policy";
/** The most that a model may answer with, and what it always uses. */
export const OUTPUT_TOKENS = 1000;

export function digest(...values: unknown[]): number {
  // The low bits of a CRC follow those of its input too closely to branch on.
  return crc32(spell(values)) % 1_000_003;
}

function spell(value: unknown): string {
  if (typeof value !== "object" || value === null) return `${typeof value} ${String(value)}`;
  if (Array.isArray(value)) return `[${value.map(spell).join()}]`;
  if (value instanceof Date) return `date ${value.getTime()}`;
  if (value instanceof Map) return `map ${spell([...value])}`;
  return `{${spell(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))}}`;
}

/** Some results take forms that plain JSON would lose over a restart. */
export function dress(number: number): unknown {
  if (number % 8 === 0) return { at: new Date(number), big: BigInt(number), absent: undefined };
  return number % 8 === 1 ? new Map([["$ptc", String(number)]]) : number;
}

export function runStep(id: string, shape: Shape, input: unknown): unknown {
  const number = digest(id, input);
  if (shape === "boolean") return number % 2 === 0;
  if (shape === "choice") return CHOICES[number % 3];
  if (shape === "list") return Array.from({ length: number % 4 }, (_, index) => number + index);
  if (shape === "throws" && number % 2 === 0) throw new Error(`${id} threw`);
  return number;
}

export const isLoopDone = (current: unknown): boolean => digest(current) % 4 === 0;
export const isStageLeftOut = (state: number): boolean => state % 2 === 0;
export const rewrite = (input: unknown): unknown[] => ["rewritten", digest(input)];
export const programInput = (seed: number): unknown[] => [seed];
