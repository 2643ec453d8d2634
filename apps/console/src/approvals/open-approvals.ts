import { useQuery } from "@tanstack/react-query";
import { client, useMay } from "../shell/gateway.ts";

/** Counting stops here, so that it takes no longer in a large store. */
export const COUNTED = 100;

export function counted({ length }: unknown[], cursor: string | undefined) {
  return { count: length, label: `${length}${cursor ? "+" : ""}` };
}

export function useOpenApprovals() {
  return useQuery({
    queryKey: ["approvals", "count"],
    enabled: useMay("read", "approve"),
    refetchInterval: 3000,
    async queryFn({ signal }) {
      const { approvals, cursor } = await client.approvals({ limit: COUNTED, values: false, signal });
      return { ...counted(approvals, cursor), runIds: approvals.map(({ runId }) => runId) };
    },
  });
}
