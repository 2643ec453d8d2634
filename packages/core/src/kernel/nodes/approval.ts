import { PtcError, runError } from "../../errors.ts";
import type { ApprovalSpec } from "../../graph/spec.ts";
import type { Progress } from "../../journal/entry.ts";
import { quote } from "../../support/text.ts";
import { decode, fieldOf } from "../../values/decode.ts";
import { type Json, sameJson } from "../../values/json.ts";
import { obtainAnswer, reasonFor } from "../approval.ts";
import { Fork } from "./branch.ts";

export class ApprovalNode extends Fork<ApprovalSpec> {
  protected start(): void {
    const input = this.encode(this.readInput(), "input");
    const { progress } = this;
    if (!progress?.branch) this.perform(this.ask(input));
    else if (sameJson(fieldOf(input, "show"), progress.approval?.value))
      this.openChosen(this.encode(this.answer(), "input"));
    else {
      const message = `"${this.path}" was answered and acted on, but this code would show something else. Deploy the earlier code to finish the run, or cancel it.`;
      this.exec.refuseCode(runError("incompatible_code", message, this.path));
    }
  }

  private async ask(input: Json): Promise<void> {
    const { edit, timeoutMs, arms } = this.spec;
    const title = fieldOf(input, "title");
    if (typeof title !== "string") {
      throw new PtcError("invalid_input", `The title of "${this.path}" must be text, but is ${quote(decode(title))}.`);
    }
    if (!this.progress || !sameJson(input, this.entry?.input)) {
      this.withdrawApproval();
      this.record(this.startEvent(input));
    }
    const answer = await obtainAnswer(this, { title, show: fieldOf(input, "show"), edit, timeoutMs });
    this.attempt(() => {
      const reason = reasonFor(answer);
      if (arms.size === 0)
        return this.succeed(this.encode({ status: answer.status, ...this.answer() }, "output"), { reason });
      this.choose(arms.has(answer.status) ? answer.status : "rejected", reason);
      this.openChosen(this.encode(this.answer(), "input"));
    });
  }

  private answer() {
    const { approval, answer } = this.progress as Progress;
    const { value = approval?.value, by, note } = answer ?? {};
    return { value: decode(value), ...(by !== undefined && { by }), ...(note !== undefined && { note }) };
  }
}
