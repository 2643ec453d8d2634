import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type AssistantMessage, type Message, ModelError, type ModelRequest, type ModelToolCall } from "@ptc/core";
import { type AdaptedTool, RequestAdapter, type ToolRules } from "../adapt.ts";
import type { Dialect } from "../dialect.ts";
import { isObject, parseJson } from "../json.ts";
import { claimName, legalName } from "../names.ts";
import { jsonIn, withoutReasoning } from "./answer-text.ts";

export type Part = { type: "text"; text: string } | { type: "image" | "pdf"; mediaType: string; base64: string };

export interface WireCall {
  /** The id in the transcript, by which recorded state knows the call. */
  callId: string;
  /** Legal for this vendor, and unique in the request. */
  id: string;
  name: string;
  input: object;
  /** Whether arguments that the model once sent still say what the transcript does. */
  matches(recorded: unknown): boolean;
}

export interface AssistantTurn {
  role: "assistant";
  text: string;
  calls: WireCall[];
  /** The data of its `vendorState`, if this very model left it. */
  state: unknown;
}

export interface WireResult {
  id: string;
  name: string;
  content: string;
  isError: boolean;
}

export type Turn = { role: "user"; parts: Part[] } | AssistantTurn | { role: "tool"; results: WireResult[] };

interface Target extends ToolRules {
  provider: string;
  model: string;
  dialect: Dialect;
  maxCallIdLength: number;
  /** For a vendor whose ids have a fixed form. It is given ids that are unique in the request. */
  reshapeCallId?: ((id: string) => string) | undefined;
}

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** A request with its names, ids, schemas and arguments made fit for one vendor, and the way back for the answer. */
export class WireRequest {
  readonly system: string | undefined;
  readonly turns: Turn[];
  readonly tools: AdaptedTool[];
  readonly toolChoice: ModelRequest["toolChoice"];
  readonly output: AdaptedTool | undefined;
  readonly #target: Target;
  readonly #byName = new Map<string, AdaptedTool>();
  readonly #ownNames = new Map<string, string>();
  readonly #answerIds = new Set<string>();

