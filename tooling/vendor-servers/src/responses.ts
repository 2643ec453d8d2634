import { openaiCommon, readArguments, readChoice, readContent, readTool } from "./openai-common.ts";
import {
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

/** The ids of items that followed reasoning end in this, so the server can tell without keeping state. */
const REASONED = "_reasoned";

function readItems(items: Json[]): SeenMessage[] {
  const messages: SeenMessage[] = [];
  function assistant(): SeenMessage {
    if (messages.at(-1)?.role !== "assistant") messages.push({ role: "assistant", text: "" });
    return messages.at(-1) as SeenMessage;
  }
  for (const [index, item] of items.entries()) {
    const { type = "message", id, role } = item;
    if (String(id).endsWith(REASONED))
      demand(assistant().reasoning !== undefined, `Item ${id} was provided without its reasoning item.`);
    if (type === "reasoning") {
      demand(item.encrypted_content, `Item ${id} was not found: items are not kept when store is false.`);
      demand(items[index + 1]?.id, `Item ${id} of type 'reasoning' was provided without its required following item.`);
      assistant().reasoning = Buffer.from(String(item.encrypted_content), "base64").toString();
    } else if (type === "function_call") {
      demand(String(item.call_id).length <= 64, "A call id is over 64 characters.");
      const message = assistant();
      message.calls = [
        ...(message.calls ?? []),
        { id: String(item.call_id), name: String(item.name), input: readArguments(item.arguments) },
      ];
    } else if (type === "function_call_output")
      messages.push({ role: "tool", text: String(item.output), callId: String(item.call_id) });
    else if (role === "assistant") assistant().text += readContent(item.content, ["output_text"]).text;
    else if (role === "user")
      messages.push({ role, ...readContent(item.content, ["input_text", "input_image", "input_file"]) });
  }
  return messages;
}

function itemsOf(reply: Reply, { body }: SeenRequest): Json[] {
  const suffix = reply.id + (reply.reasoning === undefined ? "" : REASONED);
  const items: Json[] = [];
  if (reply.reasoning !== undefined) {
    const asked = (list(body.include) as unknown[]).includes("reasoning.encrypted_content");
    items.push({
      type: "reasoning",
      id: `rs_${reply.id}`,
      summary: [],
      encrypted_content: asked ? Buffer.from(reply.reasoning).toString("base64") : null,
    });
  }
  if (reply.text) {
    const part =
      reply.stop === "refused"
        ? { type: "refusal", refusal: reply.text }
        : { type: "output_text", text: reply.text, annotations: [] };
    items.push({ type: "message", id: `msg_${suffix}`, role: "assistant", status: "completed", content: [part] });
  }
  for (const [index, { id, name, args }] of reply.calls.entries()) {
    items.push({
      type: "function_call",
      id: `fc_${index}_${suffix}`,
      call_id: id,
      name,
      arguments: args,
      status: "completed",
    });
  }
  return items;
}

function whole(reply: Reply, request: SeenRequest): Json {
  const { usage, stop } = reply;
  return {
    id: `resp_${reply.id}`,
    object: "response",
    model: request.model,
    status: stop === "truncated" ? "incomplete" : "completed",
    incomplete_details: stop === "truncated" ? { reason: "max_output_tokens" } : null,
    error: null,
    output: itemsOf(reply, request),
    usage: usage && {
      input_tokens: usage.input,
      input_tokens_details: { cached_tokens: usage.cached ?? 0 },
      output_tokens: usage.output,
      output_tokens_details: { reasoning_tokens: usage.reasoning ?? 0 },
      total_tokens: usage.input + usage.output,
    },
  };
}

function itemEvents(item: Json, index: number): Json[] {
  const at = { output_index: index, item_id: item.id };
  const [part = {}] = list(item.content);
  const deltaType = `response.${item.type === "function_call" ? "function_call_arguments" : part.type}.delta`;
  const blank = item.type === "message" ? { content: [] } : item.type === "function_call" ? { arguments: "" } : {};
  return [
    { type: "response.output_item.added", output_index: index, item: { ...item, ...blank } },
    ...(part.type
      ? [{ type: "response.content_part.added", ...at, content_index: 0, part: { ...part, text: "" } }]
      : []),
    ...pieces(String(item.arguments ?? part.text ?? part.refusal ?? "")).map((delta) => ({
      type: deltaType,
      ...at,
      content_index: 0,
      delta,
    })),
    { type: "response.output_item.done", output_index: index, item },
  ];
}

export const responses: Format = {
  ...openaiCommon,
  path: /\/responses$/,
  errorEvent: namedEvent({ type: "error", code: "server_error", message: "The server had an error.", param: null }),
  whole,

  read(body) {
    demand(Number(body.max_output_tokens ?? 16) >= 16, "max_output_tokens must be at least 16.");
    demand(
      !body.include || !String(body.model).startsWith("gpt-4"),
      "Encrypted content is not supported with this model.",
    );
    const format = fields(fields(body.text).format);
    return {
      api: "responses",
      streams: Boolean(body.stream),
      model: String(body.model),
      system: String(body.instructions ?? ""),
      messages: readItems(typeof body.input === "string" ? [{ role: "user", content: body.input }] : list(body.input)),
      tools: list(body.tools)
        .filter(({ type }) => type === "function")
        .map(readTool),
      toolChoice: readChoice(body.tool_choice, fields(body.tool_choice).name),
      output: format.type === "json_schema" ? readTool(format) : undefined,
      maxOutputTokens: body.max_output_tokens as number | undefined,
    };
  },

  stream(reply, request) {
    const response = whole(reply, request);
    const created = {
      type: "response.created",
      response: { ...response, status: "in_progress", output: [], usage: null },
    };
    return {
      opening: [created, ...list(response.output).flatMap(itemEvents)].map(namedEvent),
      closing: [namedEvent({ type: `response.${response.status}`, response })],
    };
  },
};
