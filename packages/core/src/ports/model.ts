import type { CallLimits } from "../tasks/limits.ts";

/** The port that a vendor adapter fills. It makes one request and retries nothing: the kernel does. */
export interface Model {
  readonly modelVersion: 1;
  /** The vendor, such as "openai". */
  readonly provider: string;
  /** The vendor's name for the model. */
  readonly name: string;
  /** With prices, the kernel reports `usd` and can hold a run to a `usd` budget. */
  readonly prices?: ModelPrices;
  readonly limits?: CallLimits;
  /** The bound that the adapter puts on an answer unless a request has its own. */
  readonly maxOutputTokens?: number;
  /** Rejects with a `ModelError`. Any other rejection counts as a passing fault and is retried. */
  generate(request: ModelRequest, context: ModelContext): Promise<ModelResponse>;
  /** What the vendor would change or lose of these schemas, for `ptc check`. It sends nothing. */
  schemaNotes?(request: Pick<ModelRequest, "tools" | "output">): SchemaNotes[];
}

export interface SchemaNotes {
  /** The provider and the model. */
  vendor: string;
  /** Of the tool or the output. */
  name: string;
  notes: string[];
  /** The vendor can enforce schemas, but not this one. */
  isUnenforced: boolean;
}

export interface ModelContext {
  signal: AbortSignal;
  /** Takes each piece of the answer's text as it arrives. */
  onText(delta: string): void;
  /** A budget has reserved the cost of one request, so no second one may be billed. */
  isBudgeted?: boolean;
}

/** US dollars per million tokens. */
export interface ModelPrices {
  input: number;
  output: number;
  /** Input read from the vendor's cache; `input` if left out. */
  cachedInput?: number;
  /** Input written to the vendor's cache; `input` if left out. */
  cacheWrite?: number;
}

export interface Message {
  role: "user" | "assistant";
  content: string | (string | { data: Uint8Array; mediaType: string })[];
}

/** An earlier answer, handed back with its calls and reasoning. */
export interface AssistantMessage extends Message {
  role: "assistant";
  toolCalls?: ModelToolCall[];
  vendorState?: VendorState;
}

/** Follows an assistant message with calls, and holds one result for each of them. */
export interface ToolResultsMessage {
  role: "tool";
  results: { callId: string; name: string; content: string; isError?: boolean }[];
}

export type ModelMessage = Message | AssistantMessage | ToolResultsMessage;

/** What a vendor wants back unchanged, such as signed reasoning. Other vendors' adapters leave it out. */
export interface VendorState {
  provider: string;
  model: string;
  data: unknown;
}

export interface ModelTool {
  name: string;
  description?: string;
  /** JSON Schema. */
  inputSchema: object;
}

export interface ModelToolCall {
  id: string;
  /** The tool's name as it was offered, whatever the vendor had to be told. */
  name: string;
  /** In the shape of the tool's own schema, but not yet validated against it. */
  input: unknown;
  /** Set when the arguments could not be read; `input` is then the text that the model sent. */
  problem?: string;
}

export interface ModelRequest {
  system?: string;
  messages: ModelMessage[];
  tools?: ModelTool[];
  toolChoice?: "auto" | "none" | "required" | { name: string };
  /** Asks for a value that fits this JSON Schema, which may be of any type. */
  output?: { name: string; schema: object };
  maxOutputTokens?: number;
  /** Fields for the vendor's request body, under the name of the provider that they are meant for. */
  vendorOptions?: Record<string, Record<string, unknown>>;
}

export interface ModelResponse {
  text: string;
  toolCalls: ModelToolCall[];
  /** After "truncated" or "refused", neither the text nor the calls can be acted on. */
  stop: "end" | "tool_calls" | "truncated" | "refused";
  /** The value asked for with `output`, not yet validated. Without it, `text` is read as JSON. */
  output?: unknown;
  usage: ModelUsage;
  vendorState?: VendorState;
  /** The vendor's id for this response. */
  id?: string;
  /** The model that answered, as the vendor names it. */
  model?: string;
}

export interface ModelUsage {
  /** Includes the tokens read from and written to a cache. */
  inputTokens: number;
  /** Includes reasoning. */
  outputTokens: number;
  cachedInputTokens?: number;
  cacheWriteTokens?: number;
  reasoningTokens?: number;
  /** Worked out from the model's `prices` unless the adapter gives it. */
  usd?: number;
}
