import { createHash } from "node:crypto";
import { anthropicProblems } from "./schema-rules.ts";
import {
  bearerToken,
  demand,
  type Format,
  fields,
  type Json,
  list,
  namedEvent,
  pieces,
  type Reply,
  type SeenMessage,
  type SeenRequest,
} from "./script.ts";

/** The models that refuse forced tool choice, and bind thinking to all that came before it. */
const NEWEST = /(opus|sonnet)-5-5|(fable|mythos)-5-1/;

const blocksOf = (content: unknown): Json[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : list(content);
const textOf = (blocks: Json[]) =>
  blocks
    .filter(({ type }) => type === "text")
    .map(({ text }) => text)
    .join("\n");

function signature(body: Json, messageCount: number, thinking: unknown): string {
  const before = list(body.messages)
    .slice(0, messageCount)
    .map(({ content }) => blocksOf(content));
  const bound = NEWEST.test(String(body.model)) ? [blocksOf(body.system), body.tools, before] : [];
  const text = JSON.stringify([thinking, bound], (key, value) => (key === "cache_control" ? undefined : value));
  return createHash("sha256").update(text).digest("base64");
}

function readMessage(body: Json, { role, content }: Json, index: number): SeenMessage[] {
  const blocks = blocksOf(content);
  const ofType = (...types: string[]) => blocks.filter(({ type }) => types.includes(String(type)));
  demand(role === "user" || role === "assistant", `Invalid role ${role}.`);
  demand(blocks.length > 0 && ofType("text").every(({ text }) => String(text).trim()), "Text must not be blank.");
  const message: SeenMessage = { role, text: textOf(blocks) };
  for (const block of ofType("thinking")) {
    demand(block.signature === signature(body, index, block.thinking), "Invalid signature in thinking block.");
    message.reasoning = String(block.thinking);
  }
  for (const { id, name, input } of ofType("tool_use")) {
    demand(/^[A-Za-z0-9_-]+$/.test(String(id)), `The tool_use id ${id} is illegal.`);
    demand(typeof input === "object" && input !== null && !Array.isArray(input), "tool_use input must be an object.");
    message.calls = [...(message.calls ?? []), { id: String(id), name: String(name), input }];
  }
  for (const { type, source } of ofType("image", "document")) {
    const { media_type: mediaType, data } = fields(source);
    demand(
      (type === "image" ? /^image\/(png|jpeg|gif|webp)$/ : /^application\/pdf$/).test(String(mediaType)),
      "Invalid media_type.",
    );
    message.files = [...(message.files ?? []), { mediaType: String(mediaType), base64: String(data) }];
  }
  const results = ofType("tool_result").map((block, position): SeenMessage => {
    demand(blocks[position] === block, "tool_result blocks must come first.");
    demand(
      blocksOf(list(body.messages)[index - 1]?.content).some(({ id }) => id === block.tool_use_id),
      "A tool_result must follow its tool_use.",
    );
    demand(!block.is_error || block.content, "A tool_result with is_error needs content.");
    return { role: "tool", text: textOf(blocksOf(block.content)), callId: String(block.tool_use_id) };
  });
  return results.length === blocks.length ? results : [...results, message];
}

function checkThinking(body: Json, messages: SeenMessage[], forced: boolean): void {
  const { type, budget_tokens: budget } = fields(body.thinking);
  demand(!forced || (type !== "enabled" && !NEWEST.test(String(body.model))), "tool_choice may not force a tool here.");
  if (type !== "enabled") return;
  demand(Number(budget) < Number(body.max_tokens), "max_tokens must be greater than thinking.budget_tokens.");
  const opening = messages[messages.findLastIndex(({ role }) => role === "user") + 1];
  demand(!opening || opening.reasoning !== undefined, "The final assistant turn must start with a thinking block.");
}

function contentOf(reply: Reply, { body }: SeenRequest): Json[] {
  const { reasoning: thinking, text } = reply;
  return [
    ...(thinking === undefined
      ? []
      : [{ type: "thinking", thinking, signature: signature(body, list(body.messages).length, thinking) }]),
    ...(text ? [{ type: "text", text }] : []),
    ...reply.calls.map(({ id, name, args }) => ({ type: "tool_use", id, name, input: args })),
  ];
}

function envelope({ id, stop, calls, usage }: Reply, model: string): Json {
  const ending = calls.length > 0 ? "tool_use" : "end_turn";
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    stop_reason: stop === "truncated" ? "max_tokens" : stop === "refused" ? "refusal" : ending,
    usage: usage
      ? {
          input_tokens: usage.input - (usage.cached ?? 0),
          cache_read_input_tokens: usage.cached ?? 0,
          output_tokens: usage.output,
          output_tokens_details: { thinking_tokens: usage.reasoning ?? 0 },
        }
      : undefined,
  };
}

