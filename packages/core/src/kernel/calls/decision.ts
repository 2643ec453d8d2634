import { PtcError, type RunError } from "../../errors.ts";
import type { ModelRequest, ModelResponse } from "../../ports/model.ts";
import type { Awaitable } from "../../support/async.ts";
import { notAsync } from "../../support/checks.ts";
import { hash } from "../../support/hash.ts";
import { quote, suggest } from "../../support/text.ts";
import type { DecisionDefinition } from "../../tasks/decision.ts";
import { decode } from "../../values/decode.ts";
import { ModelCall, structuredAnswer } from "./model.ts";

export class DecisionCall extends ModelCall<DecisionDefinition> {
  protected override prepare(): Awaitable<void> {
    const { name, rules, summary, choices } = this.spec.task;
    this.announce();
    if (this.model && this.progress?.prompt !== undefined) return;

    const ruled = notAsync(rules?.(decode(this.input)), "rules", name);
    if (this.isCandidate(ruled)) return this.succeed(ruled, { by: "rule", reason: `The rules chose "${ruled}"` });
    if (ruled !== undefined && ruled !== null) {
      const hint = suggest(String(ruled), Object.keys(choices));
      throw new PtcError(
        "invalid_output",
        `The rules of "${name}" gave ${quote(ruled)}, which is no candidate. ${hint}`,
      );
    }
    if (!summary) return this.takeFallback("No rule applied, and there is no summary to show a model.");
    const text = notAsync(summary(decode(this.input)), "summary", name);
    if (typeof text !== "string")
      throw new PtcError("invalid_definition", `The summary of "${name}" must be text, but is ${quote(text)}.`);
    const value = this.encode({ summary: text, summaryHash: hash(text), candidates: choices }, "input");
    this.record({ type: "node.prompted", path: this.path, value });
    if (!this.model) return this.takeFallback(`No rule applied, and no model "${this.spec.task.model}" is configured.`);
  }

  protected buildRequest(): ModelRequest {
    const { summary, candidates } = decode(this.progress?.prompt) as {
      summary: string;
      candidates: Record<string, string>;
    };
    const listed = Object.entries(candidates).map(([choice, meaning]) => `- ${choice}: ${meaning}`);
    const choice = { type: "string", enum: Object.keys(candidates) };
    return {
      system: this.hurried(`Choose the one candidate that best fits the user's message.\n${listed.join("\n")}`),
      messages: [{ role: "user", content: summary || "(empty)" }],
      output: {
        name: "decision",
        schema: { type: "object", properties: { choice }, required: ["choice"], additionalProperties: false },
      },
    };
  }

  protected acceptAnswer(response: ModelResponse): void {
    this.refuseUnfinished(response);
    const choice = this.choiceIn(response);
    if (!this.isCandidate(choice)) {
      throw new PtcError(
        "invalid_output",
        `The model answered ${quote(response.text || JSON.stringify(response.output))}, which is no candidate.`,
      );
    }
    this.succeed(choice, { by: "model", reason: `The model chose "${choice}"`, usage: this.usage });
  }

  protected override fallBack(error: RunError): void {
    this.takeFallback(error.message);
  }

  private choiceIn(response: ModelResponse): unknown {
    if (response.output === undefined && this.isCandidate(response.text.trim())) return response.text.trim();
    try {
      const answer = structuredAnswer(response);
      return (answer as { choice?: unknown } | null)?.choice ?? answer;
    } catch {
      return undefined;
    }
  }

  private isCandidate(choice: unknown): choice is string {
    return typeof choice === "string" && Object.hasOwn(this.spec.task.choices, choice);
  }

  private takeFallback(reason: string): void {
    this.succeed(this.spec.task.fallback, { by: "fallback", reason });
  }
}
