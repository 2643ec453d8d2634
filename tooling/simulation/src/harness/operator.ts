import type { Approval, NodeRecord, Run, Runtime } from "@ptc/core";
import { Random } from "../random.ts";
import { checkEndedRun } from "../reference/run.ts";
import { Compiler } from "./compile.ts";
import { type Answer, CRASH_LIMIT } from "./ledger.ts";
import { Services } from "./services.ts";
import type { Setting } from "./setting.ts";

/** A person in another process, who answers, sends, settles, retries and cancels, and tells no lies. */
export class Operator {
  readonly runtime: Runtime;
  private readonly setting: Setting;
  private readonly random: Random;
  private retries: number;
  /** For each run, the length of its journal when it was last retried. */
  private readonly retriedAt = new Map<string, number>();

  constructor(setting: Setting) {
    const { core, plan, store, timeline } = setting;
    this.setting = setting;
    this.random = new Random(plan.seed, "operator");
    this.retries = plan.retries;
    const { config } = new Compiler(core, new Services(setting, { id: -1, isDead: false }), plan.program);
    this.runtime = core.createRuntime({
      ...config,
      store,
      clock: timeline.clock,
      random: new Random(plan.seed, "signals").next,
    });
  }

  /** Does each thing that the run waits for with this chance. True if anything was done. */
  async visit(runId: string, diligence: number): Promise<boolean> {
    const run = (await this.runtime.get(runId)) as Run;
    const chores: (() => Promise<boolean>)[] = [];
    if (run.status === "failed") chores.push(() => this.retryFailed(run));
    else if (run.status !== "succeeded" && run.status !== "cancelled") {
      for (const approval of await this.runtime.approvals({ runId })) chores.push(() => this.answer(approval));
      for (const node of await this.runtime.nodes(runId)) {
        if (node.status === "in_doubt") chores.push(() => this.settle(runId, node));
        if (node.status === "waiting" && node.kind === "receive")
          chores.push(() => this.send(runId, this.channelOf(runId, node)));
      }
      if (run.status === "blocked") chores.push(() => this.unblock(run));
      if (diligence < 1 && this.random.chance(0.2))
        chores.push(() => this.send(runId, this.random.pick(["left", "right"])));
    }
    let hasActed = false;
    while (chores.length > 0) {
      const [chore] = chores.splice(this.random.int(0, chores.length - 1), 1);
      if (this.random.chance(diligence) && (await chore?.())) hasActed = true;
    }
    return hasActed;
  }

  async cancel(runId: string): Promise<void> {
    const { ledger, timeline } = this.setting;
    if (await this.request(`cancel ${runId}`, this.runtime.cancel(runId), ["run_ended"])) {
      ledger.cancels.set(runId, { at: timeline.now, committed: ledger.journal(runId).length });
    }
  }

  private async answer({ id, path, show, editSchema }: Approval): Promise<boolean> {
    const { random, runtime } = this;
    const { ledger } = this.setting;
    const isEditable = editSchema !== undefined && Array.isArray(show);
    if (isEditable && random.chance(0.1)) {
      const edit = runtime.answer(id, { approved: true, value: "no list" });
      const isAccepted = await this.request(`misedit ${path}`, edit, ["invalid_input", ...CLOSED_APPROVAL]);
      ledger.check(!isAccepted, "an edit is validated before it is accepted", path);
    }
    // Now and then two people answer at once.
    const answers = random.list(1, random.chance(0.2) ? 2 : 1, (): Answer => {
      if (random.chance(0.3)) return { status: "rejected", shown: show };
      return {
        status: "approved",
        shown: show,
        edit: isEditable && random.chance(0.3) ? [random.int(0, 99)] : undefined,
      };
    });
    await Promise.all(
      answers.map(async (answer) => {
        const call = runtime.answer(id, { approved: answer.status === "approved", value: answer.edit });
        if (!(await this.request(`answer ${path}: ${answer.status}`, call, CLOSED_APPROVAL))) return;
        ledger.check(!ledger.answers.has(id), "an approval has one winner", path);
        ledger.answers.set(id, answer);
      }),
    );
    return ledger.answers.has(id);
  }

  private channelOf(runId: string, { path }: NodeRecord): string {
    const start = this.setting.ledger
      .journal(runId)
      .findLast((event) => event.type === "node.started" && event.path === path);
    return (start as { channel: string }).channel;
  }

  private async send(runId: string, channel: string): Promise<boolean> {
    const { ledger, timeline } = this.setting;
    if (this.random.chance(0.1))
      await this.request(`send junk on ${channel}`, this.runtime.send(runId, channel, "junk"), [
        "invalid_input",
        "run_ended",
      ]);
    const value = ledger.messages.length;
    const isSent = await this.request(`send ${value} on ${channel}`, this.runtime.send(runId, channel, value), [
      "run_ended",
    ]);
    if (isSent) ledger.messages.push({ runId, channel, value, at: timeline.now });
    return isSent;
  }

  private settle(runId: string, { path }: NodeRecord): Promise<boolean> {
    const truth = this.setting.ledger.resolveDoubt(runId, path);
    return this.request(`settle ${path}: done is ${truth.done}`, this.runtime.settle(runId, path, truth), SETTLED);
  }

  private async unblock({ id, error }: Run): Promise<boolean> {
    const { ledger } = this.setting;
    if (error?.code === "in_doubt") return false;
    const isFair = error?.code === "undo_failed" || (error?.code === "crash_loop" && ledger.restarts >= CRASH_LIMIT);
    ledger.check(isFair, "a run is blocked only by doubt, a failed undo or a crash loop", JSON.stringify(error));
    const effect = error?.code === "undo_failed" && ledger.effectAt(id, error.path as string);
    if (!effect || this.random.chance(0.5))
      return this.request(`retry ${id}`, this.runtime.retry(id), ["cannot_retry"]);
    effect.isUndone = true;
    const { path } = effect.attempt;
    return this.request(`undo ${path} by hand`, this.runtime.settle(id, path, { done: true, output: null }), SETTLED);
  }

  private async retryFailed(run: Run): Promise<boolean> {
    const { ledger } = this.setting;
    const { length } = ledger.journal(run.id);
    if (this.retries === 0 || this.retriedAt.get(run.id) === length) return false;
    this.retries--;
    this.retriedAt.set(run.id, length);
    // The retry will wipe this ending out, so it is checked now.
    await checkEndedRun(this.setting, this.runtime, run);
    const hasUndone = ledger.effects.some(({ attempt, isUndone }) => attempt.runId === run.id && isUndone);
    const isRetried = await this.request(`retry ${run.id}`, this.runtime.retry(run.id), ["cannot_retry"]);
    ledger.check(isRetried !== hasUndone, "retry refuses just the runs that undid something", run.id);
    return isRetried;
  }

  /** False if it was refused with one of the codes that a race can lead to. */
  private async request(what: string, call: Promise<void>, refusals: string[]): Promise<boolean> {
    try {
      await call;
      this.setting.note(`operator: ${what}`);
      return true;
    } catch (error) {
      const { code = "", stack } = error as Error & { code?: string };
      this.setting.note(`operator: ${what}, refused with ${code}`);
      this.setting.ledger.check(refusals.includes(code), "the runtime does not throw", `${what}: ${code} ${stack}`);
      return false;
    }
  }
}

const CLOSED_APPROVAL = ["already_decided", "run_ended"];
const SETTLED = ["already_decided", "not_in_doubt", "run_ended"];
