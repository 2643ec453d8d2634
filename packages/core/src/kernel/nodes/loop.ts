import type { LoopSpec } from "../../graph/spec.ts";
import { notAsync } from "../../support/checks.ts";
import { decode } from "../../values/decode.ts";
import type { Json } from "../../values/json.ts";
import { Scope } from "../scope.ts";
import { Composite } from "./composite.ts";

export class LoopNode extends Composite<LoopSpec> {
  private next: { round: number; current: Json } | undefined;
  private isAdvancing = false;

  protected start(): void {
    if (!this.progress) this.record(this.startEvent(this.encode(this.readInput(), "input")));
    this.resumeStopping();
    const recorded = this.progress?.round;
    if (recorded) this.openRound(recorded.round, recorded.value);
    else this.advance(0, this.entry?.input as Json);
    this.release();
  }

  /** A body without nodes ends as it opens, so rounds follow each other in a loop rather than by recursion. */
  private advance(round: number, current: Json): void {
    this.next = { round, current };
    if (this.isAdvancing) return;
    this.isAdvancing = true;
    while (this.next) {
      const { round, current } = this.next;
      this.next = undefined;
      const done = notAsync(this.spec.until(decode(current)), "until", this.path);
      if (done || round >= this.spec.max) {
        const reason = done ? `The condition held after ${round} rounds` : `All ${round} rounds ran out`;
        this.succeed(this.encode({ value: decode(current), done: Boolean(done), rounds: round }, "output"), { reason });
      } else {
        this.record({ type: "node.looped", path: this.path, round, value: current });
        this.openRound(round, current);
      }
    }
    this.isAdvancing = false;
  }

  private openRound(round: number, current: Json): void {
    const onResult = (result: unknown) => this.advance(round + 1, this.encode(result, "output"));
    new Scope(this, this.spec.body, current, `${this.path}/${round}/`, this.childFrame(), onResult).open();
  }
}
