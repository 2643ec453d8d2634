import { createHash } from "node:crypto";
import { geminiProblems } from "./schema-rules.ts";
import {
  demand,
  type Format,
  fields,
  type Json,
  list,
  pieces,
  type Reply,
  type SeenMessage,
  type SeenRequest,
  type SeenTool,
} from "./script.ts";

const PLACEHOLDER = "skip_thought_signature_validator";
const MEDIA = /^(image\/(png|jpeg|webp|heic|heif)|application\/pdf)$/;
const STATUSES: Record<number, string> = { 429: "RESOURCE_EXHAUSTED", 500: "INTERNAL", 503: "UNAVAILABLE" };

const frame = (data: Json) => `data: ${JSON.stringify(data)}\r\n\r\n`;
const signature = (model: string) => createHash("sha256").update(model).digest("base64");
const isThree = (model: string) => !/gemini-[12]\./.test(model);
const having = (parts: Json[], field: string) => parts.filter((part) => part[field] !== undefined);
const textOf = (parts: Json[]) =>
  having(parts, "text")
    .map(({ text }) => text)
    .join("");

function readContent(contents: Json[], index: number, model: string): SeenMessage[] {
  const { role } = fields(contents[index]);
  const parts = list(contents[index]?.parts);
  demand(role === "user" || role === "model", "Please use a valid role: user, model.");
  demand(parts.length > 0, "contents.parts must not be empty.");
  for (const { text, thoughtSignature: given } of parts) {
    demand(text !== "" || given, "A part must have data.");
    demand(!given || given === PLACEHOLDER || given === signature(model), "Corrupted thought signature.");
  }
  // Without ids, calls and responses are paired by position.
  const idOf = (part: Json, turn: number, position: number) => String(part.id ?? `turn_${turn}_${position}`);
  const responses = having(parts, "functionResponse").map((part, position): SeenMessage => {
    const asked = having(list(contents[index - 1]?.parts), "functionCall").map((call) => fields(call.functionCall));
    const given = fields(part.functionResponse);
    demand(asked.length === parts.length, "There must be as many function response parts as function call parts.");
    demand(given.name === asked[position]?.name, "A function response must name its call.");
    demand(typeof given.response === "object", "A function response must be an object.");
    demand(!JSON.stringify(given.response).includes('{"$ref":'), "A referenced name matches no display_name.");
    const { output, error } = fields(given.response);
    return { role: "tool", text: String(output ?? `Error: ${error}`), callId: idOf(given, index - 1, position) };
  });
  if (responses.length > 0) return responses;

  const message: SeenMessage = {
    role: role === "model" ? "assistant" : role,
    text: textOf(parts.filter((part) => !part.thought)),
  };
  if (parts.some((part) => part.thought)) message.reasoning = textOf(having(parts, "thought"));
  for (const { inlineData } of having(parts, "inlineData")) {
    const { mimeType, data } = fields(inlineData);
    demand(MEDIA.test(String(mimeType)), `Unsupported MIME type: ${mimeType}.`);
    message.files = [...(message.files ?? []), { mediaType: String(mimeType), base64: String(data) }];
  }
  const calls = having(parts, "functionCall");
  if (calls.length === 0) return [message];
  demand(contents[index - 1]?.role === "user", "A function call turn must come right after a user turn.");
  const isCurrent = contents.slice(index).every((later) => later.role === "model" || !textOf(list(later.parts)));
  demand(!isCurrent || !isThree(model) || calls[0]?.thoughtSignature, "Function call is missing a thought_signature.");
  message.calls = calls.map(({ functionCall }, position) => {
    const call = fields(functionCall);
    demand(!Array.isArray(call.args) && typeof (call.args ?? {}) === "object", "args must be an object.");
    return { id: idOf(call, index, position), name: String(call.name), input: call.args };
  });
  return [message];
}

function checked(tool: SeenTool): SeenTool {
  const problems = geminiProblems(tool);
  demand(problems.length === 0, `Invalid schema for ${tool.name}: ${problems.join("; ")}.`);
  return tool;
}

