import type { NodeRecord, Run, RunError, Runtime } from "@ptc/core";
import prettyMs from "pretty-ms";
import { toJson } from "../output/json.ts";
import { tell } from "../output/streams.ts";
import { type Colour, count, oneLine, paint } from "../output/text.ts";
import type { Project } from "../project.ts";

const MAX_WAITS_SHOWN = 10;

export function colourOf(status: string): Colour {
  if (status === "succeeded") return "green";
  return ["failed", "cancelled", "invalid"].includes(status) ? "red" : "yellow";
}

export function describeOutcome(run: Run): string {
  const status = paint(colourOf(run.status), run.status);
  const ending = run.endedAt === undefined ? `is ${status}` : `${status} in ${prettyMs(run.endedAt - run.createdAt)}`;
  const headline = `${paint("bold", oneLine(run.workflow))} ${ending} ${paint("dim", `(${describeUsage(run.usage)})`)}`;
  return run.error ? `${headline}\n  ${describeError(run.error)}` : headline;
}

export function describeUsage({ toolCalls, modelCalls, inputTokens, outputTokens, usd }: Run["usage"]): string {
  const parts = [count(toolCalls, "tool call"), modelCalls ? count(modelCalls, "model call") : "no model calls"];
  if (inputTokens + outputTokens > 0) parts.push(count(inputTokens + outputTokens, "token"));
  if (usd) parts.push(`$${usd.toFixed(4)}`);
  return parts.join(", ");
}

export function describeError({ path, code, message }: RunError): string {
  return oneLine(`${path ? `${path}: ` : ""}[${code}] ${message}`, 4000);
}

/** Says so if runs will be lost when this process ends. */
export async function warnOfLostRuns({ runtime, isDurable }: Project): Promise<void> {
  if (isDurable) return;
  const exists = async (status: Run["status"]) => (await runtime.list({ status, limit: 1 })).runs.length > 0;
  if ((await exists("waiting")) || (await exists("blocked"))) {
    tell("Runs are kept in memory only, so one that has not finished cannot be resumed after this command.");
  }
  if (await exists("queued"))
    tell(paint("yellow", "Spawned runs have not run: they need a worker, and are kept in memory only."));
}

/** One sentence for each thing that holds up a waiting or blocked run. */
export async function describeWaits(runtime: Runtime, run: Run): Promise<string[]> {
  const approvals = await runtime.approvals({ runId: run.id });
  const waits = approvals.map(({ path, title, show, expiresAt }) =>
    oneLine(`${path} waits for a person to approve "${title}"${untilTime(expiresAt)}: ${toJson(show)}`, 1000),
  );

  const channels = new Map<unknown, unknown>();
  for await (const { path, channel } of runtime.events(run.id, { follow: false })) {
    if (path !== undefined && channel !== undefined) channels.set(path, channel);
  }
  for (const node of await runtime.nodes(run.id)) {
    const wait = describeWait(node, channels.get(node.path));
    if (wait) waits.push(oneLine(`${node.path} ${wait}.`));
  }

  const hidden = waits.length - MAX_WAITS_SHOWN;
  return hidden > 0 ? [...waits.slice(0, MAX_WAITS_SHOWN), `And ${hidden} more.`] : waits;
}

function describeWait({ status, kind, task, until }: NodeRecord, channel: unknown): string | undefined {
  if (status === "in_doubt") return `waits for an operator to find out whether the write "${task}" took effect`;
  if (status !== "waiting") return undefined;
  if (kind === "receive") return `waits for a message on "${channel}"${untilTime(until)}`;
  return kind === "sleep" ? `sleeps${untilTime(until)}` : undefined;
}

function untilTime(time: number | undefined): string {
  return time === undefined ? "" : ` until ${new Date(time).toJSON()}`;
}
