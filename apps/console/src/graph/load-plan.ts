import { client, queries } from "../shell/gateway.ts";
import { isRecord } from "../ui/format.ts";
import { type PlanStep, stepsOf } from "./plans.ts";

/** Undefined if it cannot be had just now. Its steps then stay a list. */
export async function loadPlan(runId: string, path: string): Promise<PlanStep[] | null | undefined> {
  const found = await queries
    .fetchQuery({ queryKey: ["plan", runId, path], queryFn: () => client.nodes(runId, { path }), staleTime: Infinity })
    .catch(() => undefined);
  const output = found?.[0]?.output;
  return found && (stepsOf(isRecord(output) && output.plan) ?? null);
}
