import { messageOf, PtcError, runError } from "../errors.ts";
import { buildGraph } from "../graph/builder.ts";
import { BlobLoad } from "../journal/blobs.ts";
import type { Entry } from "../journal/entry.ts";
import { prefixOf, prefixUnder } from "../journal/paths.ts";
import { RunState } from "../journal/state.ts";
import type { Claim } from "../ports/store.ts";
import type { RootDefinition } from "./catalog.ts";
import { type Findings, findMisfit, inspectRoot } from "./compatibility.ts";
import { Execution } from "./execution.ts";
import { History } from "./history.ts";
import type { Host } from "./host.ts";
import type { PreparedRun } from "./new-run.ts";
import { startTracing } from "./tracing.ts";

const MAX_CRASHES = 5;

const CRASH_LOOP = runError(
  "crash_loop",
  `${MAX_CRASHES} processes in a row died while holding this run, with no progress in between. Mend the cause and retry it, or cancel it.`,
  "",
);

/** With a caller's id the run is committed first, or a duplicate would do the work before it is refused. */
export function beginRun(
  host: Host,
  task: RootDefinition,
  { run, started }: PreparedRun,
  commitsFirst: boolean,
): Execution {
  const exec = new Execution(host, run, host.store.begin(run), new RunState(started));
  exec.hasRecorded = true;
  exec.tracing = startTracing(host, run, []);
  exec.tracing?.opened(started);
  exec.journal.enqueue(started);
  exec.listen();
  const start = () => {
    if (exec.isHalted) return;
    exec.startRoot(task);
    // A cancel that came with the first commit found no root to stop.
    if (exec.isCancelling) exec.cancel();
  };
  if (commitsFirst) exec.journal.committed().then(start);
  else start();
  return exec;
}

export function resumeRun(host: Host, task: RootDefinition, claim: Claim): Execution {
  const exec = new Execution(host, claim.run, claim.lease, RunState.fold(claim.events));
  exec.tracing = startTracing(host, claim.run, claim.events);
  const goOn = () => {
    exec.scheduler.goOn();
    exec.activity.leave();
  };
  exec.activity.enter();
  takeUp(exec, task, claim).then(goOn, (thrown) =>
    exec.park(runError("unreadable_run", `The run cannot be read: ${messageOf(thrown)}`, "")),
  );
  return exec;
}

async function takeUp(exec: Execution, task: RootDefinition, { inbox, crashes }: Claim): Promise<void> {
  const { state } = exec;
  const blockedBy = state.status === "blocked" ? state.error?.code : undefined;
  if (state.hasEnded) exec.inbox.reopen(inbox);
  exec.inbox.take(inbox);
  if (state.hasEnded) return exec.leave(undefined, { status: "failed", error: state.error });
  exec.listen();

  const isCrashLooping =
    (crashes >= MAX_CRASHES || blockedBy === CRASH_LOOP.code) && !inbox.some(({ type }) => type === "retry");
  if (isCrashLooping && !inbox.some(({ type }) => type === "cancel")) return exec.park(CRASH_LOOP);
  const avoidsCode = exec.isCancelling && (isCrashLooping || blockedBy === "incompatible_code");
  await rebuild(exec, task, avoidsCode);
}

/** Brings the run's nodes to where its journal left them, and starts nothing new. */
export async function rebuild(exec: Execution, task: RootDefinition, avoidsCode: boolean): Promise<void> {
  exec.history = new History(exec.state);
  const findings = inspectRoot(exec, task);
  const load = blobsNeeded(exec, task, findings);
  const isUnreadable = load.isNeeded && !(await loadOrGiveUp(exec, load));
  const problem = avoidsCode || isUnreadable ? undefined : (findings.problem ?? (await findMisfit(findings)));
  if (exec.isHalted) return;
  if (problem && !exec.isCancelling) return exec.refuseCode(problem);

  const isBare = avoidsCode || isUnreadable || problem !== undefined;
  for (const [approval, { path }] of exec.state.openApprovals) {
    const isGone =
      isBare || findings.removedPaths.some((removed) => path === removed || path.startsWith(prefixUnder(removed)));
    if (isGone) exec.record({ type: "approval.withdrawn", path, approval });
  }
  await exec.scheduler.catchUp(() => exec.startRoot(isBare ? withoutNodes(task) : task));
}

/** False if a value is lost and the run is cancelled, which is the only way for it to end. */
async function loadOrGiveUp(exec: Execution, load: BlobLoad): Promise<boolean> {
  try {
    await exec.persist(() => load.run((values) => exec.host.store.load(values)));
    return true;
  } catch (thrown) {
    if (exec.isCancelling && thrown instanceof PtcError && thrown.code === "unreadable_value") return false;
    throw thrown;
  }
}

/** A cancelled run whose code cannot be used is cleaned up from its journal alone. */
function withoutNodes(task: RootDefinition): RootDefinition {
  const { name, input } = task;
  const onFailure = task.kind === "workflow" ? task.onFailure : undefined;
  return { kind: "workflow", name, input, onFailure, graph: buildGraph(name, () => null) };
}

function blobsNeeded({ state, host }: Execution, task: RootDefinition, { spent }: Findings): BlobLoad {
  const load = new BlobLoad().addEntry(state.root);
  const around = (prefix: string) => state.nodes.get(prefix.slice(0, -1));
  const isInRoutine = ({ path }: Entry) => (prefixOf(path) === "" ? task : around(prefixOf(path)))?.kind === "routine";
  for (const entry of state.nodes.values()) {
    const isShownToPolicies = host.policies.length > 0 && (entry.kind === "read" || entry.kind === "write");
    if (isShownToPolicies) load.addEntry(entry);
    else if (state.isInsideFinished(entry)) continue;
    else if (!entry.isFinished || isInRoutine(entry)) load.addEntry(entry);
    else if (!spent.has(entry)) load.addOutput(entry);
  }
  for (const channel of state.mail.values()) for (const message of channel.values()) load.addEvent(message);
  return load;
}
