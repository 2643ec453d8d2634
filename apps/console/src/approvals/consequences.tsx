import type { Approval, GraphDescription } from "@ptc/core";
import { locate } from "../graph/definitions.ts";
import type { PlanStep } from "../graph/plans.ts";
import { useWorkflow } from "../workflows/queries.ts";

const MAX_NAMED = 4;

interface Props {
  approval: Approval;
  heldTool: string | undefined;
  plan: PlanStep[] | undefined;
}

/** What each answer leads to, as far as the workflow's graph says. */
export function Consequences({ approval, heldTool, plan }: Props) {
  const workflow = useWorkflow(approval.workflow).data;
  const spec = workflow && locate(workflow, approval.path).spec;
  const arm = (name: string) => spec?.arms?.find((candidate) => candidate.name === name);
  const expired = arm("expired");

  let rows: Record<string, string | false> | undefined;
  if (spec?.kind === "approval") {
    rows = {
      "If approved": account(arm("approved")),
      "If rejected": account(arm("rejected")),
      "If it expires": approval.expiresAt !== undefined && (expired ? account(expired) : "The same as if rejected."),
    };
  } else if (heldTool !== undefined && !approval.editSchema) {
    rows = { "If approved": `Runs ${heldTool} with this input.`, "If rejected": "The call is refused." };
  } else if (plan) {
    const tools = listed(new Set(plan.map(({ tool }) => tool)));
    rows = { "If approved": `Runs this plan, which calls ${tools}.`, "If rejected": "None of it runs." };
  }
  if (!rows) return null;
  return (
    <dl className="consequences">
      {Object.entries(rows).map(
        ([answer, words]) =>
          words && (
            <div key={answer}>
              <dt>{answer}</dt>
              <dd>{words}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function account(arm: GraphDescription | undefined): string {
  const certain = new Set(arm?.nodes.flatMap(({ task }) => task ?? []));
  const possible = new Set(tasksIn(arm).filter((task) => !certain.has(task)));
  const sentences = [
    certain.size > 0 && `Runs ${listed(certain)}.`,
    possible.size > 0 && `May run ${listed(possible)}.`,
  ];
  return sentences.filter(Boolean).join(" ") || "Goes straight on with the run.";
}

function tasksIn(graph: GraphDescription | undefined): string[] {
  return (graph?.nodes ?? []).flatMap(({ task, arms = [] }) => [task ?? [], ...arms.map(tasksIn)].flat());
}

function listed(tasks: Set<string>): string {
  const more = tasks.size > MAX_NAMED ? [`${tasks.size - MAX_NAMED} more`] : [];
  return new Intl.ListFormat("en").format([...[...tasks].slice(0, MAX_NAMED), ...more]);
}
