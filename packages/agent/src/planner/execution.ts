import type { RoutineContext } from "@ptc/core";
import { isOutOfBudget, type Outcome, outcomeOf, type Toolbox } from "../shared/toolbox.ts";
import { EarlierEffects, type Effect, mayHaveActed } from "./effects.ts";
import type { PlanStep } from "./plan.ts";
import { needsOf, resolve } from "./references.ts";

/** A step without an outcome was not started. */
export interface StepResult {
  step: PlanStep;
  outcome?: Outcome;
  /** It was answered with what an earlier plan's step gave. */
  isKept?: boolean;
}

/** Runs a planner's plans, and keeps what they finish. */
export class Execution {
  readonly finished = new Map<string, { step: PlanStep; output: unknown }>();
  private readonly effects: Effect[] = [];
  private readonly toolbox: Toolbox;
  private readonly context: RoutineContext;

  constructor(toolbox: Toolbox, context: RoutineContext) {
    this.toolbox = toolbox;
    this.context = context;
  }

  /** Each step starts when those that it needs have succeeded. After a failure none does, and running ones end. */
  async run(steps: PlanStep[], number: number): Promise<StepResult[]> {
    const { context, effects, finished, toolbox } = this;
    const ids = new Set(steps.map(({ id }) => id));
    // A success that the plan names again stands for that step, and for no other.
    const unnamed = effects.filter(({ id, outcome }) => "error" in outcome || !ids.has(id));
    const earlier = new EarlierEffects(unnamed, context);
    const results = new Map<string, Promise<StepResult>>();
    let hasFailed = false;

    const call = async (step: PlanStep): Promise<StepResult> => {
      const [key, tool] = [`plan-${number}-${step.id}`, toolbox.get(step.tool)];
      let input: unknown;
      try {
        input = resolve(step.input, tool.inputSchema, (id) => finished.get(id)?.output);
      } catch (error) {
        return { step, outcome: { error } as Outcome };
      }
      const repeated = await earlier.claim(key, tool, input);
      if (repeated) return repeatOf(step, repeated);
      if (hasFailed) return { step };
      const outcome = await outcomeOf(context, key, tool.task, input, { origin: "model" });
      if ("error" in outcome && isOutOfBudget(tool, outcome)) throw outcome.error;
      if (mayHaveActed(tool, outcome)) effects.push({ id: step.id, key, tool, input, outcome });
      return { step, outcome };
    };

    const perform = async (step: PlanStep): Promise<StepResult> => {
      const kept = finished.get(step.id);
      if (kept) return { step, outcome: { output: kept.output }, isKept: true };
      await Promise.all([...needsOf(step)].map((id) => results.get(id)));
      if (hasFailed) return { step };
      const result = await call(step);
      if (result.outcome && "output" in result.outcome) finished.set(step.id, { step, output: result.outcome.output });
      else hasFailed = true;
      return result;
    };
    // A step may need a later one, so none begins before all have their promises.
    for (const step of steps) results.set(step.id, Promise.resolve(step).then(perform));
    return Promise.all(results.values());
  }
}

function repeatOf(step: PlanStep, { id, outcome }: Effect): StepResult {
  if ("output" in outcome) return { step, outcome: { output: outcome.output }, isKept: true };
  const message = `It is not run again, since it failed with these arguments as the step "${id}": ${outcome.error.message}`;
  return { step, outcome: { error: { code: "not_repeated", message } } };
}
