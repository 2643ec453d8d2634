import { ModelError, PtcError, type RunError } from "../../errors.ts";
import type { Message, ModelRequest, ModelResponse } from "../../ports/model.ts";
import { toJsonSchema } from "../../schema.ts";
import type { Awaitable } from "../../support/async.ts";
import { notAsync } from "../../support/checks.ts";
import { quote } from "../../support/text.ts";
import type { LlmDefinition } from "../../tasks/llm.ts";
import { decode } from "../../values/decode.ts";
import type { Fault } from "./call.ts";
import { ModelCall, structuredAnswer } from "./model.ts";

export class LlmCall extends ModelCall<LlmDefinition> {
  private answer = "";

  protected override prepare(): Awaitable<void> {
    if (!this.model) return this.giveUp(this.noModel());
    this.announce();
    if (this.progress?.prompt !== undefined) return;
    const { name, system, prompt } = this.spec.task;
    const written = notAsync(prompt(decode(this.input)), "prompt", name);
    const messages = typeof written === "string" ? [{ role: "user", content: written }] : written;
    if (!Array.isArray(messages) || messages.length === 0 || !messages.every((message) => message?.role)) {
      throw new PtcError(
        "invalid_definition",
        `The prompt of "${name}" must return text or a list of { role, content }, not ${quote(written)}.`,
      );
    }
    const value = this.encode({ ...(system !== undefined && { system }), messages }, "input");
    this.record({ type: "node.prompted", path: this.path, value });
  }

  protected buildRequest(): ModelRequest {
    const { name, output } = this.spec.task;
    const prompt = decode(this.progress?.prompt) as { system?: string; messages: Message[] };
    const request: ModelRequest = { messages: [...prompt.messages] };
    const system = this.hurried(prompt.system);
    if (system !== undefined) request.system = system;
    if (output) request.output = { name, schema: toJsonSchema(output, "input") };
    const { misfit } = this;
    if (misfit) {
      request.messages.push(
        { role: "assistant", content: (misfit.value as string).trim() || "(no answer)" },
        {
          role: "user",
          content: `${misfit.error.message}\nAnswer again with these problems mended, and with nothing but the value.`,
        },
      );
    }
    return request;
  }

  protected acceptAnswer(response: ModelResponse): Awaitable<void> {
    this.refuseUnfinished(response);
    if (!this.spec.task.output && response.text.trim() === "")
      throw new ModelError("The model's answer was empty.", { retry: true });
    this.answer = response.text || (JSON.stringify(response.output) ?? "");
    const value = this.spec.task.output ? structuredAnswer(response) : response.text;
    return this.succeedWith(value, { by: "model", usage: this.usage });
  }

  /** An answer that does not fit gets one repair. */
  protected override rejectionOf(thrown: unknown): Fault {
    const fault = super.rejectionOf(thrown);
    if (thrown instanceof ModelError) return { ...fault, retry: thrown.retry };
    return fault.error.code === "invalid_output" ? { ...fault, value: this.answer, retry: !this.misfit } : fault;
  }

  protected override fallBack(error: RunError): Awaitable<void> {
    const { name, fallback } = this.spec.task;
    if (!fallback) return super.fallBack(error);
    // It is typed as the schema's output, which a schema that transforms need not accept as input.
    const output = this.encode(notAsync(fallback(decode(this.input)), "fallback", name), "output");
    return this.succeedUnchecked(output, { by: "fallback", reason: error.message });
  }

  private get misfit() {
    return this.failures.find(({ value }) => value !== undefined);
  }
}
