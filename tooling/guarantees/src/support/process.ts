import { type Clock, type Config, createRuntime, type Runtime, type Store } from "@ptc/core";
import type { Claim, Commit, Lease, StoreSession } from "@ptc/core/store";

/** A runtime that can die without warning, as its process might. */
export interface Process extends Runtime {
  /** Nothing more of it reaches the store, its timers stop, its calls never return, and its leases are lost. */
  crash(): Promise<void>;
  /** Crashes, and gives a new process on the same store. `changes` make that a deploy. */
  restart(changes?: Partial<Config>): Promise<Process>;
  /** Holds the next commit that matches: on its way to the store, or once stored but not yet acknowledged. */
  holdCommit(matches: (commit: Commit) => boolean, when?: "before" | "after"): Hold;
}

export interface Hold {
  reached: Promise<void>;
  release(): void;
}

export interface Machine {
  store: Store;
  clock: Clock;
  storeClock: Clock;
  /** Every process started, for cleaning up. */
  processes: Process[];
}

interface Trap {
  matches(commit: Commit): boolean;
  when: "before" | "after";
  spring(): Promise<void>;
}

export function startProcess(machine: Machine, config: Config): Process {
  const life = new Life();
  const traps = new Set<Trap>();
  const session = machine.store.open({ clock: machine.storeClock });
  const runtime = createRuntime({
    ...config,
    clock: mortalClock(machine.clock, life),
    store: { storeVersion: 1, open: () => mortalSession(session, life, traps) },
  });

  const process: Process = {
    ...runtime,
    async crash() {
      if (life.end()) await session.close();
    },
    async restart(changes) {
      await process.crash();
      return startProcess(machine, { ...config, ...changes });
    },
    holdCommit(matches, when = "before") {
      const reached = Promise.withResolvers<void>();
      const released = Promise.withResolvers<void>();
      traps.add({
        matches,
        when,
        spring() {
          reached.resolve();
          return released.promise;
        },
      });
      return { reached: reached.promise, release: released.resolve };
    },
  };
  machine.processes.push(process);
  return process;
}

/** Matches the commit that holds this event. */
export function withEvent(type: string, path?: string): (commit: Commit) => boolean {
  return ({ events }) =>
    events.some((event) => event.type === type && (path === undefined || ("path" in event && event.path === path)));
}

class Life {
  private readonly controller = new AbortController();
  readonly ended = this.controller.signal;

  /** False if it had ended already. */
  end(): boolean {
    if (this.ended.aborted) return false;
    this.controller.abort();
    return true;
  }

  /** The dead neither ask nor hear an answer. */
  call<T>(request: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!this.ended.aborted) request().then(this.listener(resolve), this.listener(reject));
    });
  }

  listener<A extends unknown[]>(listen: (...args: A) => void): (...args: A) => void {
    return (...args) => {
      if (!this.ended.aborted) listen(...args);
    };
  }
}

function mortalClock(clock: Clock, life: Life): Clock {
  return {
    now: () => clock.now(),
    setTimer: (ms, fire) => clock.setTimer(ms, life.listener(fire)),
    defer: (next) => clock.defer(life.listener(next)),
  };
}

function mortalSession(session: StoreSession, life: Life, traps: Set<Trap>): StoreSession {
  const wrapClaim = (claim: Claim): Claim => ({ ...claim, lease: mortalLease(claim.lease, life, traps) });
  return {
    begin: (run) => mortalLease(session.begin(run), life, traps),
    claim: (id) => life.call(() => session.claim(id)).then((claim) => claim && wrapClaim(claim)),
    work: (options) =>
      life.call(() =>
        session.work({
          ...options,
          signal: AbortSignal.any([options.signal, life.ended]),
          // A death frees the slot, or a store that waits for its slots could not close.
          drive: (claim) =>
            new Promise((resolve) => {
              if (life.ended.aborted) return resolve();
              life.ended.addEventListener("abort", () => resolve());
              options.drive(wrapClaim(claim)).then(resolve);
            }),
        }),
      ),
    watch: (id, watcher) =>
      session.watch(id, {
        onChange: life.listener(() => watcher.onChange()),
        onLive: life.listener((event) => watcher.onLive?.(event)),
      }),
    create: (...args) => life.call(() => session.create(...args)),
    get: (...args) => life.call(() => session.get(...args)),
    list: (...args) => life.call(() => session.list(...args)),
    count: (...args) => life.call(() => session.count(...args)),
    read: (...args) => life.call(() => session.read(...args)),
    load: (...args) => life.call(() => session.load(...args)),
    approvals: (...args) => life.call(() => session.approvals(...args)),
    approval: (...args) => life.call(() => session.approval(...args)),
    decide: (...args) => life.call(() => session.decide(...args)),
    post: (...args) => life.call(() => session.post(...args)),
    swapLimit: (...args) => life.call(() => session.swapLimit(...args)),
    addErrand: (...args) => life.call(() => session.addErrand(...args)),
    takeErrands: (...args) => life.call(() => session.takeErrands(...args)),
    settleErrand: (...args) => life.call(() => session.settleErrand(...args)),
    prune: (...args) => life.call(() => session.prune(...args)),
    close: async () => {
      if (life.end()) await session.close();
    },
  };
}

function mortalLease(lease: Lease, life: Life, traps: Set<Trap>): Lease {
  return {
    async append(commit) {
      const trap = [...traps].find(({ matches }) => matches(commit));
      if (trap) traps.delete(trap);
      if (trap?.when === "before") await trap.spring();
      const outcome = await life.call(() => lease.append(commit));
      if (trap?.when === "after") await life.call(trap.spring);
      return outcome;
    },
    listen: (listener) =>
      lease.listen({
        onSignals: life.listener((inbox) => listener.onSignals(inbox)),
        onLost: life.listener(() => listener.onLost()),
      }),
    publish: life.listener((event) => lease.publish(event)),
  };
}
