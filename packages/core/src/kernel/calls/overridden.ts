import { PtcError } from "../../errors.ts";
import type { CallSpec } from "../../graph/spec.ts";
import type { Awaitable } from "../../support/async.ts";
import { quote, suggest } from "../../support/text.ts";
import { decode } from "../../values/decode.ts";
import type { Attempt } from "./attempt.ts";
import { RepeatableCall } from "./repeatable.ts";
import { toolContext } from "./tool-context.ts";

/** A task other than a tool, replaced whole by an override. Its input and output are still validated. */
export class OverriddenCall extends RepeatableCall<CallSpec> {
  protected override prepare(): Awaitable<unknown> {
    return this.exec.deps.load();
  }

  protected invoke(attempt: Attempt): unknown {
    const { exec, path } = this;
    const context = toolContext(exec, attempt, { path, generation: undefined });
    return exec.host.overrides.get(this.spec.task.name)?.run(decode(this.input), context);
  }

  protected override accept(value: unknown): Awaitable<void> {
    const { task } = this.spec;
    if (task.kind === "decision" && !(typeof value === "string" && Object.hasOwn(task.choices, value))) {
      const hint = suggest(String(value), Object.keys(task.choices));
      throw new PtcError(
        "invalid_output",
        `The override of "${task.name}" chose ${quote(value)}, which is no candidate. ${hint}`,
      );
    }
    return this.succeedWith(value, { by: "override" });
  }
}
