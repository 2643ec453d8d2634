import { messageOf, PtcError } from "../../errors.ts";
import type { CallSpec } from "../../graph/spec.ts";
import { type Awaitable, never } from "../../support/async.ts";
import { notAsync } from "../../support/checks.ts";
import { quote } from "../../support/text.ts";
import type { RuleDefinition } from "../../tasks/rule.ts";
import { decode } from "../../values/decode.ts";
import { RepeatableCall } from "./repeatable.ts";

export class RuleCall extends RepeatableCall<CallSpec<RuleDefinition>> {
  /** A rule calls nothing outside, so it takes no slot. */
  protected override admit(): Promise<void> | undefined {
    return this.mayNotStart ? never() : undefined;
  }

  protected invoke(): unknown {
    const { task } = this.spec;
    return notAsync(task.decide(decode(this.input)), "decide", task.name);
  }

  protected override accept(value: unknown): Awaitable<void> {
    if (typeof value !== "object" || value === null || !("output" in value)) {
      const message = `The rule "${this.spec.task.name}" must return { output, reason }, not ${quote(value)}.`;
      throw new PtcError("invalid_output", message);
    }
    const { output, reason } = value as ReturnType<RuleDefinition["decide"]>;
    return this.succeedWith(output, { reason: messageOf(reason ?? "") });
  }
}
