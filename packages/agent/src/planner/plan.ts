import { isRecord } from "../shared/text.ts";

export interface PlanStep {
  id: string;
  tool: string;
  /** Text in it may refer to other steps' results, as in `{{order.items[0].id}}`. */
  input: unknown;
  /** Steps to wait for, besides those that `input` refers to. */
  after?: string[];
}

export interface Plan {
  steps: PlanStep[];
  /** The steps whose results the model wants to read; all of them if left out. */
  show?: string[];
}

const ids = { type: "array", items: { type: "string" } };

export const PLAN_SCHEMA = {
  type: "object",
  properties: {
    steps: {
      type: "array",
      items: {
        type: "object",
        properties: {
          id: { type: "string" },
          tool: { type: "string" },
          input: { description: "The tool's arguments" },
          after: { ...ids, description: "Steps that must finish first, besides those that the input refers to" },
        },
        required: ["id", "tool", "input"],
        additionalProperties: false,
      },
    },
    show: { ...ids, description: "The steps whose results your answer needs. All, if left out" },
  },
  required: ["steps"],
  additionalProperties: false,
};

const ID = /^[\p{L}\p{N}_-]{1,64}$/u;
const STEP_FIELDS = Object.keys(PLAN_SCHEMA.properties.steps.items.properties);

const isIdList = (list: unknown) =>
  Array.isArray(list ?? []) && ((list ?? []) as []).every((id) => typeof id === "string");

/** What the model sent, if it has the shape of a plan. */
export function readPlan(given: unknown, maxSteps: number): Plan | { problems: string[] } {
  if (!isRecord(given) || !Array.isArray(given.steps)) return { problems: ['A plan needs a list as "steps".'] };
  if (given.steps.length > maxSteps)
    return { problems: [`The plan has ${given.steps.length} steps, and the limit is ${maxSteps}.`] };
  const problems = given.steps.flatMap((step, index) => problemOf(step)?.replace(/^/, `Step ${index + 1} `) ?? []);
  if (!isIdList(given.show)) problems.push('"show" must be a list of the ids of steps.');
  if (problems.length > 0) return { problems };
  const { steps, show } = given as unknown as Plan;
  return {
    steps: steps.map(({ id, tool, input = {}, after }) => ({ id, tool, input, ...(after?.length && { after }) })),
    ...(show && { show }),
  };
}

function problemOf(step: unknown): string | undefined {
  if (!isRecord(step) || typeof step.tool !== "string") return "must be { id, tool, input }.";
  // A misspelt "after" would let two writes run in the wrong order.
  const stray = Object.keys(step).find((field) => !STEP_FIELDS.includes(field));
  if (stray !== undefined) return `has a field "${stray}". A step has only ${STEP_FIELDS.join(", ")}.`;
  if (typeof step.id !== "string" || !ID.test(step.id)) return 'needs an "id" of up to 64 letters, digits, _ and -.';
  return isIdList(step.after) ? undefined : 'needs a list of the ids of steps as "after".';
}