  constructor(request: ModelRequest, target: Target) {
    this.#target = target;
    this.system = request.system || undefined;
    try {
      const adapter = new RequestAdapter(target.dialect, target);
      // The output goes first, so that it is the last to lose strictness.
      this.output = request.output && adapter.output(request.output);
      this.tools = (request.tools ?? []).map((tool) => {
        if (this.#byName.has(tool.name)) throw new Error(`Two tools are named "${tool.name}". Rename one.`);
        const adapted = adapter.tool(tool);
        this.#byName.set(tool.name, adapted);
        this.#ownNames.set(adapted.name, tool.name);
        return adapted;
      });
      this.toolChoice = this.#choice(request.toolChoice);
      this.turns = this.#turns(request);
      const [first] = this.turns;
      // Gemini and many chat templates refuse a call that nobody has asked for.
      if (first?.role === "assistant" && first.calls.length > 0) this.turns.unshift(userSays("Begin."));
    } catch (error) {
      throw error instanceof ModelError ? error : new ModelError((error as Error).message, { code: "invalid_request" });
    }
  }

  /** The system text for a vendor that cannot be given the output's schema in any other way. */
  get systemWithOutput(): string | undefined {
    if (!this.output) return this.system;
    const demand = `Give your final answer as JSON alone, fitting this JSON Schema: ${JSON.stringify(this.output.schema)}`;
    return this.system ? `${this.system}\n\n${demand}` : demand;
  }

  /** What to tell a model that cannot be forced. Undefined if no call is demanded. */
  get choiceInWords(): string | undefined {
    if (typeof this.toolChoice === "object") return `Call the tool ${this.toolChoice.name} now.`;
    return this.toolChoice === "required" ? "Call one of the tools now." : undefined;
  }

  /** By the name that it was offered under, or by its own. */
  toolNamed(wireName: string): AdaptedTool | undefined {
    return this.#byName.get(this.#ownNames.get(wireName) ?? wireName);
  }

  /** Some servers give calls no id, or the same one twice. */
  answerId(given: string | null | undefined): string {
    return claimName(given || `call_${randomUUID().replaceAll("-", "").slice(0, 24)}`, this.#answerIds);
  }

  /** `args` is JSON text, or the value where the server has parsed it. */
  readCall(id: string, wireName: string, args: unknown): ModelToolCall {
    const name = this.#ownNames.get(wireName) ?? wireName;
    const parsed = typeof args === "string" ? parseJson(args.trim() || "{}") : (args ?? {});
    if (parsed === undefined) return { id, name, input: args, problem: "The arguments are not valid JSON." };
    const tool = this.#byName.get(name);
    return { id, name, input: tool ? tool.decode(parsed, { validate: false }) : parsed };
  }

  /** Empty if no output was asked for, or the text holds no value. */
  readOutput(answer: string): { output?: unknown } {
    if (!this.output) return {};
    const text = withoutReasoning(answer).trim();
    const parsed = jsonIn(text);
    // A bare word will do where the schema asks for that very string, even one that reads as a number.
    const isWord = parsed === undefined || typeof parsed === "number" || typeof parsed === "boolean";
    if (isWord && /^[^{["`]/.test(text) && !fits(this.output, parsed) && fits(this.output, text)) {
      return { output: this.output.decode(text) };
    }
    return parsed === undefined ? {} : { output: this.output.decode(parsed, { validate: false }) };
  }

  #choice(choice: ModelRequest["toolChoice"]): ModelRequest["toolChoice"] {
    if (choice === "required" && this.tools.length === 0)
      throw new Error("toolChoice requires a call, but no tool is offered.");
    if (typeof choice !== "object") return this.tools.length > 0 ? choice : undefined;
    const tool = this.#byName.get(choice.name);
    if (!tool) throw new Error(`toolChoice names "${choice.name}", which is not among the tools.`);
    return { name: tool.name };
  }

  #turns(request: ModelRequest): Turn[] {
    const { provider, model, maxCallIdLength: maxLength, reshapeCallId } = this.#target;
    const taken = new Set<string>();
    let open: Pick<WireCall, "callId" | "id" | "name">[] = [];
    return request.messages.map((message): Turn => {
      if (message.role === "tool") {
        const left = [...message.results];
        // In the order of the calls, since some vendors pair them by position.
        const paired = open.splice(0).flatMap(({ callId, id, name }) => {
          const index = left.findIndex((result) => result.callId === callId);
          if (index < 0) open.push({ callId, id, name });
          return index < 0 ? [] : left.splice(index, 1).map((result) => ({ ...result, callId: id, name }));
        });
        const results = [...paired, ...left].map(({ callId: id, name, content, isError = false }) => {
          return { id, name, content, isError };
        });
        return { role: "tool", results };
      }
      const parts = partsOf(message);
      if (message.role === "user") return { role: "user", parts };
      const { toolCalls = [], vendorState } = message as AssistantMessage;
      const calls = toolCalls.map((call) => {
        const id = claimName(legalName(call.id, { characters: "A-Za-z0-9_-", maxLength }), taken, maxLength);
        return this.#wireCall(call, reshapeCallId?.(id) ?? id);
      });
      open = [...calls];
      const text = parts.map((part) =>
        part.type === "text" ? part.text : refuseMedia("Only user messages can hold files."),
      );
      const isOwn = vendorState?.provider === provider && vendorState.model === model;
      return { role: "assistant", text: text.join("\n"), calls, state: isOwn ? vendorState.data : undefined };
    });
  }

  #wireCall(call: ModelToolCall, id: string): WireCall {
    const tool = this.#byName.get(call.name);
    const name = tool?.name ?? legalName(call.name, this.#target.dialect.toolName, this.#target.reservedNames);
    // An inserted call can hold what JSON cannot, such as a Date or an undefined property.
    const input: unknown = JSON.parse(
      JSON.stringify(call.input === undefined ? {} : call.input, (_key, value) =>
        typeof value === "bigint" ? String(value) : value,
      ),
    );
    const encoded = call.problem ? { unreadable_arguments: input } : tool ? tool.encode(input) : input;
    return {
      callId: call.id,
      id,
      name,
      input: isObject(encoded) ? encoded : { value: encoded },
      matches: (recorded) => !call.problem && isDeepStrictEqual(this.readCall(id, name, recorded).input, input),
    };
  }
}

export function userSays(text: string): Turn {
  return { role: "user", parts: [{ type: "text", text }] };
}

function fits(output: AdaptedTool, value: unknown): boolean {
  try {
    return output.decode(value) !== undefined;
  } catch {
    return false;
  }
}

function refuseMedia(message: string): never {
  throw new ModelError(message, { code: "unsupported_media" });
}

function partsOf({ content }: Message): Part[] {
  return (typeof content === "string" ? [content] : content).map((part): Part => {
    if (typeof part === "string") return { type: "text", text: part };
    const mediaType = part.mediaType
      .toLowerCase()
      .replace(/\s*;.*/, "")
      .replace("image/jpg", "image/jpeg");
    if (mediaType.startsWith("text/") || mediaType === "application/json") {
      return { type: "text", text: new TextDecoder(/charset="?([\w-]+)/i.exec(part.mediaType)?.[1]).decode(part.data) };
    }
    if (mediaType !== "application/pdf" && !IMAGE_TYPES.includes(mediaType)) {
      refuseMedia(`A file of type ${part.mediaType} cannot be sent. Convert it to text, PDF, PNG, JPEG, GIF or WebP.`);
    }
    return {
      type: mediaType === "application/pdf" ? "pdf" : "image",
      mediaType,
      base64: Buffer.from(part.data).toString("base64"),
    };
  });
}
