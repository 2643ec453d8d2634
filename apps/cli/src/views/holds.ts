import type { Approval, NodeRecord, Run } from "@ptc/core";
import type { Commands } from "../output/commands.ts";
import { toJson } from "../output/json.ts";
import { oneLine, paint } from "../output/text.ts";
import { describeTime } from "../output/time.ts";
import type { Standing } from "../standing.ts";

const MAX_SHOWN = 5;

/** One thing that holds a run up, and the commands that free it. All of it is safe to print. */
interface Hold {
  reason: string;
  ways: { when: string; command: string }[];
}

export function holdsOf(standing: Standing, command: Commands): Hold[] {
  const { run, nodes, approvals, timers } = standing;
  if (run.status === "failed") {
    if (nodes.some(({ status }) => status === "undone")) return [];
    return [hold("Nothing was undone.", ["To go on from where it failed", command("retry", [run.id])])];
  }
  if (run.endedAt !== undefined) return [];

  const repairs = nodes.flatMap((node) => repairOf(node, standing, command) ?? []);
  if (run.status === "blocked" && repairs.length === 0) {
    repairs.push(
      hold(
        "An operator has to mend the cause.",
        ["Once it is mended", command("retry", [run.id])],
        ["To give the run up", command("cancel", [run.id])],
      ),
    );
  }
  // An answer or a settlement may be on its way into such a run, and its journal would not show that yet.
  if (run.status === "queued") return [resumeHold(run, command)];
  const resume: Way = ["A worker carries it on then. Without one", command("resume", [run.id])];
  return [
    ...repairs,
    ...approvals.map((approval) => approvalHold(approval, command)),
    ...nodes.flatMap((node) => messageHold(node, standing, command) ?? []),
    ...Array.from(timers, ([path, until]) => hold(`${path} sleeps until ${describeTime(until)}.`, resume)),
    ...(run.status === "running" ? [resumeHold(run, command)] : []),
  ];
}

export function resumeHold({ id, status }: Run, command: Commands): Hold {
  return status === "running"
    ? hold("A process holds it.", ["If that one has died, and no worker is running", command("resume", [id])])
    : hold("No process holds it, and a worker would take it.", ["To carry it on here", command("resume", [id])]);
}

export function approvalHold(
  { id, runId, path, title, show, editSchema, expiresAt }: Approval,
  command: Commands,
): Hold {
  if (hasPassed(expiresAt)) return overdue(`The approval ${path}`, runId, expiresAt, command);
  return hold(
    `${path} waits for a person to approve "${oneLine(title, 200)}"${untilTime(expiresAt)}: ${toJson(show)}`,
    [editSchema ? "To approve (--edit JSON changes it)" : "To approve", command("approve", [id])],
    ["To reject", command("reject", [id])],
  );
}

/** With `commandForAll`, only the first few. A command stands alone on its line, so that it is easy to copy. */
export function describeHolds(holds: Hold[], commandForAll?: string): string {
  const hidden = commandForAll ? holds.length - MAX_SHOWN : 0;
  const shown =
    hidden > 0
      ? [
          ...holds.slice(0, MAX_SHOWN),
          hold(`And ${hidden.toLocaleString("en")} more.`, ["To see all", commandForAll as string]),
        ]
      : holds;
  const lines = shown.flatMap(({ reason, ways }) => [
    `  ${reason}`,
    ...ways.flatMap(({ when, command }) => [paint("dim", `    ${when}:`), `      ${paint("cyan", command)}`]),
  ]);
  return lines.join("\n");
}

function repairOf({ path, task, status, error }: NodeRecord, { run, timers }: Standing, command: Commands) {
  const settle = (flag: string) => command("settle", [run.id, path], [flag]);
  if (status === "in_doubt") {
    return hold(
      `${path} waits for an operator to find out whether the write "${task}" took effect.`,
      ["If it did (add --output JSON if the tool returns something)", settle("--done")],
      ["If it did not, to try it again", settle("--not-done")],
    );
  }
  if (status !== "succeeded" || error?.code !== "undo_failed" || timers.has(path)) return undefined;
  return hold(
    `${path} could not be undone.`,
    ["To try again", settle("--not-done")],
    ["If it was undone by hand", settle("--done")],
  );
}

function messageHold({ path, kind, status, until }: NodeRecord, { run, channels }: Standing, command: Commands) {
  const channel = channels.get(path);
  if (kind !== "receive" || status !== "waiting" || channel === undefined) return undefined;
  if (hasPassed(until)) return overdue(`The wait of ${path} for a message`, run.id, until, command);
  return hold(`${path} waits for a message on "${channel}"${untilTime(until)}.`, [
    "To send one, as JSON on standard input",
    command("send", [run.id, channel, "-"]),
  ]);
}

function overdue(subject: string, runId: string, time: number, command: Commands): Hold {
  return hold(`${subject} expired at ${describeTime(time)}.`, ["To carry the run on", command("resume", [runId])]);
}

type Way = [when: string, command: string];

function hold(reason: string, ...ways: Way[]): Hold {
  return { reason: oneLine(reason, 1000), ways: ways.map(([when, command]) => ({ when, command })) };
}

function hasPassed(time: number | undefined): time is number {
  return time !== undefined && time <= Date.now();
}

function untilTime(time: number | undefined): string {
  return time === undefined ? "" : ` until ${describeTime(time)}`;
}
