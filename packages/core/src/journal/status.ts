import type { Run } from "../runtime/types.ts";

export function hasEnded({ status }: Pick<Run, "status">): boolean {
  return status === "succeeded" || status === "failed" || status === "cancelled";
}
