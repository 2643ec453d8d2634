import { kindOf, type ReceiveSpec, type SleepSpec, type SpawnSpec } from "../graph/spec.ts";
import { Node } from "../kernel/node.ts";
import { judge, parse } from "../schema.ts";
import type { Stage } from "./stage.ts";

/** A sleep that takes no time, a `receive` without an inbox, or a spawn that starts no run. */
export class ScriptedNode extends Node<ReceiveSpec | SleepSpec | SpawnSpec> {
  protected start(): void {
    this.perform(this.play());
  }

  /** A spawn that has begun is awaited, like a write. */
  override stop(interrupt: boolean): void {
    if (this.spec.type !== "spawn" || !this.progress) super.stop(interrupt);
  }

  private async play(): Promise<void> {
    const { spec, path } = this;
    const stage = this.exec as Stage;
    if (spec.type !== "sleep") await this.untilSourcesSucceed();
    const input = spec.type === "receive" ? undefined : this.readInput();
    if (spec.type === "spawn") await parse(spec.task.input, input, "invalid_input", `The input of "${spec.task.name}"`);
    if (this.hasEnded) return;
    const channel = spec.type === "receive" ? spec.channel : undefined;
    const started = { ...this.startEvent(this.encode(input, "input")), channel };
    this.record(started);

    const reply = stage.script.replyTo({ path, kind: kindOf(spec), task: started.task ?? channel, input });
    const read = spec.type === "receive" ? (message: unknown) => judge(spec.schema, message) : undefined;
    this.succeed(this.encode(await stage.receive(this, reply, read), "output"));
  }
}
