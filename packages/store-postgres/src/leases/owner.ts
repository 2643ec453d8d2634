import { randomUUID } from "node:crypto";
import type { Claim, NewRun } from "@ptc/core/store";
import type { SharedConnection } from "../connection/connection.ts";
import { call } from "../connection/database.ts";
import { ignore } from "../connection/faults.ts";
import type { Subscriber } from "../hints.ts";
import { GroupCommit } from "./group-commit.ts";
import { PostgresLease } from "./lease.ts";

const BEATS_PER_LEASE = 5;

/** A session as the holder of runs. One heartbeat keeps all its leases, and tells it of lost ones and of signals. */
export class Owner implements Subscriber {
  readonly id = randomUUID();
  readonly shared: SharedConnection;
  readonly commits: GroupCommit;
  readonly leaseMs: number;
  /** It has a row in `owners`, without which its runs would be reaped at once. */
  isKnown = false;
  isClosed = false;
  private readonly leases = new Set<PostgresLease>();
  /** Those whose runs are stored, by the run's id. */
  private readonly storedLeases = new Map<string, PostgresLease>();
  /** Runs that the database gave to it at the last heartbeat, though no lease held them, with their epochs. */
  private strays = new Map<number, number>();
  /** The keys of claimed runs whose journals are being read. */
  private readonly reading = new Set<number[]>();
  private introducing: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isChecking = false;
  private busy = 0;
  private onIdle: (() => void) | undefined;

  constructor(shared: SharedConnection, leaseMs: number) {
    this.shared = shared;
    this.leaseMs = leaseMs;
    this.commits = new GroupCommit(shared, this.id);
    shared.hints.subscribers.add(this);
  }

  /** Starts the heartbeat. A session that only reads and posts never needs one. */
  introduce(): Promise<void> {
    this.introducing ??= this.track(this.renew()).then(
      () => {
        this.isKnown = true;
        if (!this.isClosed) this.timer = setInterval(() => this.beat(), this.leaseMs / BEATS_PER_LEASE).unref();
      },
      (thrown) => {
        this.introducing = undefined;
        throw thrown;
      },
    );
    return this.introducing;
  }

  begin(run: NewRun): PostgresLease {
    return this.hold(
      new PostgresLease(this, { run, key: undefined, epoch: 1, seq: 0, at: run.createdAt, blobs: undefined }),
    );
  }

  /** Reads what the database has just given to it. If that fails, the heartbeat hands the runs back. */
  async takeUp(claimed: [key: number, epoch: number][]): Promise<Claim[]> {
    if (claimed.length === 0) return [];
    const { reader } = await this.shared.get();
    const keys = claimed.map(([key]) => key);
    const read = async () => {
      const journals = await reader.journals(keys);
      const signalled = [...journals.values()].filter(({ hasSignals }) => hasSignals).map(({ key }) => key);
      return { journals, inboxes: await reader.inboxes(signalled) };
    };
    this.reading.add(keys);
    const { journals, inboxes } = await read().finally(() => this.reading.delete(keys));
    return claimed.flatMap(([key, epoch]) => {
      const found = journals.get(key);
      if (found?.epoch !== epoch || this.isClosed) return [];
      const { id, workflow, tenant, createdAt, events, crashes } = found;
      const run = { id, workflow, tenant: tenant ?? undefined, createdAt };
      const lease = this.hold(
        new PostgresLease(this, {
          run,
          key,
          epoch,
          seq: events.length,
          at: events.at(-1)?.at ?? createdAt,
          blobs: undefined,
        }),
      );
      this.stored(lease, key);
      this.shared.hints.changed(id);
      return [{ run, lease, events, crashes, inbox: inboxes.get(key) ?? [] }];
    });
  }

  stored(lease: PostgresLease, key: number): void {
    lease.position.key = key;
    if (this.leases.has(lease)) this.storedLeases.set(lease.position.run.id, lease);
  }

  drop(lease: PostgresLease): void {
    const { id } = lease.position.run;
    this.leases.delete(lease);
    if (this.storedLeases.get(id) === lease) this.storedLeases.delete(id);
  }

  /** Work that may still give it a run, and that `close` therefore waits for. */
  async track<T>(work: Promise<T>): Promise<T> {
    this.busy++;
    try {
      return await work;
    } finally {
      if (--this.busy === 0) this.onIdle?.();
    }
  }

  onSignalled(runId: string): void {
    const lease = this.storedLeases.get(runId);
    if (lease) this.deliverSignals([lease]).catch(ignore);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    this.shared.hints.subscribers.delete(this);
    for (const lease of this.leases) lease.lose();
    if (this.busy > 0) {
      await new Promise<void>((resolve) => {
        this.onIdle = resolve;
      });
    }
    // If the database is away, the leases run out by themselves.
    if (this.isKnown) await this.forfeit(undefined).catch(ignore);
  }

  private hold(lease: PostgresLease): PostgresLease {
    this.leases.add(lease);
    if (this.isClosed) lease.lose();
    return lease;
  }

  /** A slow check must not delay the next renewal. */
  private beat(): void {
    this.renew().catch(ignore);
    if (this.isChecking) return;
    this.isChecking = true;
    this.check()
      .catch(ignore)
      .finally(() => {
        this.isChecking = false;
      });
  }

  private async renew(): Promise<void> {
    const { database } = await this.shared.get();
    await call(database.urgent, "heartbeat($1, $2)", [this.id, this.leaseMs]);
  }

  /** Holds its leases against the runs that the database says it owns. */
  private async check(): Promise<void> {
    const { reader } = await this.shared.get();
    const heldBefore = [...this.storedLeases.values()];
    const owned = new Map((await reader.ownedBy(this.id)).map((run) => [run.key, run]));
    const rowOf = ({ position }: PostgresLease) => {
      const row = owned.get(position.key as number);
      return row?.epoch === position.epoch ? row : undefined;
    };
    if (this.isClosed) return;
    for (const lease of heldBefore) if (!rowOf(lease) && !lease.isReleasing) lease.lose();
    const held = [...this.storedLeases.values()].filter(rowOf);
    const signalled = held.filter((lease) => rowOf(lease)?.hasSignals);

    // A claim whose answer was lost leaves a run with a live owner that does not know of it. One that is merely on
    // its way has a lease by the next heartbeat.
    for (const { position } of held) owned.delete(position.key as number);
    for (const key of [...this.reading].flat()) owned.delete(key);
    const lost = [...owned.values()].filter(({ key, epoch }) => this.strays.get(key) === epoch).map(({ key }) => key);
    this.strays = new Map([...owned.values()].map(({ key, epoch }) => [key, epoch]));
    await this.deliverSignals(signalled);
    if (lost.length > 0) await this.forfeit(lost);
  }

  private async deliverSignals(leases: PostgresLease[]): Promise<void> {
    if (leases.length === 0 || this.isClosed) return;
    const { reader } = await this.shared.get();
    const inboxes = await reader.inboxes(leases.map(({ position }) => position.key as number));
    for (const lease of leases) lease.deliver(inboxes.get(lease.position.key as number) ?? []);
  }

  private async forfeit(keys: number[] | undefined): Promise<void> {
    const { database } = await this.shared.get();
    await call(database, "forfeit($1, $2::text::json)", [this.id, keys ? JSON.stringify(keys) : null]);
    this.shared.hints.due();
  }
}
