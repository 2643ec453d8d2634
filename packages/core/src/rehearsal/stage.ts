import type { RunError } from "../errors.ts";
import type { Entry } from "../journal/entry.ts";
import type { Decision, EventBody, JournalEvent } from "../journal/events.ts";
import { toRunEvent } from "../journal/records.ts";
import type { RunState } from "../journal/state.ts";
import { Execution } from "../kernel/execution.ts";
import type { Host } from "../kernel/host.ts";
import type { Node } from "../kernel/node.ts";
import type { Lease, NewRun } from "../ports/store.ts";
import { type Awaitable, ignore } from "../support/async.ts";
import { PriorityQueue } from "../support/queue.ts";
import { decode } from "../values/decode.ts";
import { toExactJson } from "../values/exact.ts";
import type { Json } from "../values/json.ts";
import type { Reading } from "./reread.ts";
import type { Reply, Script } from "./script.ts";

const NOWHERE: Lease = {
  append: async ({ release }) => ({ status: release?.status ?? "running", inbox: [] }),
  listen: ignore,
  publish: ignore,
};

/** A run whose journal goes nowhere. Where another would park, it takes its next turn. */
export class Stage extends Execution {
  readonly script: Script;
  hasLiveCalls = false;
  private readonly turns = new PriorityQueue<() => void>();

  constructor(host: Host, run: NewRun, state: RunState, script: Script) {
    super(host, run, NOWHERE, state);
    this.script = script;
    this.hasRecorded = true;
    // It comes to rest before every turn, and to look through all waits each time would take quadratic time.
    const summary = this.waits.summary.bind(this.waits);
    this.waits.summary = () => (this.hasLiveCalls ? summary() : {});
  }

  at(turn: number, happen: () => void): void {
    this.turns.push(happen, -turn);
  }

  /** Idles `node` until the reply's turn, and gives its output as `read` takes it. */
  async receive(node: Node, reply: Reply | undefined, read?: (output: unknown) => Awaitable<Reading>) {
    const key = `$turn/${node.path}`;
    let output = reply?.output;
    if (reply?.turn !== undefined) {
      const reading = read && !reply.error && !reply.transformed ? await read(output) : { value: output };
      if ("problems" in reading) this.script.onMisfit(node.path, reading.problems);
      else {
        output = reading.value;
        this.at(reply.turn, () => this.waits.wake(key));
      }
    }
    await node.wait({ key });
    return output;
  }

  override record(event: EventBody, known?: Entry): Entry {
    const entry = super.record(event, known);
    this.script.onEvent(toRunEvent(event as JournalEvent));
    if (event.type === "approval.requested") this.ask(event);
    return entry;
  }

  override park(error: RunError | undefined, wakeAt?: number): void {
    // Only a live call has a timer, and that wakes it here.
    if (wakeAt !== undefined) return;
    const happen = this.isHalted ? undefined : this.turns.shift();
    if (!happen) {
      super.park(error);
      return;
    }
    // A turn that wakes nothing must still lead to the next.
    this.activity.enter();
    try {
      happen();
    } catch (thrown) {
      this.onRefused({ thrown });
    }
    this.activity.leave();
  }

  private ask({ path, approval, title, value }: Extract<EventBody, { type: "approval.requested" }>): void {
    const reply = this.script.replyTo({ path, kind: "approval", input: { title, show: decode(value) } });
    if (reply?.turn === undefined) return;
    const { value: edit, ...answer } = reply.output as Decision;
    const decision = { ...answer, value: edit === undefined ? undefined : (toExactJson(edit) as Json), at: 0 };
    this.at(reply.turn, () => this.inbox.take([{ id: approval, at: 0, type: "answer", approval, decision }]));
  }
}
