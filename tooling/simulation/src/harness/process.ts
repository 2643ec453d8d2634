import type { Runtime } from "@ptc/core";
import type { Restart } from "../cases/case.ts";
import { programInput } from "../cases/values.ts";
import { Random } from "../random.ts";
import { type Compiled, Compiler } from "./compile.ts";
import { FaultyStore } from "./faulty-store.ts";
import { Services } from "./services.ts";
import type { Setting } from "./setting.ts";
import { OwnedClock } from "./timeline.ts";

/** One life of the process that drives the runs. It shares nothing with the next but the store. */
export class Process {
  readonly id: number;
  isDead = false;
  private isEnding = false;
  private readonly setting: Setting;
  private readonly clock: OwnedClock;
  private readonly store: FaultyStore;
  private readonly runtime: Runtime;
  private readonly root: Compiled;
  /** The calls of `run`, `resume` and `close` that have not returned. */
  private readonly open = new Set<{ name: string }>();

  constructor(setting: Setting, id: number, onGone: (restart: Restart) => void) {
    const { core, plan, timeline } = setting;
    this.id = id;
    this.setting = setting;
    this.clock = new OwnedClock(timeline);
    this.store = new FaultyStore(setting, new Random(plan.seed, `store ${id}`), plan.restarts[id], (restart) => {
      this.isEnding = true;
      timeline.clock.setTimer(restart.lingerMs, () => this.end(restart).then(() => onGone(restart)));
    });
    const { root, config } = new Compiler(core, new Services(setting, this), plan.program);
    this.root = root;
    this.runtime = core.createRuntime({
      ...config,
      observers: [{ onError: (error) => this.rejected("worker", error as Error) }],
      store: this.store,
      clock: this.clock,
      random: new Random(plan.seed, `runtime ${id}`).next,
      limits: plan.concurrency ? { concurrency: plan.concurrency } : undefined,
    });
  }

  start(): void {
    const { plan, ledger } = this.setting;
    this.setting.note(`process ${this.id} starts`);
    if (plan.driver === "work") this.runtime.work().catch((error) => this.rejected("work", error));
    // A client that never heard back asks again, which is safe once the run has an id.
    if (ledger.journals.size > 0 && plan.entry === "run") return;
    const options = plan.entry === "run" ? {} : { id: "main" };
    this.track(
      "run",
      this.runtime[plan.entry === "start" ? "start" : "run"](this.root, programInput(plan.seed), options),
    );
  }

  /** False if it cannot, or has the run in hand already. */
  resume(runId: string): boolean {
    if (this.isEnding || [...this.store.held.values()].includes(runId)) return false;
    this.track("resume", this.runtime.resume(runId));
    return true;
  }

  /** Between two moments: a run that the process does not own leaves nothing behind in it. */
  checkTidy(): void {
    if (this.isEnding || this.open.size > 0 || this.store.held.size > 0 || this.store.isAwaited) return;
    this.checkNothingLeft();
  }

  /** Once the case is over. */
  checkAllReturned(): void {
    const names = [...this.open].map(({ name }) => name);
    this.setting.ledger.check(names.length === 0, "every call of the runtime returns", names.join());
  }

  private checkNothingLeft(): void {
    const { ledger, timeline } = this.setting;
    ledger.check(timeline.timersOf(this.clock) === 0, "a parked run leaves no timer", `at ${timeline.now} ms`);
    for (const { process, kind, endedAt, abortedAt, path, task } of ledger.attempts) {
      if (process !== this.id || (kind !== "read" && kind !== "model")) continue;
      ledger.check((endedAt ?? abortedAt) !== undefined, "a read that nobody waits for is aborted", path || task);
    }
  }

  private async end({ how }: Restart): Promise<void> {
    const { ledger, timeline } = this.setting;
    this.setting.note(`process ${this.id} ends (${how})`);
    ledger.restarts++;
    if (how === "closed") {
      await this.track("close", this.runtime.close());
      ledger.check(this.store.held.size === 0, "close hands every run back", [...this.store.held.values()].join());
      await timeline.sleep(1);
      this.checkNothingLeft();
    }
    this.isDead = true;
    this.clock.stop();
    await this.store.hangUp();
  }

  private async track(name: string, call: Promise<unknown>): Promise<void> {
    const entry = { name };
    this.open.add(entry);
    await call.catch((error) => this.rejected(name, error));
    this.open.delete(entry);
  }

  private rejected(name: string, error: Error & { code?: string }): void {
    const isExpected = this.isDead || (this.isEnding && error.code === "closed");
    this.setting.ledger.check(isExpected, "the runtime does not throw", `${name}: ${error.stack}`);
  }
}
