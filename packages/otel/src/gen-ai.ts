// The GenAI conventions. Their constants are incubating and have left the semantic-conventions package.
import type { Attributes } from "@opentelemetry/api";
import type { ModelMessage, ModelRequest, ModelResponse, ModelUsage } from "@ptc/core";
import type { Content } from "./content.ts";

const PROVIDERS: Record<string, string> = { gemini: "gcp.gemini" };
const FINISH_REASONS = { end: "stop", tool_calls: "tool_call", truncated: "length", refused: "content_filter" };

/** What a model is shown: a request, or a decision's summary. */
export type Prompt = Partial<Pick<ModelRequest, "system" | "messages">> & { summary?: string };

export function modelAttributes(provider: string, model: string): Attributes {
  return {
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": PROVIDERS[provider] ?? provider,
    "gen_ai.request.model": model,
  };
}

export function toolAttributes(tool: string | undefined): Attributes {
  return { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": tool, "gen_ai.tool.type": "function" };
}

export function taskAttributes(name: string, isAgent: boolean): Attributes {
  return isAgent
    ? { "gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": name }
    : { "gen_ai.operation.name": "invoke_workflow", "gen_ai.workflow.name": name };
}

export function usageAttributes(usage: ModelUsage): Attributes {
  return {
    "gen_ai.usage.input_tokens": usage.inputTokens,
    "gen_ai.usage.output_tokens": usage.outputTokens,
    "gen_ai.usage.cache_read.input_tokens": usage.cachedInputTokens,
    "gen_ai.usage.cache_creation.input_tokens": usage.cacheWriteTokens,
    "gen_ai.usage.reasoning.output_tokens": usage.reasoningTokens,
    "ptc.usage.usd": usage.usd,
  };
}

export function promptAttributes({ system, summary, messages }: Prompt, content: Content): Attributes {
  const shown = messages ?? [{ role: "user", content: summary ?? "" }];
  return {
    "gen_ai.system_instructions": system && content.json([textPart(system)], "system"),
    "gen_ai.input.messages": content.json(shown.map(toMessage), "messages"),
  };
}

export function responseAttributes(response: ModelResponse, content: Content): Attributes {
  const { id, model, stop, text, toolCalls, output } = response;
  const reason = FINISH_REASONS[stop];
  const message = () => toMessage({ role: "assistant", content: text || JSON.stringify(output) || [], toolCalls });
  return {
    "gen_ai.response.id": id,
    "gen_ai.response.model": model,
    "gen_ai.response.finish_reasons": reason && [reason],
    "gen_ai.output.messages": content.isShown
      ? content.json([{ ...message(), finish_reason: reason }], "messages")
      : undefined,
  };
}

function toMessage(message: ModelMessage): { role: string; parts: object[] } {
  const { role } = message;
  if (message.role === "tool") {
    const parts = message.results.map(({ callId: id, content }) => ({
      type: "tool_call_response",
      id,
      response: content,
    }));
    return { role, parts };
  }
  const said = [message.content]
    .flat()
    .map((part) =>
      typeof part === "string" ? textPart(part) : { type: "blob", mime_type: part.mediaType, content: part.data },
    );
  const calls = "toolCalls" in message ? (message.toolCalls ?? []) : [];
  return {
    role,
    parts: [...said, ...calls.map(({ id, name, input }) => ({ type: "tool_call", id, name, arguments: input }))],
  };
}

function textPart(content: string) {
  return { type: "text", content };
}
