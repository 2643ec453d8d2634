import { PtcError } from "@ptc/core";
import type { Claim, Commit, Signal, Store, StoreSession } from "@ptc/core/store";
import type { Connection, SharedConnection } from "./connection/connection.ts";
import { call } from "./connection/database.ts";
import { queueOf } from "./dispatch/boss.ts";
import { Dispatcher } from "./dispatch/dispatcher.ts";
import { addErrand, settleErrand, takeErrands } from "./dispatch/errands.ts";
import { hashOfSignal, toCommitRow } from "./format/commit.ts";
import { Owner } from "./leases/owner.ts";
import { pruneLimits, swapLimit } from "./limits.ts";

export const DEFAULT_LEASE_MS = 5000;
const PRUNED_AT_ONCE = 500;

/** Connects first, so that a wrong address or a newer database is an error here rather than in the first run. */
export async function storeOn(shared: SharedConnection, leaseMs: number): Promise<Store> {
  await shared.get();
  return { storeVersion: 1, open: () => openSession(shared, leaseMs) };
}

function openSession(shared: SharedConnection, leaseMs: number): StoreSession {
  shared.join();
  const { hints } = shared;
  const owner = new Owner(shared, leaseMs);
  const dispatchers = new Set<Dispatcher>();
  let closing: Promise<void> | undefined;

  /** Closing waits for these, so that the connection is not taken from under them. */
  function use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    if (owner.isClosed) return Promise.reject(new PtcError("closed", "This session of the store is closed."));
    return owner.track(shared.get().then(work));
  }

  /** Behind a pooler no notification comes back, not even this process's own. */
  function posted(runId: string): void {
    hints.signalled(runId);
    hints.changed(runId);
    hints.due();
  }

  async function claim({ database }: Connection, id: string): Promise<Claim | undefined> {
    await Promise.all([owner.introduce(), hints.askWhoWatches()]);
    const claimed = await call(database, "claim($1, $2)", [owner.id, id]);
    return claimed === null ? undefined : (await owner.takeUp([JSON.parse(claimed)]))[0];
  }

  return {
    create: (run, started) =>
      use(async () => {
        const usage = { inputTokens: 0, outputTokens: 0, modelCalls: 0, toolCalls: 0 };
        const commit: Commit = {
          events: [started],
          consumed: [],
          opened: [],
          withdrawn: [],
          usage,
          progressed: false,
          release: { status: "queued" },
        };
        const row = toCommitRow({ run, key: undefined, epoch: 1, seq: 0, at: run.createdAt, blobs: undefined }, commit);
        const [outcome] = await owner.commits.submit(row);
        if (outcome === "exists") return false;
        hints.changed(run.id);
        hints.due(queueOf(run.workflow, run.tenant !== undefined));
        return true;
      }),
    begin: (run) => owner.begin(run),
    claim: async (id) => (owner.isClosed ? undefined : use((connection) => claim(connection, id))),
    async work(options) {
      const dispatcher = new Dispatcher(owner, options);
      dispatchers.add(dispatcher);
      await dispatcher.work().finally(() => dispatchers.delete(dispatcher));
    },

    get: (id) => use(({ reader }) => reader.get(id)),
    list: (filter) => use(({ reader }) => reader.list(filter)),
    count: (filter) => use(({ reader }) => reader.count(filter)),
    read: (id, after, limit) => use(({ reader }) => reader.read(id, after, limit)),
    load: (values) => use(({ reader }) => reader.load(values)),
    watch: (id, watcher) => hints.watch(id, watcher),
    approvals: (filter) => use(({ reader }) => reader.openApprovals(filter)),
    approval: (id) => use(({ reader }) => reader.approval(id)),

    decide: (id, decision) =>
      use(async ({ database }) => {
        const signal: Signal = { id, at: decision.at, type: "answer", approval: id, decision };
        const params = [
          id,
          decision.status,
          JSON.stringify(decision.by) ?? null,
          hashOfSignal(id),
          JSON.stringify(signal),
        ];
        const runId = await call(database, "decide($1, $2, $3, $4, $5)", params);
        if (runId !== null) posted(runId);
        return runId !== null;
      }),
    post: (runId, signal) =>
      use(async ({ database }) => {
        const params = [runId, hashOfSignal(signal.id), JSON.stringify(signal), signal.type === "retry"];
        const result = (await call(database, "post($1, $2, $3, $4)", params)) as Awaited<
          ReturnType<StoreSession["post"]>
        >;
        if (result === "posted") posted(runId);
        return result;
      }),

    swapLimit: (key, change) => use(({ database }) => swapLimit(database, owner, key, change)),
    addErrand: (errand) => use(({ database }) => addErrand(database, errand)),
    takeErrands: (queues, options) => use(({ database }) => takeErrands(database, queues, options)),
    settleErrand: (errand, next) => use(({ database }) => settleErrand(database, errand, next)),

    prune: (endedBefore) =>
      use(async ({ database }) => {
        await pruneLimits(database);
        const total = { runs: 0, blobs: 0 };
        for (let after: number | null = 0; after !== null; ) {
          const batch = await call(database, "prune($1, $2, $3)", [endedBefore, after, PRUNED_AT_ONCE]);
          const [runs, blobs, lastKey] = JSON.parse(batch as string) as [number, number, number | null];
          total.runs += runs;
          total.blobs += blobs;
          after = lastKey;
        }
        await shared.objects?.sweep(database);
        return total;
      }),
    close() {
      closing ??= owner.close().then(() => shared.leave());
      for (const dispatcher of dispatchers) dispatcher.onDue();
      return closing;
    },
  };
}
