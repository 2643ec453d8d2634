import type { ModelMessage, ModelToolCall } from "@ptc/core";
import { cut, textOf } from "../shared/text.ts";
import { type Outcome, type Reply, replyOf } from "../shared/toolbox.ts";
import type { Call } from "./call.ts";
import type { Decision } from "./dispatcher.ts";
import * as say from "./wording.ts";

/** How one call of the model is to be answered. A call with `chunks` is still running. */
export type Slot = { asked: ModelToolCall } & (
  | { refusal: string }
  | { call: Call; page?: number; isReused?: boolean; chunks?: unknown[] }
);

/** What has happened since the model's last turn. */
export interface News {
  slots: Slot[];
  /** Results that were pending. */
  arrived: Call[];
  inserted: Call[];
  decisions: Decision[];
}

/** Puts news into messages in which every call has one result. */
export class Briefing {
  private readonly pageChars: number;
  private readonly showChunks: readonly string[];
  /** Kept so that paging through a result shapes it only once. */
  private readonly longReplies = new Map<Call, Reply>();

  constructor(pageChars: number, showChunks: readonly string[]) {
    this.pageChars = pageChars;
    this.showChunks = showChunks;
  }

  messages({ slots, arrived, inserted, decisions }: News, turn: number, notes: string[]): ModelMessage[] {
    const messages: ModelMessage[] = [];
    if (slots.length > 0) messages.push(this.results(slots));
    // A late result comes as that of a call, since what a tool says must never read as the user's words.
    const added = [
      ...arrived.map((call) => ({ call, name: say.READ_RESULT, input: { id: call.id, page: 1 } })),
      ...inserted.map((call) => ({ call, name: call.tool.name, input: call.hidesInput ? {} : asJson(call.input) })),
    ].map(({ call, ...asked }) => ({ call, asked: { id: `program_${turn}_${call.id}`, ...asked } }));
    if (added.length > 0)
      messages.push(
        { role: "assistant", content: "", toolCalls: added.map(({ asked }) => asked) },
        this.results(added),
      );
    const note = [...decisions.map(say.decided), ...notes].join("\n");
    if (note) messages.push({ role: "user", content: note });
    return messages;
  }

  private results(slots: Slot[]): ModelMessage {
    const results = slots.map((slot) => ({ callId: slot.asked.id, name: slot.asked.name, ...this.reply(slot) }));
    return { role: "tool", results };
  }

  private reply(slot: Slot): Reply {
    if ("refusal" in slot) return { content: slot.refusal, isError: true };
    const { call, chunks } = slot;
    if (chunks) return { content: say.pending(call.id, this.soFar(call, chunks)) };
    const reply = this.page(call, slot.page ?? 1);
    return slot.isReused ? { ...reply, content: `${say.REUSED}\n${reply.content}` } : reply;
  }

  /** `toModel` takes a whole output, and chunks may hold just what it is there to hide. */
  private soFar({ tool }: Call, chunks: unknown[]): string | undefined {
    if (chunks.length === 0 || (tool.hasToModel && !this.showChunks.includes(tool.name))) return undefined;
    const text = textOf(chunks);
    return text.length > this.pageChars ? `${cut(text, 0, this.pageChars)}…` : text;
  }

  private page(call: Call, page: number): Reply {
    const { pageChars } = this;
    const whole = this.longReplies.get(call) ?? replyOf(call.tool, call.outcome as Outcome);
    const pages = Math.max(1, Math.ceil(whole.content.length / pageChars));
    if (page > pages) return { content: say.noSuchPage(call.id, pages), isError: true };
    if (pages === 1) return whole;
    this.longReplies.set(call, whole);
    const text = cut(whole.content, (page - 1) * pageChars, page * pageChars);
    return { ...whole, content: `${say.pageNote(call.id, page, pages)}\n${text}` };
  }
}

/** The program's arguments may hold what no model could have written, such as a bigint. */
function asJson(input: unknown): unknown {
  return input === undefined ? {} : JSON.parse(textOf([input]))[0];
}
