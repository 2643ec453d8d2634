import type { Approval } from "@ptc/core";
import { type PlanStep, stepsOf } from "../graph/plans.ts";
import { isRecord } from "../ui/format.ts";
import { Text, Value } from "../ui/value.tsx";

const STEP_FIELDS = ["id", "tool", "input", "after"];

/** Only if the steps are all that it shows, so that nothing is kept from the approver. */
export function planIn({ path, show }: Approval): PlanStep[] | undefined {
  if (!/(^|\/)approval-\d+$/.test(path) || !isRecord(show) || Object.keys(show).length !== 1) return undefined;
  const [steps, given] = [stepsOf(show), show.steps as object[]];
  const isPlain = (step: object) => Object.keys(step).every((field) => STEP_FIELDS.includes(field));
  return steps && steps.length === given.length && given.every(isPlain) ? steps : undefined;
}

export function PlanSteps({ steps }: { steps: PlanStep[] }) {
  return (
    <ol className="plan-steps">
      {steps.map(({ id, tool, input, needs }) => (
        <li key={id} className="well">
          <p>
            <strong>
              <Text text={tool} />
            </strong>{" "}
            <span className="muted">
              <Text
                text={`as “${id}”${needs.length > 0 ? `, after ${new Intl.ListFormat("en").format(needs)}` : ""}`}
              />
            </span>
          </p>
          <Value value={input} />
        </li>
      ))}
    </ol>
  );
}
