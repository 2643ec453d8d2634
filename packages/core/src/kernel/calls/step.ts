import type { StepSpec } from "../../graph/spec.ts";
import { never } from "../../support/async.ts";
import { decode } from "../../values/decode.ts";
import { RepeatableCall } from "./repeatable.ts";

export class StepCall extends RepeatableCall<StepSpec> {
  /** A step calls nothing outside, so it takes no slot. */
  protected override admit(): Promise<void> | undefined {
    return this.mayNotStart ? never() : undefined;
  }

  protected invoke(): unknown {
    return this.spec.run(decode(this.input));
  }
}
