import { createHash } from "node:crypto";
import type { ContentBlockParam } from "@anthropic-ai/sdk/resources/messages";
import type { AssistantTurn, Part, Turn, WireCall } from "@ptc/schema/adapter";

/** What an answer leaves in `vendorState`. */
export interface State {
  blocks: ContentBlockParam[];
  /** The fingerprint of everything that the model had been shown. */
  after: string;
}

export interface WireMessage {
  role: "user" | "assistant";
  content: ContentBlockParam[];
}

export const isThinking = (block: { type: string }) => block.type === "thinking" || block.type === "redacted_thinking";

export function textOf(blocks: ContentBlockParam[]): string {
  return blocks.map((block) => (block.type === "text" ? block.text : "")).join("");
}

/** Builds alternating messages, and keeps a fingerprint of them to tell which thinking may be replayed. */
export class Transcript {
  readonly messages: WireMessage[] = [];
  /** The characters so far, tools and system text included. */
  length = 0;
  readonly #hash = createHash("sha256");
  readonly #bindsThinking: boolean;

  constructor(preamble: object, bindsThinking: boolean) {
    this.#bindsThinking = bindsThinking;
    this.#count(preamble);
  }

  get fingerprint(): string {
    return this.#hash.copy().digest("base64url").slice(0, 22);
  }

  add(turn: Turn): void {
    if (turn.role === "assistant")
      this.#append(
        "assistant",
        this.#replayed(turn) ?? [{ type: "text", text: turn.text }, ...turn.calls.map(callBlock)],
      );
    else if (turn.role === "user") this.#append("user", turn.parts.map(partBlock));
    else {
      this.#append(
        "user",
        turn.results.map(({ id, content, isError }) => ({
          type: "tool_result",
          tool_use_id: id,
          // The API refuses an error without content.
          ...(isError ? { content: content || "The call failed.", is_error: true } : { content }),
        })),
      );
    }
  }

  say(text: string): void {
    this.#append("user", [{ type: "text", text }]);
  }

  #append(role: WireMessage["role"], blocks: ContentBlockParam[]): void {
    // The API refuses blank text, and so an empty message.
    const content = blocks.filter((block) => block.type !== "text" || block.text.trim() !== "");
    if (content.length === 0) return;
    for (const block of content) this.#count([role, block]);
    const last = this.messages.at(-1);
    if (last?.role === role) last.content.push(...content);
    else this.messages.push({ role, content });
  }

  #count(value: object): void {
    const text = JSON.stringify(value);
    this.#hash.update(text);
    this.length += text.length;
  }

  /** The blocks as the model gave them, then any inserted calls. Undefined if the program took something away. */
  #replayed({ text, calls, state }: AssistantTurn): ContentBlockParam[] | undefined {
    const { blocks: recorded, after } = (state ?? {}) as Partial<State>;
    if (!recorded || textOf(recorded) !== text) return undefined;
    let keepsThinking = !this.#bindsThinking || after === this.fingerprint;
    const unseen = new Map(calls.map((call) => [call.callId, call]));
    const blocks: ContentBlockParam[] = [];
    for (const block of recorded) {
      if (block.type !== "tool_use") {
        if (keepsThinking || !isThinking(block)) blocks.push(block);
        continue;
      }
      const call = unseen.get(block.id);
      if (!call) return undefined;
      unseen.delete(block.id);
      const intact = call.id === block.id && call.name === block.name && call.matches(block.input);
      blocks.push(intact ? block : { ...block, ...callBlock(call) });
      keepsThinking &&= intact || !this.#bindsThinking;
    }
    return [...blocks, ...[...unseen.values()].map(callBlock)];
  }
}

function callBlock({ id, name, input }: WireCall) {
  return { type: "tool_use" as const, id, name, input };
}

function partBlock(part: Part): ContentBlockParam {
  if (part.type === "text") return part;
  const source = { type: "base64", media_type: part.mediaType, data: part.base64 };
  return { type: part.type === "pdf" ? "document" : "image", source } as ContentBlockParam;
}