function partsOf({ reasoning, text, calls }: Reply, model: string, split: (text: string) => string[]): Json[] {
  const signed = reasoning !== undefined || (isThree(model) && calls.length > 0);
  const thoughtSignature = signed ? signature(model) : undefined;
  return [
    ...split(reasoning ?? "").map((piece) => ({ text: piece, thought: true })),
    ...split(text).map((piece) => ({ text: piece })),
    ...calls.map(({ id, name, args }, index) => ({
      functionCall: { id: id || undefined, name, args: JSON.parse(args || "{}") },
      thoughtSignature: index === 0 ? thoughtSignature : undefined,
    })),
    ...(signed && calls.length === 0 ? [{ text: "", thoughtSignature }] : []),
  ];
}

function chunk({ id }: Reply, { model }: SeenRequest, parts: Json[]): Json {
  return { candidates: [{ content: { role: "model", parts } }], modelVersion: model, responseId: `response-${id}` };
}

function lastChunk(reply: Reply, request: SeenRequest, parts: Json[]): Json {
  const { stop, usage } = reply;
  const finishReason = stop === "truncated" ? "MAX_TOKENS" : stop === "refused" ? "SAFETY" : "STOP";
  return {
    ...chunk(reply, request, parts),
    candidates: [{ content: { role: "model", parts }, finishReason, index: 0 }],
    usageMetadata: usage
      ? {
          promptTokenCount: usage.input,
          cachedContentTokenCount: usage.cached,
          candidatesTokenCount: usage.output - (usage.reasoning ?? 0),
          thoughtsTokenCount: usage.reasoning,
          totalTokenCount: usage.input + usage.output,
        }
      : undefined,
  };
}

function errorBody(type: string, message: string, code = 500): Json {
  return {
    error: { code, message, status: STATUSES[code] ?? "INVALID_ARGUMENT", details: [{ reason: type.toUpperCase() }] },
  };
}

export const gemini: Format = {
  path: /^\/v1beta\/models\/[^/:]+:(streamG|g)enerateContent$/,
  keyOf: (headers) => headers["x-goog-api-key"]?.toString(),
  errorBody,
  errorEvent: frame(errorBody("api_error", "The server had an error.")),

  read(body, path) {
    const [, model = "", method] = /([^/:]+):(\w+)$/.exec(path) ?? [];
    demand(body.stream === undefined, 'Unknown name "stream".');
    const contents = list(body.contents);
    demand(contents.at(-1)?.role === "user", "The conversation must end with a user turn.");
    const tools = list(body.tools)
      .flatMap((tool) => list(tool.functionDeclarations))
      .map(({ name, description, parametersJsonSchema }) =>
        checked({
          name: String(name),
          description: String(description),
          schema: fields(parametersJsonSchema),
          strict: false,
        }),
      );
    const { mode, allowedFunctionNames } = fields(fields(body.toolConfig).functionCallingConfig);
    const [name] = list(allowedFunctionNames);
    demand(!name || mode === "ANY", "allowedFunctionNames needs the mode ANY.");
    const { responseMimeType, responseJsonSchema: schema, maxOutputTokens } = fields(body.generationConfig);
    demand(!schema || responseMimeType === "application/json", "A response schema needs its mime type.");
    demand(
      !responseMimeType || tools.length === 0 || (isThree(model) && mode !== "ANY"),
      "Function calling with a response mime type: 'application/json' is unsupported.",
    );
    return {
      api: "gemini",
      model,
      streams: method === "streamGenerateContent",
      system: textOf(list(fields(body.systemInstruction).parts)),
      messages: contents.flatMap((_, index) => readContent(contents, index, model)),
      tools,
      toolChoice: name
        ? { name: String(name) }
        : ({ AUTO: "auto", NONE: "none", ANY: "required" } as const)[mode as "ANY"],
      output: schema ? checked({ name: "output", schema: fields(schema), strict: true }) : undefined,
      maxOutputTokens: maxOutputTokens as number | undefined,
    };
  },

  whole: (reply, request) =>
    lastChunk(
      reply,
      request,
      partsOf(reply, request.model, (text) => (text ? [text] : [])),
    ),

  stream: (reply, request) => ({
    opening: partsOf(reply, request.model, pieces).map((part) => frame(chunk(reply, request, [part]))),
    closing: [frame(lastChunk(reply, request, [{ text: "" }]))],
  }),
};
