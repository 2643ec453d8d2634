import { findCycle } from "../shared/cycle.ts";
import { identityOf, listed } from "../shared/text.ts";
import type { Toolbox } from "../shared/toolbox.ts";
import { lookUp } from "./fields.ts";
import { misfitOf } from "./literals.ts";
import type { Plan, PlanStep } from "./plan.ts";
import { draftOf, follow, needsOf, type Reference, referencesIn } from "./references.ts";

export type Finished = ReadonlyMap<string, { step: PlanStep; output: unknown }>;

interface Ground {
  toolbox: Toolbox;
  offered: string[];
  /** The steps of earlier plans that succeeded. */
  finished: Finished;
}

/** All that can be known to be wrong with a plan before any of it runs. */
export async function problemsOf(plan: Plan, ground: Ground): Promise<string[]> {
  const problems: string[] = [];
  const steps = new Map<string, PlanStep>();
  for (const step of plan.steps) {
    if (steps.has(step.id)) problems.push(`Two steps have the id "${step.id}".`);
    steps.set(step.id, step);
  }
  for (const step of plan.steps)
    for (const problem of await problemsOfStep(step, steps, ground)) problems.push(`Step "${step.id}" ${problem}`);
  for (const id of plan.show ?? [])
    if (!steps.has(id) && !ground.finished.has(id)) problems.push(`"show" names "${id}", which is no step.`);
  const cycle = findCycle(new Map(plan.steps.map((step) => [step.id, needsOf(step)])));
  if (cycle) problems.push(`The steps form a cycle: ${cycle.join(" needs ")}.`);
  return [...new Set(problems)];
}

async function problemsOfStep(step: PlanStep, steps: Map<string, PlanStep>, ground: Ground): Promise<string[]> {
  const { toolbox, offered, finished } = ground;
  const earlier = finished.get(step.id)?.step;
  if (earlier) {
    const isSame = identityOf(earlier.tool, earlier.input) === identityOf(step.tool, step.input);
    return isSame ? [] : ["has the id of a step that has finished. Give it a new one."];
  }
  const problems = referencesIn(step.input).flatMap((reference) => problemOfReference(reference, steps, ground) ?? []);
  for (const id of step.after ?? [])
    if (!steps.has(id) && !finished.has(id)) problems.push(`comes after "${id}", which is no step.`);
  if (!offered.includes(step.tool))
    return [`calls "${step.tool}", which is no tool. The tools are: ${listed(offered)}.`, ...problems];
  const tool = toolbox.get(step.tool);
  const draft = draftOf(step.input, tool.inputSchema, ({ step: id, fields }) => {
    const source = finished.get(id)?.step ?? steps.get(id);
    return source && lookUp(toolbox.get(source.tool).outputSchema, fields).sample;
  });
  const misfit = await misfitOf(tool, draft);
  return misfit ? [...problems, `has an invalid input for "${step.tool}". ${misfit}`] : problems;
}

function problemOfReference(reference: Reference, steps: Map<string, PlanStep>, ground: Ground): string | undefined {
  const { text, step: id, fields } = reference;
  const earlier = ground.finished.get(id);
  if (earlier) {
    try {
      return void follow(reference, earlier.output);
    } catch (thrown) {
      return `has a reference that fails: ${(thrown as Error).message}`;
    }
  }
  const source = steps.get(id);
  if (!source) return `refers to ${text}, but there is no step "${id}". For the braces themselves, write \\{{.`;
  const { missing } = lookUp(ground.toolbox.get(source.tool).outputSchema, fields);
  return missing && `refers to ${text}, but the result of "${source.tool}" ${missing}`;
}
