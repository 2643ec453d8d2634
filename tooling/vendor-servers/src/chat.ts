import { openaiCommon, readArguments, readChoice, readContent, readTool } from "./openai-common.ts";
import { demand, type Format, fields, type Json, list, pieces, type Reply, type SeenMessage } from "./script.ts";

const frame = (data: Json) => `data: ${JSON.stringify(data)}\n\n`;

function readMessage(message: Json, next: Json | undefined): SeenMessage {
  const { role } = message;
  demand(role === "user" || role === "assistant" || role === "tool", `Invalid role ${role}.`);
  demand((message.content ?? message.tool_calls) !== undefined, "A message needs content.");
  const content = readContent(message.content, role === "user" ? ["text", "image_url", "file"] : ["text"]);
  if (role === "tool") return { role, ...content, callId: String(message.tool_call_id) };
  const reasoning = typeof message.reasoning_content === "string" ? { reasoning: message.reasoning_content } : {};
  if (!message.tool_calls) return { role, ...content, ...reasoning };
  demand(list(message.tool_calls).length > 0 && next?.role === "tool", "tool_calls must be followed by tool messages.");
  const calls = list(message.tool_calls).map((call) => {
    demand(String(call.id).length <= 40, "A call id is over 40 characters.");
    return {
      id: String(call.id),
      name: String(fields(call.function).name),
      input: readArguments(fields(call.function).arguments),
    };
  });
  return { role, ...content, ...reasoning, calls };
}

function finishReason({ stop, calls }: Reply): string {
  return stop === "truncated" ? "length" : calls.length > 0 ? "tool_calls" : "stop";
}

function usageOf({ usage }: Reply): Json | undefined {
  if (!usage) return undefined;
  return {
    prompt_tokens: usage.input,
    completion_tokens: usage.output,
    total_tokens: usage.input + usage.output,
    prompt_tokens_details: { cached_tokens: usage.cached ?? 0 },
    completion_tokens_details: { reasoning_tokens: usage.reasoning ?? 0 },
  };
}

export const chat: Format = {
  ...openaiCommon,
  path: /\/chat\/completions$/,
  errorEvent: frame(openaiCommon.errorBody("server_error", "The server had an error.")),

  read(body) {
    demand(body.max_tokens === undefined || !/^(o\d|gpt-5)/.test(String(body.model)), "Use max_completion_tokens.");
    demand(body.stream || !body.stream_options, "stream_options needs stream.");
    demand(
      !body.tools || (list(body.tools).length > 0 && list(body.tools).length <= 128),
      "There must be 1 to 128 tools.",
    );
    const isSystem = ({ role }: Json) => role === "system" || role === "developer";
    const format = fields(body.response_format).json_schema;
    return {
      api: "chat",
      streams: Boolean(body.stream),
      model: String(body.model),
      system: list(body.messages)
        .filter(isSystem)
        .map(({ content }) => readContent(content, ["text"]).text)
        .join("\n"),
      messages: list(body.messages)
        .filter((message) => !isSystem(message))
        .map((message, index, all) => readMessage(message, all[index + 1])),
      tools: list(body.tools).map((tool) => readTool(fields(tool.function))),
      toolChoice: readChoice(body.tool_choice, fields(fields(body.tool_choice).function).name),
      output: format ? readTool(fields(format)) : undefined,
      maxOutputTokens: (body.max_completion_tokens ?? body.max_tokens) as number | undefined,
    };
  },

  whole(reply, { model }) {
    const calls = reply.calls.map(({ id, name, args }) => ({
      id,
      type: "function",
      function: { name, arguments: args },
    }));
    const message = {
      role: "assistant",
      content: reply.stop === "refused" ? null : reply.text || null,
      refusal: reply.stop === "refused" ? reply.text : null,
      reasoning_content: reply.reasoning,
      tool_calls: calls.length > 0 ? calls : undefined,
    };
    const choices = [{ index: 0, message, finish_reason: finishReason(reply) }];
    return { id: `chatcmpl-${reply.id}`, object: "chat.completion", created: 0, model, choices, usage: usageOf(reply) };
  },

  stream(reply, { model, body }) {
    const head = { id: `chatcmpl-${reply.id}`, object: "chat.completion.chunk", created: 0, model };
    const chunk = (delta: Json, reason: string | null = null) =>
      frame({ ...head, choices: [{ index: 0, delta, finish_reason: reason }] });
    const deltas: Json[] = [
      { role: "assistant", content: "" },
      ...pieces(reply.reasoning ?? "").map((piece) => ({ reasoning_content: piece })),
      ...pieces(reply.text).map((piece) => ({ [reply.stop === "refused" ? "refusal" : "content"]: piece })),
      ...reply.calls.flatMap(({ id, name, args }, index) => [
        { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] },
        ...pieces(args).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
    ];
    const usage =
      reply.usage && fields(body.stream_options).include_usage
        ? [frame({ ...head, choices: [], usage: usageOf(reply) })]
        : [];
    return {
      opening: deltas.map((delta) => chunk(delta)),
      closing: [chunk({}, finishReason(reply)), ...usage, "data: [DONE]\n\n"],
    };
  },
};
