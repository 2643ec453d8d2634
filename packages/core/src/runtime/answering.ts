import { PtcError } from "../errors.ts";
import type { Host } from "../kernel/host.ts";
import type { Decision, StoredApproval } from "../ports/store.ts";
import { parse } from "../schema.ts";
import { checkName, isName } from "../support/checks.ts";
import { quote } from "../support/text.ts";
import { adopt } from "../values/adopt.ts";
import { encode } from "../values/encode.ts";
import { type Json, sameJson } from "../values/json.ts";
import { openNodesOf } from "./open-nodes.ts";
import type { Runtime } from "./types.ts";

const MAX_NOTE_LENGTH = 10_000;

export async function answerApproval(host: Host, ...[id, answer]: Parameters<Runtime["answer"]>): Promise<void> {
  const { store, clock } = host;
  const { approved, value, by, note } = answer ?? {};
  if (typeof approved !== "boolean")
    throw new PtcError("invalid_input", `"approved" must be true or false, but is ${quote(approved)}.`);
  if (by !== undefined) checkName(by, '"by"', "invalid_input");
  if (note !== undefined && (typeof note !== "string" || note.length > MAX_NOTE_LENGTH)) {
    throw new PtcError("invalid_input", `"note" must be text of at most ${MAX_NOTE_LENGTH} characters.`);
  }
  const approval = isName(id) ? await store.approval(id) : undefined;
  if (!approval) throw new PtcError("unknown_approval", `No approval has the id ${quote(id)}.`);
  if (approval.status !== "open") throw alreadyDecided(approval);

  const at = clock.now();
  const isLate = at >= (approval.expiresAt ?? Infinity);
  const edit = approved && !isLate && value !== undefined ? await validEdit(host, approval, value) : undefined;
  const decision: Decision = isLate
    ? { status: "expired", at }
    : { status: approved ? "approved" : "rejected", value: edit, by, note, at };
  if (!(await store.decide(id, decision)) || isLate) throw alreadyDecided((await store.approval(id)) ?? approval);
}

async function validEdit(host: Host, approval: StoredApproval, value: unknown): Promise<Json | undefined> {
  const subject = `The edit of "${approval.path}"`;
  if (approval.editSchema === undefined) {
    if (sameJson(encode(value, subject, host.limits), adopt(approval.show))) return undefined;
    throw new PtcError("invalid_input", `"${approval.path}" allows no edit. Approve it as shown, or reject it.`);
  }
  host.catalog.mustFindRunnable(approval.workflow);
  const spec = (await openNodesOf(host, approval.runId)).get(approval.path);
  if (spec?.type === "approval" && spec.edit)
    return encode(await parse(spec.edit, value, "invalid_input", subject), subject, host.limits);
  const now = await host.store.approval(approval.id);
  if (now && now.status !== "open") throw alreadyDecided(now);
  throw new PtcError(
    "incompatible_code",
    `${subject} cannot be checked, because this code has no such approval with an "edit".`,
  );
}

function alreadyDecided({ path, status, by }: StoredApproval): PtcError {
  const what = status === "expired" ? "has expired" : `was already ${status}${by === undefined ? "" : ` by ${by}`}`;
  return new PtcError("already_decided", `The approval "${path}" ${what}.`);
}
