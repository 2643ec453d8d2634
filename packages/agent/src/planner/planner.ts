import type { Schema, Task } from "@ptc/core";
import {
  type Accepted,
  type CommonSpec,
  checkCommon,
  checkCounts,
  checkFunction,
  checkOptions,
  routineOf,
  turnOf,
} from "../shared/spec.ts";
import { Toolbox } from "../shared/toolbox.ts";
import type { PlanStep } from "./plan.ts";
import { Planning } from "./planning.ts";

export interface PlannerSpec<I, In> extends CommonSpec<I, In> {
  /** In one plan: 50. */
  maxSteps?: number;
  /** How often in a row a bad plan, or an answer that does not fit, goes back to the model: 1. */
  maxRepairs?: number;
  /** Plans that may follow the first: 2. */
  maxReplans?: number;
  /** The most characters of one result that the model is shown: 16,000. */
  resultChars?: number;
  /** A person approves each plan before any of it runs, or each for which `when` holds. */
  approval?: boolean | { title?: string; timeoutMs?: number; when?(steps: PlanStep[], input: I): boolean };
}

export type Spec = PlannerSpec<unknown, unknown> & { output?: Schema<unknown> };

const COUNTS = { maxSteps: 1, maxRepairs: 0, maxReplans: 0, resultChars: 1 };

/**
 * The model writes all its calls as one graph, which is checked and then run in parallel. The task's result is the
 * model's answer: a value that fits `output`, or text.
 *
 * @example
 * const trip = planner({
 *   name: "trip",
 *   input: z.object({ request: z.string() }),
 *   prompt: ({ request }) => request,
 *   tools: [findFlights, findHotels, book],
 *   approval: true,
 * });
 */
export function planner<I, In = unknown>(
  spec: PlannerSpec<I, In> & { output?: undefined },
): Task<Accepted<I, In>, string>;
export function planner<I, O, In = unknown>(spec: PlannerSpec<I, In> & { output: Schema<O> }): Task<Accepted<I, In>, O>;
export function planner(spec: Spec): Task<unknown, unknown> {
  const subject = `The planner "${spec?.name}"`;
  checkCommon(spec, subject, [...Object.keys(COUNTS), "approval"]);
  checkCounts(spec, subject, COUNTS);
  const { approval = false, maxSteps = 50, maxRepairs = 1, maxReplans = 2, resultChars = 16_000 } = spec;
  if (typeof approval !== "boolean") {
    checkOptions(approval, `${subject}: "approval"`, ["title", "timeoutMs", "when"]);
    checkCounts(approval, `${subject}: "approval"`, { timeoutMs: 1 });
    checkFunction(approval.when, subject, "approval.when");
  }
  const toolbox = new Toolbox(spec.tools, subject);
  const setting = { spec, toolbox, turn: turnOf(spec), maxSteps, maxRepairs, maxReplans, resultChars };
  // Each plan and the answer, with their repairs.
  const turns = { task: setting.turn, max: (maxReplans + 2) * (maxRepairs + 1) };
  return routineOf(spec, { tools: spec.tools, turns }, (input, context) => new Planning(setting, input, context).run());
}
