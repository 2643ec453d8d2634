import { PtcError, toRunError } from "../../errors.ts";
import type { ReceiveSpec, SleepSpec } from "../../graph/spec.ts";
import type { EventOf } from "../../journal/entry.ts";
import { parse } from "../../schema.ts";
import { isPromise } from "../../support/async.ts";
import { quote } from "../../support/text.ts";
import { decode } from "../../values/decode.ts";
import { UNDEFINED } from "../../values/json.ts";
import { deadlineIn } from "../approval.ts";
import { Node } from "../node.ts";
import { channelKey } from "../waits.ts";

export class SleepNode extends Node<SleepSpec> {
  protected start(): void {
    this.perform(this.sleep());
  }

  private async sleep(): Promise<void> {
    const { clock } = this.exec.host;
    if (!this.progress) {
      const ms = this.readInput();
      if (typeof ms !== "number" || !Number.isFinite(ms)) {
        throw new PtcError(
          "invalid_input",
          `"${this.path}" needs a number of milliseconds to sleep, but got ${quote(ms)}.`,
        );
      }
      this.record({ ...this.startEvent(ms), until: deadlineIn(ms, clock.now()) });
    }
    const until = this.progress?.start.until;
    while (until === undefined || clock.now() < until) await this.wait({ key: this.path, until });
    this.succeed(null);
  }
}

type Message = EventOf<"message.received">;

export class ReceiveNode extends Node<ReceiveSpec> {
  /** The message being validated, which no other node may take meanwhile. */
  private examining: Message | undefined;

  protected start(): void {
    this.perform(this.receive());
  }

  override dispose(): void {
    super.dispose();
    if (!this.examining) return;
    this.exec.examinedMail.delete(this.examining);
    if (this.output === undefined) this.exec.waits.wake(channelKey(this.spec.channel));
  }

  private async receive(): Promise<void> {
    const { channel, timeoutMs } = this.spec;
    const { clock } = this.exec.host;
    await this.untilSourcesSucceed();
    if (this.progress?.start.channel !== channel) {
      this.record({ ...this.startEvent(UNDEFINED), channel, until: deadlineIn(timeoutMs, clock.now()) });
    }
    const until = this.progress?.start.until;
    while (!this.hasEnded) {
      const message = this.nextMessage(until ?? Infinity);
      if (message) await this.examine(message);
      else if (until !== undefined && clock.now() >= until) this.succeed(null, { reason: "No message came in time" });
      else await this.wait({ key: channelKey(channel), until });
    }
  }

  /** One sent after the deadline is left for the next `receive`, however late the run resumes. */
  private nextMessage(until: number): Message | undefined {
    for (const message of this.exec.state.mail.get(this.spec.channel)?.values() ?? []) {
      if (!this.exec.examinedMail.has(message)) return message.sentAt <= until ? message : undefined;
    }
    return undefined;
  }

  /** A message that does not fit is set aside, with the reason: its sender should not be able to fail the run. */
  private async examine(message: Message): Promise<void> {
    this.examining = message;
    this.exec.examinedMail.add(message);
    try {
      const parsing = parse(
        this.spec.schema,
        decode(message.value),
        "invalid_input",
        `The message on "${this.spec.channel}"`,
      );
      // With no pause here, a stop cannot put the message back behind a later one that is already taken.
      const value = isPromise(parsing) ? await parsing : parsing;
      this.succeed(this.encode(value, "output"), { message: message.seq });
    } catch (thrown) {
      this.record({
        type: "message.refused",
        path: this.path,
        message: message.seq,
        error: toRunError(thrown, this.path),
      });
      this.exec.examinedMail.delete(message);
      this.examining = undefined;
    }
  }
}
