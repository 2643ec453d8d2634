import { PtcError } from "../errors.ts";
import { type Block, kindOf } from "../graph/spec.ts";
import { BlobLoad } from "../journal/blobs.ts";
import { prefixUnder } from "../journal/paths.ts";
import { toApproval, toNodeRecord, toRun } from "../journal/records.ts";
import { RunState } from "../journal/state.ts";
import { withEarlierTurns } from "../journal/turns.ts";
import { History } from "../kernel/history.ts";
import type { Host } from "../kernel/host.ts";
import type { ApprovalFilter, CountFilter, RunFilter } from "../ports/store.ts";
import { isName } from "../support/checks.ts";
import { quote, suggest } from "../support/text.ts";
import type { Approval, NodeFilter, NodeRecord, Run, Runtime } from "./types.ts";

const PAGE = { usual: 50, most: 1000 };
const STATUSES = ["queued", "running", "waiting", "blocked", "succeeded", "failed", "cancelled"];

export async function listRuns({ store }: Host, filter: RunFilter): Promise<{ runs: Run[]; cursor?: string }> {
  const { status, workflow, tenant, limit = PAGE.usual } = filter;
  checkLimit(limit);
  checkStatus(status);
  for (const key of ["createdAfter", "createdBefore"] as const) {
    if (filter[key] === undefined || Number.isSafeInteger(filter[key])) continue;
    const message = `"${key}" must be a time in whole milliseconds since 1970, but is ${quote(filter[key])}.`;
    throw new PtcError("invalid_input", message);
  }
  if (!couldMatch(workflow, tenant)) return { runs: [] };
  const { runs, cursor } = await store.list({ ...filter, limit: Math.min(limit, PAGE.most) });
  return { runs: runs.map((run) => toRun(run)), ...(cursor !== undefined && { cursor }) };
}

export async function countRuns({ store }: Host, { status, tenant, limit }: CountFilter): Promise<number> {
  if (limit !== undefined) checkLimit(limit);
  checkStatus(status);
  return couldMatch(tenant) ? store.count({ status, tenant, limit }) : 0;
}

export async function findApproval({ store }: Host, id: string): ReturnType<Runtime["approval"]> {
  const stored = isName(id) ? await store.approval(id) : undefined;
  return stored && { ...toApproval(stored), status: stored.status, ...(stored.by !== undefined && { by: stored.by }) };
}

export async function listApprovals({ store }: Host, filter: ApprovalFilter): Promise<Approval[]> {
  if (filter.limit !== undefined) checkLimit(filter.limit);
  if (!couldMatch(filter.runId, filter.tenant, filter.after)) return [];
  return (await store.approvals(filter)).map(toApproval);
}

export async function readState({ store }: Host, id: string): Promise<RunState> {
  return RunState.fold(await store.read(id, 0));
}

export async function listNodes(host: Host, id: string, { path, values = true }: NodeFilter): Promise<NodeRecord[]> {
  const state = await readState(host, id);
  const isWanted = (node: { path: string }) => path === undefined || node.path === path;
  const entries = [...state.nodes.values()].filter(isWanted);
  if (values) {
    const load = new BlobLoad();
    for (const entry of withEarlierTurns(state, entries)) load.addEntry(entry);
    await load.run((stored) => host.store.load(stored));
  }
  const records = entries.map((entry) => toNodeRecord(state, entry, values));
  const definition = state.hasEnded ? undefined : host.catalog.findRunnable(state.started.workflow);
  const root = definition && host.catalog.rootOf(definition);
  if (root?.kind !== "workflow") return records;
  return [...records, ...[...pendingIn(root.graph, "", state, new History(state))].filter(isWanted)];
}

/** Nodes that have not started are in no journal, so they come from the graph. */
function* pendingIn(block: Block, prefix: string, state: RunState, history: History): Generator<NodeRecord> {
  for (const spec of block.namespace.nodes.values()) {
    const path = prefix + spec.id;
    const entry = state.nodes.get(path);
    if (!entry)
      yield {
        path,
        status: "pending",
        attempts: 0,
        kind: kindOf(spec),
        ...("task" in spec && { task: spec.task.name }),
      };
    else if (entry.status !== "running" || entry.attempts > 0) continue;
    else if (spec.type === "call" && spec.task.kind === "workflow")
      yield* pendingIn(spec.task.graph, prefixUnder(path), state, history);
    else if ("body" in spec)
      for (const item of history.prefixesUnder(path)) yield* pendingIn(spec.body, item, state, history);
  }
}

function checkStatus(status: string | undefined): void {
  if (status !== undefined && !STATUSES.includes(status)) {
    throw new PtcError("invalid_input", `${quote(status)} is no status. ${suggest(String(status), STATUSES)}`);
  }
}

function checkLimit(limit: number): void {
  if (!Number.isInteger(limit) || limit < 1)
    throw new PtcError("invalid_input", `"limit" must be a whole number, 1 or more, but is ${quote(limit)}.`);
}

/** Text that no name can be is kept from the store, which may not be able to take it. */
function couldMatch(...names: (string | undefined)[]): boolean {
  return names.every((name) => name === undefined || isName(name));
}
