import type { AssistantTurn, Part, Turn } from "@ptc/schema/adapter";
import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParams,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import { dataUrl, type Exchange, resultText } from "../api.ts";
import { fitToAbilities, type OutputFormat } from "../fit.ts";
import type { ChatState } from "./answer.ts";

/** What Gemini documents for a call that it did not make. */
const UNSIGNED = { extra_content: { google: { thought_signature: "skip_thought_signature_validator" } } };

export function body(exchange: Exchange, given: Turn[]): ChatCompletionCreateParams {
  const { wire, model, profile, maxOutputTokens, abilities } = exchange;
  const { system, turns, tools, toolChoice, format } = fitToAbilities(wire, given, abilities);
  return {
    model,
    messages: [
      ...(system ? [{ role: "system" as const, content: system }] : []),
      ...turns.flatMap((turn) => messagesOf(turn, exchange)),
    ],
    stream: true,
    stream_options: { include_usage: true },
    [profile.maxTokensField]: maxOutputTokens,
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, schema, strict }) => ({
        type: "function",
        function: { name, description, parameters: schema, ...(strict && { strict }) },
      })),
      tool_choice: typeof toolChoice === "object" ? { type: "function", function: toolChoice } : toolChoice,
      ...(profile.callsOneAtATime && { parallel_tool_calls: true }),
    }),
    ...(format && { response_format: responseFormat(format) }),
  };
}

function responseFormat(format: OutputFormat): ChatCompletionCreateParams["response_format"] {
  if (format.type === "json_object") return format;
  const { type, ...json_schema } = format;
  return { type, json_schema };
}

function messagesOf(turn: Turn, exchange: Exchange): ChatCompletionMessageParam[] {
  if (turn.role === "assistant") return [assistantMessage(turn, exchange)];
  if (turn.role === "tool") {
    return turn.results.map((result) => ({ role: "tool", tool_call_id: result.id, content: resultText(result) }));
  }
  // Servers of text models may take no list of parts.
  const texts = turn.parts.flatMap((part) => (part.type === "text" ? part.text : []));
  const isText = texts.length === turn.parts.length;
  return [{ role: "user", content: isText ? texts.join("\n\n") : turn.parts.map(contentPart) }];
}

/** Gateways pass a model's demands on, so its name tells of them as well as the profile does. */
function assistantMessage({ text, calls, state }: AssistantTurn, exchange: Exchange): ChatCompletionMessageParam {
  const { profile, model, wire } = exchange;
  const recorded = (state as Partial<ChatState> | undefined)?.chat;
  const wantsReasoning = /deepseek|kimi/i.test(`${profile.provider} ${model}`) && wire.tools.length + calls.length > 0;
  const echoed = { ...(wantsReasoning && { reasoning_content: "" }), ...recorded?.message };
  if (calls.length === 0) return { ...echoed, role: "assistant", content: text };
  return {
    ...echoed,
    role: "assistant",
    content: text || null,
    tool_calls: calls.map(({ callId, id, name, input }, index) => ({
      ...(index === 0 && /gemini-(?![12][.-])/i.test(model) && UNSIGNED),
      ...recorded?.calls.find((call) => call.id === callId),
      id,
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    })),
  };
}

function contentPart(part: Part, index: number): ChatCompletionContentPart {
  if (part.type === "text") return part;
  if (part.type === "image") return { type: "image_url", image_url: { url: dataUrl(part) } };
  return { type: "file", file: { filename: `document-${index + 1}.pdf`, file_data: dataUrl(part) } };
}