function blockEvents(block: Json, index: number): Json[] {
  const [field, deltaType, deltaField] =
    block.type === "tool_use"
      ? ["input", "input_json_delta", "partial_json"]
      : [String(block.type), `${block.type}_delta`, String(block.type)];
  const deltas: Json[] = pieces(String(block[field])).map((piece) => ({ type: deltaType, [deltaField]: piece }));
  if (block.signature) deltas.push({ type: "signature_delta", signature: block.signature });
  const blank = { ...block, [field]: field === "input" ? {} : "", signature: block.signature ? "" : undefined };
  return [
    { type: "content_block_start", index, content_block: blank },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
}

const errorBody = (type: string, message: string) => ({ type: "error", error: { type, message } });

export const anthropic: Format = {
  path: /\/v1\/messages$/,
  keyOf: (headers) => headers["x-api-key"]?.toString() ?? bearerToken(headers),
  errorBody,
  errorEvent: namedEvent(errorBody("api_error", "The server had an error.")),

  read(body) {
    demand(Number(body.max_tokens) >= 1, "max_tokens is required.");
    demand(JSON.stringify(body).split('"cache_control":').length <= 5, "At most 4 blocks may have cache_control.");
    const messages = list(body.messages).flatMap((message, index) => readMessage(body, message, index));
    const last = list(body.messages).at(-1);
    const resumes = blocksOf(last?.content).some(({ type }) => type === "server_tool_use");
    demand(last?.role !== "assistant" || resumes, "The conversation must end with a user message.");
    const tools = list(body.tools)
      .filter((tool) => tool.input_schema)
      .map((tool) => ({
        name: String(tool.name),
        description: tool.description as string | undefined,
        schema: fields(tool.input_schema),
        strict: tool.strict === true,
      }));
    const format = fields(body.output_config).format;
    const output = format ? { name: "output", schema: fields(fields(format).schema), strict: true } : undefined;
    const problems = anthropicProblems(tools, output);
    demand(problems.length === 0, `Invalid schema: ${problems.join("; ")}.`);
    demand(
      tools.flatMap(({ schema }) => Object.keys(fields(schema.properties))).every((key) => /^[\w.-]{1,64}$/.test(key)),
      "Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'",
    );
    const { type, name } = fields(body.tool_choice);
    checkThinking(body, messages, type === "any" || type === "tool");
    return {
      api: "anthropic",
      streams: Boolean(body.stream),
      model: String(body.model),
      system: textOf(blocksOf(body.system)),
      messages,
      tools,
      toolChoice:
        type === "tool" ? { name: String(name) } : type === "any" ? "required" : (type as "auto" | "none" | undefined),
      output,
      maxOutputTokens: Number(body.max_tokens),
    };
  },

  whole(reply, request) {
    const content = contentOf(reply, request).map((block) =>
      block.type === "tool_use" ? { ...block, input: JSON.parse(String(block.input)) } : block,
    );
    return { ...envelope(reply, request.model), content };
  },

  stream(reply, request) {
    const { stop_reason, usage, ...head } = envelope(reply, request.model);
    const { output_tokens, output_tokens_details, ...inputUsage } = fields(usage);
    const message = { ...head, content: [], stop_reason: null, usage: usage && { ...inputUsage, output_tokens: 1 } };
    return {
      opening: [
        { type: "message_start", message },
        { type: "ping" },
        ...contentOf(reply, request).flatMap(blockEvents),
      ].map(namedEvent),
      closing: [
        {
          type: "message_delta",
          delta: { stop_reason },
          usage: usage && { input_tokens: null, output_tokens, output_tokens_details },
        },
        { type: "message_stop" },
      ].map(namedEvent),
    };
  },
};
