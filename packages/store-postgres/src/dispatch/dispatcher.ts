import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { WorkOptions } from "@ptc/core/store";
import type { PgBoss } from "pg-boss";
import { call } from "../connection/database.ts";
import { ignore, isUnavailable } from "../connection/faults.ts";
import type { Subscriber } from "../hints.ts";
import type { Owner } from "../leases/owner.ts";
import { OF_TENANTS, queueOf, startBoss, TIMERS } from "./boss.ts";

const POLL_MS = 500;
const LEAST_BETWEEN_ANALYSES_MS = 10_000;
const MAX_JOBS_AT_ONCE = 500;

const QUEUES_WITH_JOBS = `
  SELECT queue FROM json_array_elements_text($1::text::json) AS queue
  WHERE (SELECT true FROM ptc_queue.job WHERE name = queue AND state < 'active' AND NOT blocked AND start_after <= now()
         ORDER BY priority DESC, created_on LIMIT 1)`;

type Claimed = [key: number, epoch: number][];

/** One call of `work`: a single fetcher that fires timers and claims as many due runs as there are free slots. */
export class Dispatcher implements Subscriber {
  private readonly queues: string[];
  /** The queues that may hold a job, in the order of their turns. */
  private readonly promising = new Set<string>();
  private readonly driving = new Set<Promise<void>>();
  /** Whose turn it last was, in each queue of tenants. */
  private readonly lastTenants = new Map<string, string>();
  private isPollDue = true;
  private mayAnalyzeAt = 0;
  private wake = ignore;
  private boss: PgBoss | undefined;
  private readonly owner: Owner;
  private readonly options: WorkOptions;

  constructor(owner: Owner, options: WorkOptions) {
    this.owner = owner;
    this.options = options;
    this.queues = options.workflows.flatMap((workflow) => [queueOf(workflow), queueOf(workflow, true)]);
  }

  async work(): Promise<void> {
    const { owner, options } = this;
    const poll = () => {
      this.isPollDue = true;
      this.wake();
    };
    const timer = setInterval(poll, POLL_MS);
    options.signal.addEventListener("abort", poll);
    owner.shared.hints.subscribers.add(this);
    try {
      while (!options.signal.aborted && !owner.isClosed) {
        await this.step().catch((thrown) => {
          if (!isUnavailable(thrown)) throw thrown;
          return sleep(POLL_MS, undefined, { signal: options.signal }).catch(ignore);
        });
      }
    } finally {
      clearInterval(timer);
      options.signal.removeEventListener("abort", poll);
      owner.shared.hints.subscribers.delete(this);
      await this.boss?.stop();
      await Promise.all(this.driving);
    }
  }

  onDue(queue?: string): void {
    // One query tells which queues have jobs, where a fetch from each would take a transaction.
    if (queue === undefined) this.isPollDue = true;
    else if (this.queues.includes(queue)) this.promising.add(queue);
    this.wake();
  }

  private async step(): Promise<void> {
    const boss = this.boss ?? (await this.start());
    if (this.isPollDue) await this.poll();
    const free = this.options.concurrency - this.driving.size;
    const queue = [...this.promising].find((name) => name === TIMERS || free > 0);
    if (queue !== undefined)
      return this.fetch(boss, queue, Math.min(queue === TIMERS ? Infinity : free, MAX_JOBS_AT_ONCE));
    if (this.isPollDue) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    // Runs that shared a commit end together, and their slots are filled together.
    await nextTurn();
  }

  private async start(): Promise<PgBoss> {
    const { database } = await this.owner.shared.get();
    await Promise.all([this.owner.introduce(), this.owner.shared.hints.askWhoWatches()]);
    const boss = await startBoss(database);
    try {
      for (const queue of [TIMERS, ...this.queues]) await boss.createQueue(queue);
    } catch (thrown) {
      await boss.stop();
      throw thrown;
    }
    this.boss = boss;
    return boss;
  }

  private async poll(): Promise<void> {
    this.isPollDue = false;
    if (this.owner.isClosed) return;
    const { database } = await this.owner.shared.get();
    const rows = await database.query(QUEUES_WITH_JOBS, [JSON.stringify([TIMERS, ...this.queues])]);
    for (const [queue] of rows) this.promising.add(queue as string);
    for (const [queue] of rows) await this.analyzeBacklog(queue as string);
  }

  private async analyzeBacklog(queue: string): Promise<void> {
    if (performance.now() < this.mayAnalyzeAt || this.owner.isClosed) return;
    const { database } = await this.owner.shared.get();
    const hadTo = (await call(database, "analyze_backlog($1)", [queue])) === "true";
    // In a very large table the sample may miss this queue again.
    if (hadTo) this.mayAnalyzeAt = performance.now() + LEAST_BETWEEN_ANALYSES_MS;
  }

  private async fetch(boss: PgBoss, queue: string, batchSize: number): Promise<void> {
    const { owner, options } = this;
    if (options.signal.aborted || owner.isClosed) return;
    this.promising.delete(queue);
    const claiming = queue.endsWith(OF_TENANTS)
      ? this.claimInTurns(queue, batchSize)
      : this.claim(boss, queue, batchSize);
    const claims = await owner.track(claiming.then((claimed) => owner.takeUp(claimed)));
    for (const claim of claims) {
      const driven: Promise<void> = options.drive(claim).then(() => {
        this.driving.delete(driven);
        if (this.promising.size > 0) this.wake();
      });
      this.driving.add(driven);
    }
  }

  /** pg-boss's own fetch knows only first come, first served. */
  private async claimInTurns(queue: string, batchSize: number): Promise<Claimed> {
    const { database } = await this.owner.shared.get();
    const params = [this.owner.id, queue, this.lastTenants.get(queue) ?? "", batchSize];
    const answer = await call(database, "claim_in_turns($1, $2, $3, $4)", params);
    const [claimed, lastTenant, mayHaveMore] = JSON.parse(answer as string) as [Claimed, string, boolean];
    this.lastTenants.set(queue, lastTenant);
    if (mayHaveMore) this.promising.add(queue);
    return claimed;
  }

  /** In one transaction, so that the jobs of a process that dies here are back at once. */
  private async claim(boss: PgBoss, queue: string, batchSize: number): Promise<Claimed> {
    const { owner } = this;
    const { database } = await owner.shared.get();
    const claimed = await database.transaction(async (db) => {
      // A process that freezes here must lose its locks before it loses its lease.
      const idleMs = Math.ceil(owner.leaseMs * 0.6);
      // Beside many timers the planner takes few jobs to be due, and would sort them all for each fetch.
      await db.executeSql(`SET LOCAL idle_in_transaction_session_timeout = ${idleMs}; SET LOCAL enable_sort = off`);
      const jobs = await boss.fetch<{ run: number }>(queue, { batchSize, db });
      if (jobs.length === 0) return "[]";
      if (jobs.length === batchSize) this.promising.add(queue);
      const fetched = JSON.stringify(jobs.map(({ id, data }) => ({ id, run: data.run })));
      return call(db, "complete_jobs($1, $2, $3::text::json)", [owner.id, queue, fetched]);
    });
    if (queue === TIMERS) owner.shared.hints.due();
    return JSON.parse(claimed as string);
  }
}
