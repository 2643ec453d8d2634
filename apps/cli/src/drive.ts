import type { Run } from "@ptc/core";
import { EXIT, exitCodeOf, interruption, isRefusal } from "./exit.ts";
import { toJson } from "./output/json.ts";
import { toReadable } from "./output/readable.ts";
import { print, tell } from "./output/streams.ts";
import { count, paint, printable } from "./output/text.ts";
import { fromNow } from "./output/time.ts";
import { type OpenProject, type Project, type ProjectOptions, withRuntime } from "./project.ts";
import { mustGet, readStanding } from "./standing.ts";
import { sitOutTimers } from "./timers.ts";
import { describeHolds, holdsOf, resumeHold } from "./views/holds.ts";
import { NodeView } from "./views/nodes.ts";
import { describeOutcome } from "./views/outcome.ts";

const SILENCE_MS = 2000;

export interface DriveOptions extends ProjectOptions {
  detach?: boolean;
  wait: number;
}

interface Drive {
  /** Takes the run as far as it goes without waiting. */
  go(): Promise<Run>;
  /** Known unless the run is a new one. */
  id?: string;
}

/** Records a fact about a stored run, and carries that run on. `record` gives the run's id. */
export function actOnRun(
  project: Project,
  options: DriveOptions & { goal?: Run["status"] },
  record: (project: OpenProject) => Promise<string>,
): Promise<number> {
  return driveRun(project, options, async (open) => {
    const { runtime } = open;
    const id = await record(open);
    const leave = () => mustGet(runtime, id);
    async function resume(): Promise<Run> {
      try {
        return await runtime.resume(id);
      } catch (error) {
        if (!isRefusal(error) || error.code !== "unknown_workflow") throw error;
        tell("This command has no config with the run's workflow, so the run is left to a process that has.");
        return leave();
      }
    }
    return { id, go: options.detach ? leave : resume };
  });
}

/** Drives one run in this process, shows it as it goes, and prints how it ended or what it waits for. */
export async function driveRun(
  project: Project,
  options: DriveOptions & { goal?: Run["status"]; creates?: boolean },
  prepare: (project: OpenProject) => Promise<Drive>,
): Promise<number> {
  const view = new NodeView();
  const { run, wasInterrupted } = await withRuntime(project, { ...options, observer: view }, async (open) => {
    const drive = await prepare(open);
    const interrupted = interruption();
    const waitMs = options.detach ? 0 : options.wait;
    const { run, isClosed } = await follow(open, drive, view, waitMs, interrupted).finally(() => view.close());
    tell(`\n${describeOutcome(run)}`);
    if (options.goal === "cancelled" && run.status === "blocked") {
      tell("  The cancel is on record, and the run ends once it is freed.");
    }
    if (run.status !== "succeeded" && run.status !== "cancelled") {
      const holds = isClosed
        ? [resumeHold(run, open.command)]
        : holdsOf(await readStanding(open.runtime, run), open.command);
      if (holds.length > 0) tell(describeHolds(holds, open.command("show", [run.id], ["--all"])));
    }
    tellOfSpawned(view.spawned, open);
    return { run, wasInterrupted: interrupted.aborted };
  });

  if (options.json) await print(toJson(run, 2));
  else if (run.output !== undefined) await print(toReadable(run.output));
  else if (options.detach) await print(printable(run.id));
  if (options.detach || run.status === options.goal) return EXIT.succeeded;
  return wasInterrupted && run.status !== "succeeded" && run.status !== "failed"
    ? EXIT.interrupted
    : exitCodeOf(run.status);
}

export function tellOfSpawned(spawned: number, { command, isRemote }: OpenProject): void {
  if (spawned === 0 || isRemote) return;
  tell(
    paint(
      "yellow",
      `${count(spawned, "spawned run")} queued for a worker. If none is running: ${command("worker", [])}`,
    ),
  );
}

/** Ctrl-C cancels a run that this command started. Any other run, and any run on SIGTERM, is handed back. */
async function follow({ runtime }: OpenProject, drive: Drive, view: NodeView, waitMs: number, signal: AbortSignal) {
  let isClosed = false;
  let stopping: Promise<void> | undefined;
  function handBack(): Promise<void> {
    tell("Leaving the run once running writes have ended. Press Ctrl-C again to stop at once.");
    isClosed = true;
    return runtime.close();
  }
  async function cancel(): Promise<void> {
    tell("Cancelling once running writes have ended. Press Ctrl-C again to stop at once.");
    await runtime.cancel(await view.runId).catch(handBack);
  }
  signal.addEventListener("abort", () => {
    const isOwn = drive.id === undefined || view.hasStartedRun;
    stopping = signal.reason === "SIGINT" && isOwn ? cancel() : handBack();
  });

  const silence = setTimeout(async () => {
    const stored = drive.id === undefined ? undefined : await runtime.get(drive.id).catch(() => undefined);
    if (stored?.status !== "running" || view.hasSeenRun) return;
    tell("The run is in the hands of a process. Waiting until it ends or waits, or that process is found dead.");
  }, SILENCE_MS);
  let run = await drive.go().finally(() => clearTimeout(silence));

  const onWait = (until: number) => tell(paint("dim", `Waiting for a timer that ends ${fromNow(until)}.`));
  run = await sitOutTimers(runtime, run, { waitMs, signal, onWait }).catch((error) => {
    if (isClosed) return run;
    throw error;
  });
  await stopping;
  // A run that was parked when the cancel came has yet to act on it.
  if (signal.aborted && !isClosed) run = await runtime.resume(run.id);
  return { run, isClosed };
}
