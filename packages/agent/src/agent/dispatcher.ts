import { PtcError, type RoutineContext } from "@ptc/core";
import { isOutOfBudget, outcomeOf } from "../shared/toolbox.ts";
import { type Call, FreshReads, toAgentCall } from "./call.ts";
import { type AskOrder, type CallOrder, type Ending, type Order, ordersOf, stateOf } from "./hooks.ts";
import type { Setting } from "./setting.ts";
import type { AgentCall, AgentState } from "./types.ts";

export interface Decision {
  title: string;
  status: string;
  note?: string;
}

/**
 * Runs an agent's calls and carries out what its hooks order. Its state changes only as outcomes arrive from the
 * kernel, which is in the same order on resume.
 */
export class Dispatcher {
  readonly fresh = new FreshReads();
  /** What the program has done that the model has yet to hear of. */
  readonly untold = { calls: [] as Call[], decisions: [] as Decision[] };
  /** Set from the journal, so that a deploy which adds or removes `afterCall` changes nothing that has happened. */
  hasAfterCall = false;
  ending: Ending | undefined;
  turns = 0;
  private readonly setting: Setting;
  private readonly input: unknown;
  private readonly context: RoutineContext;
  private readonly ended: AgentCall[] = [];
  private readonly running = new Set<Call>();
  private readonly openApprovals = new Set<string>();
  private readonly counts = { calls: 0, approvals: 0, inserted: 0 };
  private queue: CallOrder[] = [];
  private failure: { thrown: unknown } | undefined;
  private onChange = () => {};

  constructor(setting: Setting, input: unknown, context: RoutineContext) {
    this.setting = setting;
    this.input = input;
    this.context = context;
  }

  /** For a hook, which runs a little later: what has happened up to now. */
  snapshot(): () => AgentState {
    const { turns, ended } = this;
    const { length } = ended;
    return () => stateOf(this.input, turns, ended.slice(0, length));
  }

  nextTurn(): number {
    this.counts.inserted = 0;
    return ++this.turns;
  }

  start(name: string, input: unknown, origin: Call["origin"], order?: CallOrder): Call {
    const id = ++this.counts.calls;
    const key = `${origin === "program" ? "inserted-" : ""}${id}-${name}`;
    const { priority = 0, hideInput: hidesInput } = order ?? {};
    const tool = this.setting.toolbox.get(name);
    const call: Call = { id, key, tool, input, origin, priority, hidesInput, isDone: false };
    this.running.add(call);
    this.fresh.started(call);
    if (origin === "program") this.untold.calls.push(call);
    this.watch(this.run(call));
    return call;
  }

  obey(orders: readonly Order[]): void {
    const askAt = orders.findIndex(({ type }) => type === "ask");
    const due = askAt === -1 ? orders : orders.slice(0, askAt);
    const last = due.at(-1);
    if (last?.type === "end" || last?.type === "handOff") this.end(last);
    this.queue.push(...due.filter((order) => order.type === "call"));
    if (askAt !== -1 && !this.ending) this.watch(this.ask(orders[askAt] as AskOrder, orders.slice(askAt + 1)));
    this.startQueued();
  }

  /** Waits until the program has nothing in hand, and `isReady` holds. An ending waits for every call instead. */
  async settle(isReady = () => true): Promise<void> {
    for (;;) {
      if (this.failure) throw this.failure.thrown;
      if (this.ending ? this.running.size === 0 : this.isProgramIdle() && isReady()) return;
      await new Promise<void>((resume) => {
        this.onChange = resume;
      });
    }
  }

  /** Has `settle` look again when `work` ends, and fail if it does. */
  watch(work: Promise<unknown>): void {
    work.then(
      () => this.onChange(),
      (thrown) => {
        this.failure ??= { thrown };
        this.onChange();
      },
    );
  }

  private isProgramIdle(): boolean {
    return (
      this.openApprovals.size === 0 && ![...this.running].some((call) => call.origin === "program" || call.outcome)
    );
  }

  private async run(call: Call): Promise<void> {
    const { key, tool, input, origin, priority } = call;
    const options = origin === "model" ? { origin } : { priority: priority || undefined };
    const outcome = await outcomeOf(this.context, key, tool.task, input, options);
    // After an ending, no model is left to hear that a call of the program failed.
    if ("error" in outcome && (isOutOfBudget(tool, outcome) || (this.ending && origin === "program")))
      throw outcome.error;
    call.outcome = outcome;
    this.fresh.ended(call);
    const seen = toAgentCall(call, outcome);
    this.ended.push(seen);
    const orders = this.hasAfterCall ? await this.afterCall(key, seen) : [];
    call.isDone = true;
    this.running.delete(call);
    this.obey(orders);
  }

  private afterCall(key: string, call: AgentCall): Promise<Order[]> {
    const { setting, counts } = this;
    const state = this.snapshot();
    return this.context.step(`after-${key}`, async () => {
      const orders = await ordersOf(setting, state(), (flow) => setting.spec.afterCall?.(call, flow));
      if (counts.inserted < setting.maxInsertedCalls || !orders.some(({ type }) => type === "call")) return orders;
      const message = `The hooks of "${setting.spec.name}" inserted ${counts.inserted} calls without a turn of the model, and ask for more. afterCall also sees inserted calls: check call.origin, or raise maxInsertedCalls.`;
      throw new PtcError("limit_exceeded", message);
    });
  }

  private startQueued(): void {
    if (this.queue.length === 0) return;
    // A call whose hook is still running may yet end the agent, or queue something more urgent.
    if (this.failure || [...this.running].some((call) => call.outcome)) return;
    const rivals = [...this.queue, ...[...this.running].filter(({ origin }) => origin === "program")];
    const highest = rivals.reduce((most, { priority }) => Math.max(most, priority), -Infinity);
    const due = this.queue.filter(({ priority }) => priority === highest);
    this.queue = this.queue.filter(({ priority }) => priority !== highest);
    this.counts.inserted += due.length;
    for (const order of due) this.start(order.tool, order.input, "program", order);
  }

  private async ask({ title, show = null, timeoutMs, onRejected }: AskOrder, rest: Order[]): Promise<void> {
    const key = `approval-${++this.counts.approvals}`;
    this.openApprovals.add(key);
    const { status, note } = await this.context.approval(key, { title, show, timeoutMs });
    this.openApprovals.delete(key);
    if (this.ending) return;
    if (status !== "approved" && onRejected !== "continue")
      throw new PtcError("approval_rejected", `"${title}" was not approved: ${note ?? `it is ${status}.`}`);
    this.fresh.forget();
    this.untold.decisions.push({ title, status, note });
    if (status === "approved") this.obey(rest);
  }

  /** The first ending stands. What was waiting is dropped, and so are the model's calls that have changed nothing. */
  private end(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.queue = [];
    for (const key of this.openApprovals) this.context.cancel(key);
    for (const call of this.running)
      if (call.origin === "model" && this.context.cancel(call.key)) this.running.delete(call);
  }
}
