import type { AssistantTurn, Part, Turn } from "@ptc/schema/adapter";
import type {
  ChatCompletionContentPart,
  ChatCompletionCreateParams,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import { dataUrl, type Exchange, resultText } from "../api.ts";
import type { ChatState } from "./answer.ts";

export function body({ wire, model, profile, maxOutputTokens }: Exchange): ChatCompletionCreateParams {
  const { system, tools, toolChoice, output } = wire;
  return {
    model,
    messages: [...(system ? [{ role: "system" as const, content: system }] : []), ...wire.turns.flatMap(messagesOf)],
    stream: true,
    stream_options: { include_usage: true },
    [profile.maxTokensField]: maxOutputTokens,
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, schema, strict }) => ({
        type: "function",
        function: { name, description, parameters: schema, strict },
      })),
      tool_choice: typeof toolChoice === "object" ? { type: "function", function: toolChoice } : toolChoice,
    }),
    ...(output && {
      response_format: {
        type: "json_schema",
        json_schema: { name: output.name, schema: output.schema, strict: output.strict },
      },
    }),
  };
}

function messagesOf(turn: Turn): ChatCompletionMessageParam[] {
  if (turn.role === "assistant") return [assistantMessage(turn)];
  if (turn.role === "tool") {
    return turn.results.map((result) => ({ role: "tool", tool_call_id: result.id, content: resultText(result) }));
  }
  const [first, second] = turn.parts;
  return [{ role: "user", content: first?.type === "text" && !second ? first.text : turn.parts.map(contentPart) }];
}

function assistantMessage({ text, calls, state }: AssistantTurn): ChatCompletionMessageParam {
  const recorded = (state as Partial<ChatState> | undefined)?.chat;
  if (calls.length === 0) return { ...recorded?.message, role: "assistant", content: text };
  return {
    ...recorded?.message,
    role: "assistant",
    content: text || null,
    tool_calls: calls.map(({ callId, id, name, input }) => ({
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
