import type { RoutineContext } from "@ptc/core";
import { identityOf } from "../shared/text.ts";
import { isOutOfBudget, type Outcome, outcomeOf, type Toolbox } from "../shared/toolbox.ts";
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
  /** The writes of earlier plans, by tool and arguments. */
  private readonly writes: { id: string; identity: string; output: unknown }[] = [];
  private readonly toolbox: Toolbox;
  private readonly context: RoutineContext;

  constructor(toolbox: Toolbox, context: RoutineContext) {
    this.toolbox = toolbox;
    this.context = context;
  }

  /** Each step starts when those that it needs have succeeded. After a failure none does, and running ones end. */
  async run(steps: PlanStep[], number: number): Promise<StepResult[]> {
    const ids = new Set(steps.map(({ id }) => id));
    const results = new Map<string, Promise<StepResult>>();
    // A plan that is sent again under new ids must not write again. Each write answers once, so two alike stay two.
    const unclaimed = this.writes.filter(({ id }) => !ids.has(id));
    let hasFailed = false;

    const perform = async (step: PlanStep): Promise<StepResult> => {
      const earlier = this.finished.get(step.id);
      if (earlier) return { step, outcome: { output: earlier.output }, isKept: true };
      await Promise.all([...needsOf(step)].map((id) => results.get(id)));
      if (hasFailed) return { step };
      const result = await this.call(step, `plan-${number}-${step.id}`, unclaimed);
      if ("error" in result.outcome) hasFailed = true;
      else this.finished.set(step.id, { step, output: result.outcome.output });
      return result;
    };
    // A step may need a later one, so none begins before all have their promises.
    for (const step of steps) results.set(step.id, Promise.resolve(step).then(perform));
    return Promise.all(results.values());
  }

  private async call(step: PlanStep, key: string, unclaimed: Execution["writes"]) {
    const tool = this.toolbox.get(step.tool);
    let input: unknown;
    try {
      input = resolve(step.input, tool.inputSchema, (id) => this.finished.get(id)?.output);
    } catch (error) {
      return { step, outcome: { error } as Outcome };
    }
    const identity = tool.mayWrite ? identityOf(step.tool, input) : undefined;
    const index = unclaimed.findIndex((write) => write.identity === identity);
    if (index !== -1) return { step, outcome: { output: unclaimed.splice(index, 1)[0]?.output }, isKept: true };

    const outcome = await outcomeOf(this.context, key, tool.task, input, { origin: "model" });
    if ("error" in outcome && isOutOfBudget(tool, outcome)) throw outcome.error;
    if (identity && "output" in outcome) this.writes.push({ id: step.id, identity, output: outcome.output });
    return { step, outcome };
  }
}
