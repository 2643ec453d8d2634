import type { Claim, Commit, JournalEvent, Lease, Store, StoreSession } from "@ptc/core/store";
import type { Restart } from "../cases/case.ts";
import type { Random } from "../random.ts";
import type { Setting } from "./setting.ts";
import { forever } from "./timeline.ts";

/** One process's line to the store: slow, cut at a chosen place in the journal, and watched. */
export class FaultyStore implements Store {
  readonly storeVersion = 1;
  /** The leases that the process holds, each with the id of its run. */
  readonly held = new Map<Lease, string>();
  private unacknowledged = 0;
  private session: StoreSession | undefined;
  private isCut = false;
  private events = 0;
  private readonly setting: Setting;
  private readonly random: Random;
  private restart: Restart | undefined;
  private readonly onRestartDue: (restart: Restart) => void;

  constructor(
    setting: Setting,
    random: Random,
    restart: Restart | undefined,
    onRestartDue: (restart: Restart) => void,
  ) {
    this.setting = setting;
    this.random = random;
    this.restart = restart;
    this.onRestartDue = onRestartDue;
  }

  open(): StoreSession {
    // The store gets a clock of its own, so that its timers are not taken for the kernel's.
    const session = this.setting.store.open({ clock: this.setting.timeline.clock });
    this.session = session;
    const watched = (claim: Claim): Claim => ({ ...claim, lease: this.lease(claim.run.id, claim.lease) });
    return {
      create: (run, started) =>
        this.pass([started], async () => {
          const isNew = await session.create(run, started);
          if (isNew) this.landed(run.id, [started]);
          return isNew;
        }),
      begin: (run) => this.lease(run.id, session.begin(run)),
      claim: async (id) => {
        const claim = await this.unlessCut(() => session.claim(id));
        return claim && watched(claim);
      },
      work: (options) =>
        session.work({ ...options, drive: (claim) => this.unlessCut(() => options.drive(watched(claim))) }),
      decide: (id, decision) => this.unlessCut(() => session.decide(id, decision)),
      post: (id, signal) => this.unlessCut(() => session.post(id, signal)),
      get: (id) => this.unlessCut(() => session.get(id)),
      list: (filter) => session.list(filter),
      read: (id, after, limit) => session.read(id, after, limit),
      load: (values) => session.load(values),
      watch: (id, watcher) => session.watch(id, watcher),
      approvals: (filter) => session.approvals(filter),
      approval: (id) => session.approval(id),
      count: (filter) => session.count(filter),
      swapLimit: (key, change) => session.swapLimit(key, change),
      addErrand: (errand) => session.addErrand(errand),
      takeErrands: (queues, options) => session.takeErrands(queues, options),
      settleErrand: (errand, next) => session.settleErrand(errand, next),
      prune: (endedBefore) => session.prune(endedBefore),
      close: () => session.close(),
    };
  }

  get isAwaited(): boolean {
    return this.unacknowledged > 0;
  }

  /** As the store notices that a process has died. */
  async hangUp(): Promise<void> {
    this.isCut = true;
    await this.session?.close();
  }

  private lease(runId: string, lease: Lease): Lease {
    this.held.set(lease, runId);
    return {
      append: (commit) =>
        this.pass(commit.events, async () => {
          const appended = await lease.append(commit);
          if (typeof appended !== "string") this.landed(runId, commit.events, commit);
          if (typeof appended === "string" || commit.release) this.held.delete(lease);
          return appended;
        }),
      listen: (listener) =>
        lease.listen({
          onSignals: (inbox) => this.isCut || listener.onSignals(inbox),
          onLost: () => this.isCut || listener.onLost(),
        }),
      publish: (event) => lease.publish(event),
    };
  }

  private async pass<T>(events: JournalEvent[], commit: () => Promise<T>): Promise<T> {
    const { timeline, plan } = this.setting;
    this.unacknowledged++;
    await timeline.sleep(this.random.pick(plan.commitMs));
    if (!this.restart?.fromTrouble || this.events > 0 || events.some((event) => "error" in event))
      this.events += events.length;
    const restart = this.restart && this.events > this.restart.afterEvents ? this.restart : undefined;
    if (restart) {
      this.restart = undefined;
      this.onRestartDue(restart);
    }
    if (restart?.how === "dropped") this.isCut = true;
    const result = await this.unlessCut(commit);
    if (restart?.how === "unacknowledged") this.isCut = true;
    await timeline.sleep(this.random.pick(plan.commitMs));
    this.unacknowledged--;
    return this.isCut ? forever() : result;
  }

  private unlessCut<T>(call: () => Promise<T>): Promise<T> {
    return this.isCut ? forever() : call();
  }

  private landed(runId: string, events: JournalEvent[], commit?: Commit): void {
    const { ledger } = this.setting;
    const journal = ledger.journal(runId);
    ledger.journals.set(runId, journal);
    journal.push(...events);
    this.setting.note(
      `${runId} is committed up to ${journal.length}${commit?.release ? `, ${commit.release.status}` : ""}`,
    );
    this.setting.onCommitted(runId, events, commit?.release);
  }
}
