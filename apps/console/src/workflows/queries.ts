import { useQuery } from "@tanstack/react-query";
import { client, hasCode } from "../shell/gateway.ts";

/** Definitions change only with a deploy. */
const FRESH_MS = 30_000;

export function useWorkflows() {
  return useQuery({ queryKey: ["workflows"], queryFn: () => client.workflows(), staleTime: FRESH_MS });
}

/** Null if this gateway has no such workflow, as after a deploy that removed it. */
export function useWorkflow(name: string | undefined) {
  return useQuery({
    queryKey: ["workflows", name],
    queryFn: () =>
      client
        .workflow(name as string)
        .catch((error) => (hasCode(error, "unknown_workflow") ? null : Promise.reject(error))),
    enabled: name !== undefined,
    staleTime: FRESH_MS,
  });
}
