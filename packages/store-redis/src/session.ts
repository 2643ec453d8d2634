import type { Claim, Lease, StoreSession } from "@ptc/core/store";
import type { FanOut } from "./fan-out.ts";
import { overlay } from "./overlay.ts";
import type { Statuses } from "./statuses.ts";

/** Every change goes to the store first, and Redis is told before the caller is. */
export function cachedSession(session: StoreSession, statuses: Statuses, fanOut: FanOut): StoreSession {
  /** The ids of the runs that it holds. */
  const held = new Map<Lease, string>();
  const watches = new Set<() => void>();
  let isClosed = false;

  async function changed(id: string): Promise<void> {
    const forgetting = statuses.forget(id);
    fanOut.announce(id);
    await forgetting;
    fanOut.changed(id);
  }

  /** A call that rejects may still have taken effect. */
  function changing<T>(id: string, change: Promise<T>): Promise<T> {
    return change.finally(() => changed(id));
  }

  function hold(lease: Lease, id: string): Lease {
    held.set(lease, id);
    return overlay(lease, {
      async append(commit) {
        let isKept = false;
        try {
          const appended = await lease.append(commit);
          isKept = typeof appended !== "string" && !commit.release;
          return appended;
        } finally {
          if (!isKept) held.delete(lease);
          await changed(id);
        }
      },
      listen: (listener) =>
        lease.listen(
          overlay(listener, {
            onLost() {
              held.delete(lease);
              listener.onLost();
            },
          }),
        ),
      publish(event) {
        if (held.has(lease)) fanOut.publish(lease, id, event);
      },
    });
  }

  async function take(claim: Claim): Promise<Claim> {
    const lease = hold(claim.lease, claim.run.id);
    await changed(claim.run.id);
    return { ...claim, lease };
  }

  return overlay(session, {
    get: (id) => (isClosed ? session.get(id) : statuses.get(id, () => session.get(id))),
    async list(filter) {
      const page = await session.list(filter);
      await statuses.confirm(page.runs);
      return page;
    },
    async read(id, after, limit) {
      const events = await session.read(id, after, limit);
      const last = events.at(-1);
      if (last) await statuses.confirmSeq(id, last.seq);
      return events;
    },
    watch(id, watcher) {
      const undo = fanOut.watch(session, id, watcher);
      watches.add(undo);
      return () => {
        watches.delete(undo);
        undo();
      };
    },

    create: (run, ...rest) => changing(run.id, session.create(run, ...rest)),
    begin: (run) => hold(session.begin(run), run.id),
    async claim(id) {
      const claim = await session.claim(id);
      return claim && take(claim);
    },
    work: (options) => session.work({ ...options, drive: async (claim) => options.drive(await take(claim)) }),
    post: (id, signal) => changing(id, session.post(id, signal)),
    async decide(id, decision) {
      const approval = await session.approval(id);
      const deciding = session.decide(id, decision);
      return approval ? changing(approval.runId, deciding) : deciding;
    },
    prune: (endedBefore) => session.prune(endedBefore).finally(() => statuses.forgetAll()),
    async close() {
      isClosed = true;
      for (const undo of watches) undo();
      const forfeited = [...held.values()];
      held.clear();
      await session.close();
      await Promise.all(forfeited.map(changed));
    },
  });
}
