import { setImmediate as nextTurn } from "node:timers/promises";
import type { RunEvent } from "@ptc/core";
import type { JournalEvent, Release } from "@ptc/core/store";
import type { Case } from "../cases/case.ts";
import { DELAYS_MS } from "../cases/generate-program.ts";
import { checkBudgets } from "../checks/budgets.ts";
import { checkCalls } from "../checks/calls.ts";
import { checkConcurrency } from "../checks/concurrency.ts";
import { checkJournal } from "../checks/journal.ts";
import { checkMessages } from "../checks/messages.ts";
import { checkTimeouts } from "../checks/timeouts.ts";
import { Random } from "../random.ts";
import { checkEndedRun } from "../reference/run.ts";
import { Ledger } from "./ledger.ts";
import { Operator } from "./operator.ts";
import { Process } from "./process.ts";
import type { Core, Setting } from "./setting.ts";
import { Timeline } from "./timeline.ts";

/** Far more timers than any case needs. */
const MAX_STEPS = 50_000;
const ENDED = ["succeeded", "failed", "cancelled"];
const CALLS_FOR_A_VISIT = [
  "approval.requested",
  "node.in_doubt",
  "run.started",
  "run.waiting",
  "run.blocked",
  "run.failed",
];

export interface Result {
  plan: Case;
  ledger: Ledger;
  /** Given what the services and the operator did, the reference allowed one outcome alone for every node. */
  isDetermined: boolean;
}

/** Plays one case to its end or its first violation. Cases must not overlap: each takes stray rejections for its own. */
export async function simulate(core: Core, plan: Case): Promise<Result> {
  const simulation = new Simulation(core, plan);
  const { ledger } = simulation;
  const onStray = (error: unknown) =>
    ledger.check(false, "nothing is thrown into the void", String((error as Error)?.stack));
  process.on("unhandledRejection", onStray);
  let isDetermined = false;
  try {
    await simulation.play();
    if (ledger.violations.length === 0) isDetermined = await simulation.judge();
  } catch (error) {
    onStray(error);
  }
  await nextTurn();
  process.off("unhandledRejection", onStray);
  return { plan, ledger, isDetermined };
}

class Simulation implements Setting {
  readonly core: Core;
  readonly plan: Case;
  readonly timeline = new Timeline();
  readonly ledger = new Ledger();
  readonly store: Setting["store"];
  private readonly random: Random;
  private readonly operator: Operator;
  private process: Process;
  /** When each parked run asked to be woken. */
  private readonly wakeAt = new Map<string, number | undefined>();
  private isCancelDue = false;
  private lastVisit = Promise.resolve(false);

  constructor(core: Core, plan: Case) {
    this.core = core;
    this.plan = plan;
    this.store = core.memoryStore();
    this.random = new Random(plan.seed, "visits");
    this.operator = new Operator(this);
    this.process = this.startProcess(0);
  }

  note(text: string): void {
    this.ledger.notes.push(`${this.timeline.now} ms: ${text}`);
  }

  onCommitted(runId: string, events: JournalEvent[], release: Release | undefined): void {
    const { plan, random, timeline } = this;
    const { clock } = timeline;
    if (
      events.some(
        (event) => CALLS_FOR_A_VISIT.includes(event.type) || ("channel" in event && event.type === "node.started"),
      )
    ) {
      // Some visits come at the very moment of a deadline.
      const deadline = events.map((event) => ("until" in event ? event.until : undefined)).find(Boolean);
      const delayMs = deadline && random.chance(0.3) ? deadline - timeline.now : random.pick(DELAYS_MS);
      clock.setTimer(delayMs, () => this.visit(runId, 0.5));
    }
    if (release) this.wakeAt.set(runId, release.wakeAt);
    if (release?.wakeAt !== undefined && plan.driver === "resume") {
      clock.setTimer(release.wakeAt - timeline.now + random.pick(DELAYS_MS), () => this.resumeIfDue(runId));
    }
    if (plan.cancel && !this.isCancelDue && this.ledger.journal(runId).length >= plan.cancel.afterEvents) {
      this.isCancelDue = true;
      clock.setTimer(plan.cancel.delayMs, () => this.operator.cancel(runId));
    }
  }

  /** Goes on until no timer is left and the operator finds nothing to do. */
  async play(): Promise<void> {
    const { ledger, timeline } = this;
    let isOver = false;
    for (let step = 0; ledger.violations.length === 0; step++) {
      await nextTurn();
      ledger.check(step < MAX_STEPS, "a run comes to rest", `still busy at ${timeline.now} ms`);
      if (timeline.isBetweenMoments) this.process.checkTidy();
      if (timeline.fireNext()) continue;
      if (isOver) return;
      // The operator's requests may need the clock too, so they are not awaited here.
      isOver = true;
      for (const runId of ledger.journals.keys()) {
        this.visit(runId, 1).then((hasActed) => {
          if (hasActed) isOver = false;
        });
      }
    }
  }

  async judge(): Promise<boolean> {
    const { ledger } = this;
    const { runtime } = this.operator;
    let isDetermined = true;
    ledger.check(ledger.journals.size > 0, "a run is never stuck", "it was never stored");
    for (const runId of ledger.journals.keys()) {
      const run = await runtime.get(runId);
      ledger.check(run && ENDED.includes(run.status), "a run is never stuck", `${runId} stays ${run?.status}`);
      if (!run || !ENDED.includes(run.status)) return false;
      const stored: RunEvent[] = [];
      for await (const event of runtime.events(runId, { follow: false })) stored.push(event);
      checkJournal(ledger, runId, stored);
      checkMessages(ledger, runId);
      checkTimeouts(ledger, runId);
      ledger.check((await runtime.approvals({ runId })).length === 0, "an ended run has no open approval", runId);
      if (!(await checkEndedRun(this, runtime, run))) isDetermined = false;
    }
    checkCalls(ledger, this.plan.program);
    checkConcurrency(ledger, this.plan);
    checkBudgets(ledger, this.plan.program);
    this.process.checkAllReturned();
    return isDetermined;
  }

  private startProcess(id: number): Process {
    const process = new Process(this, id, ({ downMs }) =>
      this.timeline.clock.setTimer(downMs, () => {
        this.process = this.startProcess(id + 1);
        for (const runId of this.ledger.journals.keys()) this.resumeIfDue(runId);
      }),
    );
    process.start();
    return process;
  }

  /** The operator makes one visit at a time. */
  private visit(runId: string, diligence: number): Promise<boolean> {
    this.lastVisit = this.lastVisit.then(async () => {
      const hasActed = await this.operator.visit(runId, diligence);
      // A resume for no reason must do no harm.
      const isResumed = await this.resumeIfDue(runId, diligence < 1 && this.random.chance(0.2));
      return hasActed || isResumed;
    });
    return this.lastVisit;
  }

  /** Only a run that the store says is due, or a lost wake-up would go unseen. */
  private async resumeIfDue(runId: string, anyway = false): Promise<boolean> {
    if (this.plan.driver !== "resume") return false;
    const status = (await this.operator.runtime.get(runId))?.status ?? "";
    const isDue =
      status === "queued" || status === "running" || (this.wakeAt.get(runId) ?? Infinity) <= this.timeline.now;
    return (isDue || anyway) && !ENDED.includes(status) && this.process.resume(runId);
  }
}
