import type { Run, RunError } from "@ptc/core";
import prettyMs from "pretty-ms";
import { type Colour, count, oneLine, paint } from "../output/text.ts";

export function colourOf(status: string): Colour {
  if (status === "succeeded") return "green";
  return ["failed", "cancelled", "invalid"].includes(status) ? "red" : "yellow";
}

export function describeOutcome(run: Run, subtitle?: string): string {
  const status = paint(colourOf(run.status), run.status);
  const ending = run.endedAt === undefined ? `is ${status}` : `${status} in ${prettyMs(run.endedAt - run.createdAt)}`;
  const headline = `${paint("bold", oneLine(run.workflow))} ${ending} ${paint("dim", `(${describeUsage(run.usage)})`)}`;
  return [headline, subtitle, run.error && `  ${describeError(run.error)}`].filter(Boolean).join("\n");
}

export function describeUsage({ toolCalls, modelCalls, inputTokens, outputTokens, usd }: Run["usage"]): string {
  const parts = [count(toolCalls, "tool call"), modelCalls ? count(modelCalls, "model call") : "no model calls"];
  if (inputTokens + outputTokens > 0) parts.push(count(inputTokens + outputTokens, "token"));
  if (usd) parts.push(`$${usd.toFixed(4)}`);
  return parts.join(", ");
}

export function describeError({ path, code, message }: RunError): string {
  return oneLine(`${path ? `${path}: ` : ""}[${code}] ${message}`, 4000);
}
