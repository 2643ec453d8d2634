import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Clock } from "@ptc/core";
import type { Claim, Store, StoreSession, WorkOptions } from "@ptc/core/store";
import { WORKFLOW } from "./fixtures.ts";

export interface StoreCheckOptions {
  /** How long to wait for something that must happen, such as a due run being claimed. 15 s by default. */
  patienceMs?: number;
  /** False if watchers in other sessions are told nothing, as behind a pool that passes on no notifications. */
  notifies?: boolean;
}

/** A check starts with one session open. */
export type Check = (session: StoreSession, rig: Rig) => Promise<void>;
export type Checks = Record<string, Check>;

export interface Worker {
  claims: Claim[];
  /** The ids of the runs that it claimed, sorted. */
  ids(): string[];
  /** Aborts it, and waits for `work` to resolve. */
  stop(): Promise<void>;
  ended: Promise<void>;
}

const POLL_MS = 5;
const A_WHILE_MS = 150;

const realClock: Clock = {
  now: () => Date.now(),
  setTimer(ms, fire) {
    // A longer delay would overflow, and fire at once.
    const timer = setTimeout(fire, Math.min(Math.max(ms, 0), 2 ** 31 - 1));
    return () => clearTimeout(timer);
  },
  defer: (next) => void setImmediate(next),
};

/** The sessions and workers of one check. */
export class Rig {
  readonly notifies: boolean;
  readonly #store: Store;
  readonly #patienceMs: number;
  readonly #sessions = new Set<StoreSession>();
  readonly #over = new AbortController();
  readonly #faults: unknown[] = [];

  constructor(store: Store, { patienceMs = 15_000, notifies = true }: StoreCheckOptions = {}) {
    this.#store = store;
    this.#patienceMs = patienceMs;
    this.notifies = notifies;
  }

  async run(check: Check): Promise<void> {
    assert.equal(this.#store.storeVersion, 1, "These checks are for a store whose storeVersion is 1.");
    try {
      await check(this.open(), this);
      this.#throwFault();
    } finally {
      this.#over.abort();
      await Promise.all([...this.#sessions].map((session) => this.close(session)));
    }
  }

  open(): StoreSession {
    const session = this.#store.open({ clock: realClock });
    this.#sessions.add(session);
    return session;
  }

  /** Sessions that have each answered a call, so that none enters a race late. */
  async rivals(count: number): Promise<StoreSession[]> {
    const sessions = Array.from({ length: count }, () => this.open());
    await Promise.all(sessions.map((session) => session.get("none")));
    return sessions;
  }

  close(session: StoreSession): Promise<void> {
    this.#sessions.delete(session);
    return session.close();
  }

  /** Starts `work`. Without a `drive`, it frees the slot at once and keeps the lease. */
  work(session: StoreSession, { drive, ...options }: Partial<Omit<WorkOptions, "signal">> = {}): Worker {
    const claims: Claim[] = [];
    const controller = new AbortController();
    const over = new Promise((resolve) => this.#over.signal.addEventListener("abort", resolve));
    const keepFault = (error: unknown) => void this.#faults.push(error);
    const ended = session
      .work({
        workflows: [WORKFLOW],
        concurrency: 10,
        ...options,
        signal: AbortSignal.any([controller.signal, this.#over.signal]),
        async drive(claim) {
          claims.push(claim);
          await Promise.race([drive?.(claim), over]).catch(keepFault);
        },
      })
      .catch(keepFault);
    return {
      claims,
      ids: () => claims.map(({ run }) => run.id).sort(),
      stop: () => {
        controller.abort();
        return this.settles("work ends after its abort", ended);
      },
      ended,
    };
  }

  async until<T>(what: string, condition: () => T | Promise<T>): Promise<NonNullable<Exclude<T, false>>> {
    const deadline = Date.now() + this.#patienceMs;
    for (;;) {
      this.#throwFault();
      const result = await condition();
      if (result) return result as NonNullable<Exclude<T, false>>;
      if (Date.now() > deadline) assert.fail(`Waited ${this.#patienceMs} ms in vain until ${what}.`);
      await sleep(POLL_MS);
    }
  }

  async settles(what: string, promise: Promise<void>): Promise<void> {
    let isSettled = false;
    void promise.then(() => {
      isSettled = true;
    });
    await this.until(what, () => isSettled);
  }

  /** Claims a run whose owner has gone, which a store may take a moment to notice. */
  takeOver(session: StoreSession, id: string): Promise<Claim> {
    return this.until(`"${id}" can be claimed`, () => session.claim(id));
  }

  /** Gives what must not happen the time to happen. A slow store can hide a fault here, but never invent one. */
  aWhile(): Promise<void> {
    return sleep(A_WHILE_MS);
  }

  #throwFault(): void {
    if (this.#faults.length > 0) throw this.#faults[0];
  }
}
