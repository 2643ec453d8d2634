// A planner keeps each plan that it accepts as the output of a step `review-N`, and calls its steps `plan-K-ID`.
import { isRecord } from "../ui/format.ts";

export interface PlanStep {
  id: string;
  tool: string;
  input: unknown;
  /** The ids of the steps that it waits for. */
  needs: string[];
}

/** By the path of the review. Null where a routine only happens to name its steps as a planner does. */
export type Plans = ReadonlyMap<string, PlanStep[] | null>;

const REFERENCE = /(?<!\\)\{\{\s*([\p{L}\p{N}_-]+)/gu;

/** Among a routine's keys, the reviews that accepted a plan, each with that plan's number. */
export function reviewsIn(keys: string[]): Map<string, number> {
  const numbers = keys.map((key, index) => {
    const number = /^review-\d+$/.test(key) && /^(?:approval|(?:repeats-)?plan)-(\d+)/.exec(keys[index + 1] ?? "")?.[1];
    return number ? [[key, Number(number)] as const] : [];
  });
  return new Map(numbers.flat());
}

export const stepKey = (plan: number, id: string) => `plan-${plan}-${id}`;

/** Each after those that it needs. */
export function stepsOf(plan: unknown): PlanStep[] | undefined {
  const given = isRecord(plan) && Array.isArray(plan.steps) ? plan.steps : [];
  if (given.length === 0 || !given.every((step) => typeof step?.id === "string" && typeof step.tool === "string"))
    return;
  const left = new Map(given.map((step) => [step.id as string, step]));
  const steps: PlanStep[] = [];
  function place(id: string): void {
    const step = left.get(id);
    if (!left.delete(id)) return;
    const needs = [...new Set([...referencesIn(step.input), ...[step.after ?? []].flat().map(String)])];
    for (const need of needs) place(need);
    steps.push({ id, tool: step.tool, input: step.input, needs });
  }
  for (const { id } of given) place(id);
  return steps;
}

function referencesIn(value: unknown): string[] {
  if (typeof value === "string") return [...value.matchAll(REFERENCE)].map(([, id]) => id as string);
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(referencesIn) : [];
}
