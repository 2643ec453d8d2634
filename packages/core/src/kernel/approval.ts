import type { EventOf, Progress } from "../journal/entry.ts";
import { type AnySchema, toJsonSchema } from "../schema.ts";
import { type Json, sameJson } from "../values/json.ts";
import type { Node } from "./node.ts";

export interface ApprovalRequest {
  title: string;
  show: Json;
  edit?: AnySchema;
  timeoutMs?: number;
}

/** Asks a person, unless this very request is already open or answered, and waits for the one decision that counts. */
export async function obtainAnswer(node: Node, request: ApprovalRequest): Promise<EventOf<"approval.answered">> {
  const { exec, path } = node;
  const { clock, store } = exec.host;
  await node.untilSourcesSucceed();
  const progress = node.progress as Progress;
  // An approval covers exactly what was shown, and a deploy may have changed that.
  if (progress.approval?.title !== request.title || !sameJson(progress.approval.value, request.show)) {
    node.withdrawApproval();
    node.record({
      type: "approval.requested",
      path,
      approval: `apr_${exec.host.newId()}`,
      title: request.title,
      value: request.show,
      editSchema: request.edit && JSON.parse(JSON.stringify(toJsonSchema(request.edit, "input"))),
      until: deadlineIn(request.timeoutMs, clock.now()),
    });
  }
  let until = progress.approval?.until;
  while (!progress.answer) {
    if (until === undefined || clock.now() < until) {
      await node.wait({ key: path, until });
      continue;
    }
    // The store picks the winner between the deadline and an answer, and either comes back through the inbox.
    await exec.journal.committed();
    await exec.persist(() =>
      store.decide(progress.approval?.approval as string, { status: "expired", at: clock.now() }),
    );
    until = undefined;
  }
  return progress.answer;
}

export function deadlineIn(ms: number | undefined, now: number): number | undefined {
  // A time past the last that a Date can hold would not survive a database either.
  return ms === undefined || now + ms > 8e15 ? undefined : Math.ceil(now + ms);
}

export function reasonFor({ status, by, note }: EventOf<"approval.answered">): string {
  if (status === "expired") return "Nobody answered before the deadline";
  return `${status === "approved" ? "Approved" : "Rejected"}${by ? ` by ${by}` : ""}${note ? `: ${note}` : ""}`;
}
