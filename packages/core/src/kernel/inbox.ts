import type { Signal } from "../ports/store.ts";
import { adopt } from "../values/adopt.ts";
import type { Json } from "../values/json.ts";
import type { Execution } from "./execution.ts";
import { channelKey } from "./waits.ts";

type SignalOf<T> = Extract<Signal, { type: T }>;

/** Turns signals into events, and takes each out of the store's inbox in the commit that records it. */
export class Inbox {
  private readonly seen = new Set<string>();
  private readonly exec: Execution;

  constructor(exec: Execution) {
    this.exec = exec;
  }

  take(signals: readonly Signal[]): void {
    // What the tool itself reported counts for more than an operator's word on the same write.
    for (const signal of signals)
      if (signal.type === "settle" && signal.settlement.by === "late result") this.takeOne(signal);
    for (const signal of signals) this.takeOne(signal);
  }

  /** For a failed run. A cancel from before the retry was aimed at the run that has since ended. */
  reopen(signals: readonly Signal[]): void {
    const retry = signals.findIndex(({ type }) => type === "retry");
    for (const signal of signals.slice(0, retry + 1))
      if (signal.type === "cancel" || signal.type === "retry") this.takeOne(signal);
  }

  private takeOne(signal: Signal): void {
    const { exec, seen } = this;
    // A process that is leaving may still have a write waiting for its commit, which a cancel must stop.
    const isHeard = signal.type === "cancel" ? !exec.hasLeft : !exec.isHalted;
    if (!isHeard || seen.has(signal.id)) return;
    seen.add(signal.id);
    exec.journal.consume(signal.id);
    adopt(valueIn(signal) ?? null);
    if (signal.type === "retry") this.retry();
    else if (exec.state.hasEnded) return;
    else if (signal.type === "cancel") exec.cancel();
    else if (signal.type === "answer") this.answer(signal);
    else if (signal.type === "settle") this.settle(signal);
    else {
      exec.record({ type: "message.received", channel: signal.channel, value: signal.value, sentAt: signal.at });
      exec.waits.wake(channelKey(signal.channel));
    }
  }

  private retry(): void {
    const { exec } = this;
    if (exec.state.hasEnded && exec.state.firstUndone) return;
    exec.record({ type: "run.retried" });
    exec.waits.wakeAll();
  }

  private answer({ approval, decision: { status, value, by, note } }: SignalOf<"answer">): void {
    const path = this.exec.state.openApprovals.get(approval)?.path;
    if (path === undefined) return;
    this.exec.record({ type: "approval.answered", path, approval, status, value, by, note });
    this.exec.waits.wake(path);
  }

  private settle({ path, attempt, settlement }: SignalOf<"settle">): void {
    const { exec } = this;
    const write = exec.state.nodes.get(path);
    if (!write?.progress) return;
    if (settlement.by === "late result") {
      const isOpen = !write.isFinished && write.status !== "cancelled" && write.status !== "pending";
      if (!isOpen || write.progress.settlement?.done) return;
      exec.record({ type: "node.settled", path, ...settlement });
    } else if (write.status === "in_doubt" && write.attempts === attempt) {
      exec.record({ type: "node.settled", path, ...settlement, again: settlement.done ? undefined : true });
    } else if (write.hasFailedUndo && settlement.done && attempt === 0)
      exec.record({ type: "node.undone", path, by: "operator" });
    exec.waits.wake(path);
  }
}

function valueIn(signal: Signal): Json | undefined {
  if (signal.type === "answer") return signal.decision.value;
  if (signal.type === "settle") return signal.settlement.output;
  return signal.type === "message" ? signal.value : undefined;
}
