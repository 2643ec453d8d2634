import { PtcError, toRunError } from "../errors.ts";
import { toRun } from "../journal/records.ts";
import { hasEnded } from "../journal/status.ts";
import type { Departure, Execution } from "../kernel/execution.ts";
import type { Host } from "../kernel/host.ts";
import { type PreparedRun, prepareRun } from "../kernel/new-run.ts";
import { notify } from "../kernel/observers.ts";
import { beginRun, resumeRun } from "../kernel/take-up.ts";
import type { Claim, StoredRun } from "../ports/store.ts";
import { ignore, isPromise } from "../support/async.ts";
import { checkNumbers, isName } from "../support/checks.ts";
import { quote } from "../support/text.ts";
import { type Definition, definitionOf } from "../tasks/task.ts";
import { Changes } from "./changes.ts";
import type { Run, RunOptions } from "./types.ts";

const DEFAULT_CONCURRENCY = 64;

/** Takes runs into this process and sees them out again. */
export class Driver {
  readonly watching = new Set<Changes>();
  private closing: Promise<void> | undefined;
  private isClosing = false;
  private readonly executions = new Set<Execution>();
  /** New runs whose ids their tools already know, but the store may not. */
  private readonly uncommitted = new Map<string, Execution>();
  private readonly workers = new Map<AbortController, Promise<void>>();
  private readonly host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  get isOpen(): boolean {
    return !this.isClosing;
  }

  checkOpen(): void {
    if (this.isClosing) throw new PtcError("closed", "This runtime is closed. Make another with createRuntime().");
  }

  async run(task: unknown, input: unknown, options: RunOptions = {}): Promise<Run> {
    const definition = definitionOf(task, "run()");
    const preparing = this.prepare(definition, input, options);
    const prepared = isPromise(preparing) ? await preparing : preparing;
    this.checkOpen();
    const { id } = prepared.run;
    const exec = beginRun(this.host, this.host.catalog.rootOf(definition), prepared, options.id !== undefined);
    if (options.id === undefined) this.uncommitted.set(id, exec);
    const departure = await this.hold(exec);
    if (departure === "exists") await this.checkSameRun(prepared);
    return this.isFinal(departure) ? departure : this.resume(id, definition);
  }

  async start(task: unknown, input: unknown, options: RunOptions = {}): Promise<Run> {
    const prepared = await this.prepare(definitionOf(task, "start()"), input, options);
    const { run, started } = prepared;
    if (!(await this.host.store.create(run, started))) return toRun(await this.checkSameRun(prepared));
    return toRun({ ...run, status: "queued", usage: { inputTokens: 0, outputTokens: 0, modelCalls: 0, toolCalls: 0 } });
  }

  async resume(id: string, known?: Definition): Promise<Run> {
    this.checkOpen();
    let stored = await this.mustGet(id);
    if (hasEnded(stored)) return toRun(stored);
    const definition = known ?? this.host.catalog.mustFindRunnable(stored.workflow);
    const changes = new Changes(this.host, id, this.watching);
    try {
      while (this.isOpen) {
        const claim = await this.host.store.claim(id);
        const departure = claim && (await this.drive(claim, definition));
        if (departure && this.isFinal(departure)) return departure;
        if (!this.isOpen) break;
        stored = await this.mustGet(id);
        if (hasEnded(stored)) break;
        if (!claim) await changes.next();
      }
      return toRun(stored);
    } finally {
      changes.close();
    }
  }

  async work(options: { concurrency?: number } = {}): Promise<void> {
    this.checkOpen();
    checkNumbers(options, "work()", { concurrency: "positiveCount" });
    const { host } = this;
    const controller = new AbortController();
    const working = host.store.work({
      workflows: host.catalog.runnableNames,
      concurrency: options.concurrency ?? DEFAULT_CONCURRENCY,
      signal: controller.signal,
      drive: async (claim) => {
        try {
          await this.drive(claim, host.catalog.mustFindRunnable(claim.run.workflow));
        } catch (thrown) {
          notify(host, (observer) => observer.onError?.(thrown, claim.run));
        }
      },
    });
    this.workers.set(controller, working.catch(ignore));
    await working;
    await this.closing;
  }

  async get(id: string): Promise<StoredRun | undefined> {
    if (!isName(id)) return undefined;
    const exec = this.uncommitted.get(id);
    if (exec) await Promise.race([exec.journal.committed(), exec.departure.catch(ignore)]);
    return this.host.store.get(id);
  }

  async mustGet(id: string): Promise<StoredRun> {
    const stored = await this.get(id);
    if (typeof id !== "string")
      throw new PtcError("unknown_run", `A run's id is text, but this is ${quote(id)}. Pass run.id.`);
    if (!stored) throw new PtcError("unknown_run", `No run has the id ${quote(id)}.`);
    return stored;
  }

  close(): Promise<void> {
    this.isClosing = true;
    this.closing ??= this.drain();
    return this.closing;
  }

  private async drain(): Promise<void> {
    for (const controller of this.workers.keys()) controller.abort();
    for (const changes of this.watching) changes.interrupt();
    for (const exec of this.executions) exec.drain();
    await Promise.all(this.workers.values());
    // A claim that was on its way may add one more.
    for (const exec of this.executions) await exec.departure.catch(ignore);
    await this.host.limiters.close();
    await this.host.store.close();
  }

  private prepare(definition: Definition, input: unknown, options: RunOptions): PreparedRun | Promise<PreparedRun> {
    this.checkOpen();
    this.host.catalog.addRunnable(definition);
    return prepareRun(this.host, definition, input, { ...options, parent: undefined });
  }

  /** A run that comes back queued got a signal as it was parking, and is taken up again. */
  private isFinal(departure: Departure): departure is Run {
    return typeof departure !== "string" && (departure.status !== "queued" || this.isClosing);
  }

  private async checkSameRun({
    run: { id, workflow, tenant },
    started: { fingerprint },
  }: PreparedRun): Promise<StoredRun> {
    const stored = await this.mustGet(id);
    const taken = (by: string) =>
      new PtcError("id_taken", `The id ${quote(id)} belongs to a run of ${by}. Choose another.`);
    if (stored.workflow !== workflow || stored.tenant !== tenant) throw taken("another workflow or tenant");
    if (fingerprint === undefined) return stored;
    const [first] = await this.host.store.read(id, 0, 1);
    if (first?.type === "run.started" && first.fingerprint === fingerprint) return stored;
    throw taken("another request");
  }

  private async drive(claim: Claim, definition: Definition): Promise<Departure> {
    let exec: Execution;
    try {
      exec = resumeRun(this.host, this.host.catalog.rootOf(definition), claim);
    } catch (thrown) {
      return this.setAside(claim, thrown);
    }
    return this.hold(exec);
  }

  /** A journal that cannot be folded can take no event, and must not be claimed over and over. */
  private async setAside({ run, lease, inbox }: Claim, thrown: unknown): Promise<Departure> {
    const { usage } = await this.mustGet(run.id);
    const release = { status: "blocked", error: toRunError(thrown, "", "unreadable_run") } as const;
    const retries = inbox.filter(({ type }) => type === "retry").map(({ id }) => id);
    await lease.append({ events: [], consumed: retries, opened: [], withdrawn: [], usage, progressed: false, release });
    throw thrown;
  }

  private async hold(exec: Execution): Promise<Departure> {
    this.executions.add(exec);
    if (this.isClosing) exec.drain();
    try {
      return await exec.departure;
    } finally {
      this.executions.delete(exec);
      this.uncommitted.delete(exec.run.id);
    }
  }
}
