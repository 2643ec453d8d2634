import { PtcError } from "../errors.ts";
import { hasEnded } from "../journal/status.ts";
import type { Host } from "../kernel/host.ts";
import type { Signal, StoredRun } from "../ports/store.ts";
import { fromJson, parse } from "../schema.ts";
import { checkName } from "../support/checks.ts";
import { quote, suggest } from "../support/text.ts";
import { encode } from "../values/encode.ts";
import { openNodesOf } from "./open-nodes.ts";
import { readState } from "./reading.ts";

// Each of these refuses what it can see to be wrong, so that the sender hears of it, and posts the rest to the inbox.

export async function sendMessage(host: Host, run: StoredRun, channel: string, message: unknown): Promise<void> {
  checkName(channel, "A channel", "invalid_input");
  const subject = `The message on "${channel}"`;
  const value = encode(message, subject, host.limits);
  const at = host.clock.now();
  // Only in a parked run is it known which node will take the message.
  if (run.status === "waiting") await checkMessage(host, run.id, channel, message, subject);
  await post(host, run, { id: host.newId(), at, type: "message", channel, value });
}

async function checkMessage(host: Host, id: string, channel: string, message: unknown, subject: string): Promise<void> {
  const { nodes } = await readState(host, id);
  const now = host.clock.now();
  const receivers = [...nodes.values()].filter(
    ({ status, progress }) =>
      status === "waiting" && progress?.start.channel === channel && now < (progress.start.until ?? Infinity),
  );
  const spec = receivers.length === 1 ? (await openNodesOf(host, id)).get(receivers[0]?.path as string) : undefined;
  if (spec?.type === "receive") await parse(spec.schema, message, "invalid_input", subject);
}

export async function settleWrite(
  host: Host,
  run: StoredRun,
  path: string,
  outcome: { done: boolean; output?: unknown },
): Promise<void> {
  const done = outcome?.done;
  if (typeof done !== "boolean")
    throw new PtcError("invalid_input", `"done" must be true or false, but is ${quote(done)}.`);
  const { nodes } = await readState(host, run.id);
  const write = nodes.get(path);
  if (write?.status !== "in_doubt" && !write?.hasFailedUndo) {
    const open = [...nodes.values()]
      .filter((entry) => entry.status === "in_doubt" || entry.hasFailedUndo)
      .map((entry) => entry.path);
    const hint = write ? `It is ${write.status}.` : suggest(String(path), open);
    throw new PtcError("not_in_doubt", `${quote(path)} is not a write that waits to be settled. ${hint}`);
  }
  const at = host.clock.now();
  if (write.hasFailedUndo && !done) return post(host, run, { id: host.newId(), at, type: "retry" });

  const subject = `The output of "${path}"`;
  const hasOutput = done && !write.hasFailedUndo;
  const spec = hasOutput ? (await openNodesOf(host, run.id)).get(path) : undefined;
  const schema = spec?.type === "call" ? spec.task.output : undefined;
  const given = schema ? await fromJson(schema, outcome.output) : outcome.output;
  if (schema) await parse(schema, given, "invalid_input", subject);
  const output = hasOutput ? encode(given, subject, host.limits) : undefined;
  // An undo is no attempt of the write's, and is known by 0.
  const attempt = write.hasFailedUndo ? 0 : write.attempts;
  await post(host, run, {
    id: `settle/${path}/${attempt}`,
    at,
    type: "settle",
    path,
    attempt,
    settlement: { done, output, by: "operator" },
  });
}

export async function retryRun(host: Host, run: StoredRun): Promise<void> {
  if (run.status !== "failed" && run.status !== "blocked") {
    throw new PtcError(
      "cannot_retry",
      `The run ${quote(run.id)} is ${run.status}. Only a failed or blocked run can be retried.`,
    );
  }
  const undone = run.status === "failed" && (await readState(host, run.id)).firstUndone;
  if (undone) {
    throw new PtcError(
      "cannot_retry",
      `The run ${quote(run.id)} undid "${undone.path}", so it cannot go on from where it failed. Start a new run.`,
    );
  }
  await post(host, run, { id: host.newId(), at: host.clock.now(), type: "retry" });
}

/** A run that has ended is left as it is: the caller wanted it to stop, and it has. */
export async function cancelRun(host: Host, run: StoredRun): Promise<void> {
  if (!hasEnded(run)) await host.store.post(run.id, { id: host.newId(), at: host.clock.now(), type: "cancel" });
}

async function post({ store }: Host, { id }: StoredRun, signal: Signal): Promise<void> {
  const result = await store.post(id, signal);
  if (result === "duplicate")
    throw new PtcError("already_decided", "That write has just been settled by someone else.");
  if (result !== "posted") throw new PtcError("run_ended", `The run ${quote(id)} has ended, and takes nothing more.`);
}
