export type Json = Record<string, unknown>;

/** A request in the same shape for every vendor. Names, schemas and arguments are as they were on the wire. */
export interface SeenRequest {
  api: "responses" | "chat" | "anthropic" | "gemini";
  model: string;
  streams: boolean;
  system: string;
  /** The text of the last user message that has any. */
  prompt: string;
  messages: SeenMessage[];
  tools: SeenTool[];
  toolChoice?: "auto" | "none" | "required" | { name: string };
  /** Anthropic's format has no name. */
  output?: SeenTool;
  maxOutputTokens?: number;
  body: Json;
  headers: Record<string, string | string[] | undefined>;
  /** Resolves when the connection has closed or the answer has been sent. */
  closed: Promise<void>;
}

export interface SeenTool {
  name: string;
  description?: string;
  schema: Json;
  strict: boolean;
}

export interface SeenMessage {
  role: "user" | "assistant" | "tool";
  text: string;
  files?: { mediaType: string; base64: string }[];
  calls?: { id: string; name: string; input: unknown }[];
  /** The reasoning that was handed back. */
  reasoning?: string;
  /** Of a "tool" message, of which there is one for each result. */
  callId?: string;
}

export interface Answer {
  text?: string;
  /** Sent as JSON text. */
  json?: unknown;
  /** An `input` that is a string is sent as it is, valid JSON or not. */
  toolCalls?: { id?: string; name: string; input: unknown }[];
  reasoning?: string;
  stop?: "truncated" | "refused";
  /** `input` includes `cached`, and `output` includes `reasoning`. Four characters a token if left out; null sends none. */
  usage?: Usage | null;
  /** Turns the request away. */
  error?: { status: number; type?: string; message?: string; headers?: Record<string, string> };
  /** Before its last events, the stream is cut, ends cleanly, reports an error, or goes quiet. */
  fault?: "cut" | "end" | "error" | "hang";
  /** Sends one JSON body even if a stream was asked for. */
  whole?: boolean;
  /** Sends exactly this. */
  raw?: { status?: number; contentType: string; body: string };
}

export interface Usage {
  input: number;
  output: number;
  cached?: number;
  reasoning?: number;
}

/** A string is short for `{ text }`. */
export type Script = (request: SeenRequest) => Answer | string | Promise<Answer | string>;

/** An answer with its blanks filled in. */
export interface Reply {
  id: string;
  text: string;
  calls: { id: string; name: string; args: string }[];
  reasoning: string | undefined;
  stop: Answer["stop"];
  usage: Usage | null;
}

/** One vendor's wire format. */
export interface Format {
  path: RegExp;
  keyOf(headers: SeenRequest["headers"]): string | undefined;
  /** Throws a `Refusal` where the vendor would answer 400. */
  read(body: Json, path: string): Omit<SeenRequest, "body" | "headers" | "closed" | "prompt">;
  whole(reply: Reply, request: SeenRequest): Json;
  /** The framed events, split where a fault strikes. */
  stream(reply: Reply, request: SeenRequest): { opening: string[]; closing: string[] };
  errorBody(type: string, message: string, status?: number): Json;
  errorEvent: string;
}

export class Refusal extends Error {}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Refusal(message);
}

export function list(value: unknown): Json[] {
  return Array.isArray(value) ? value : [];
}

export function fields(value: unknown): Json {
  return typeof value === "object" && value !== null ? (value as Json) : {};
}

export function pieces(text: string): string[] {
  return text.match(/[\s\S]{1,12}/gu) ?? [];
}

export function namedEvent(event: Json): string {
  return `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
}

export function bearerToken(headers: SeenRequest["headers"]): string | undefined {
  return /^Bearer (.+)/.exec(String(headers.authorization))?.[1];
}
