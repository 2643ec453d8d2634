import {
  jsonSchema,
  type ModelMessage,
  type ModelRequest,
  type ModelResponse,
  type ModelToolCall,
  type RoutineContext,
} from "@ptc/core";
import { demandWhole, spoken } from "../shared/answer.ts";
import { firstRequest } from "../shared/spec.ts";
import { Briefing, type News, type Slot } from "./briefing.ts";
import type { Call } from "./call.ts";
import { Dispatcher } from "./dispatcher.ts";
import { candidatesOf, type Ending, ordersOf } from "./hooks.ts";
import { type Review, review } from "./review.ts";
import type { Setting } from "./setting.ts";
import * as say from "./wording.ts";

const ChatMessage = jsonSchema<string | null>({ type: ["string", "null"], minLength: 1 }, (message) =>
  message === null || (typeof message === "string" && message.trim()) ? [] : ["Send text, or null to end the chat."],
);

export async function converse(setting: Setting, input: unknown, context: RoutineContext): Promise<unknown> {
  const { spec, toolbox, order } = setting;
  const dispatcher = new Dispatcher(setting, input, context);
  // Recorded, so that the model is shown the same after a deploy has changed a prompt or a tool.
  const opening = await context.step("prompt", async () => {
    const request = firstRequest(spec, input, spec.required?.length ? say.requiredSteps(spec.required) : undefined);
    const tools = setting.offered.map((name) => say.offerOf(toolbox.get(name), order.get(name)));
    const readsOn = setting.pageChars < Infinity || spec.pendingAfterMs !== undefined;
    if (readsOn && tools.length + (spec.programTools?.length ?? 0) > 0) tools.push(say.readResultTool);
    return {
      request: tools.length > 0 ? { ...request, tools } : request,
      pageChars: Math.min(setting.pageChars, Number.MAX_SAFE_INTEGER),
      hasAfterCall: spec.afterCall !== undefined,
      orders: await ordersOf(setting, dispatcher.snapshot()(), (flow) => spec.onStart?.(flow)),
    };
  });
  dispatcher.hasAfterCall = opening.hasAfterCall;
  dispatcher.obey(opening.orders);
  return new Conversation(setting, opening, dispatcher, context).run();
}

/** Turns with the model. Each message comes from the journal, so a resumed run sends what was sent before. */
class Conversation {
  private readonly setting: Setting;
  private readonly request: ModelRequest;
  private readonly dispatcher: Dispatcher;
  private readonly context: RoutineContext;
  private readonly briefing: Briefing;
  private readonly messages: ModelMessage[];
  private readonly offered: string[];
  private readonly succeeded = new Set<string>();
  private readonly readable = new Map<number, Call>();
  /** Reads that were answered as pending. */
  private readonly owed = new Set<Call>();
  private slots: Slot[] = [];
  private candidates: string[] | undefined;
  private turns = 0;
  private repairs = 0;

  constructor(
    setting: Setting,
    { request, pageChars }: { request: ModelRequest; pageChars: number },
    dispatcher: Dispatcher,
    context: RoutineContext,
  ) {
    this.setting = setting;
    this.request = request;
    this.dispatcher = dispatcher;
    this.context = context;
    this.briefing = new Briefing(pageChars, setting.spec.showChunks ?? []);
    this.messages = [...request.messages];
    this.offered = (request.tools ?? []).map(({ name }) => name).filter((name) => name !== say.READ_RESULT);
  }

  async run(): Promise<unknown> {
    const { dispatcher } = this;
    await dispatcher.settle();
    while (!dispatcher.ending) {
      const response = await this.takeTurn();
      const verdict = await this.review(response);
      // A pending read may have ended meanwhile, and its hook may have stopped what the model now asks for.
      await dispatcher.settle();
      if (dispatcher.ending) break;
      this.append(spoken(response));
      this.repairs = verdict.type !== "answer" && verdict.isMistake ? this.repairs + 1 : 0;
      if (verdict.type === "calls") await this.runCalls(response.toolCalls, verdict);
      else if (verdict.type === "again") {
        this.append({ role: "user", content: verdict.note });
        await dispatcher.settle(() => [...this.owed].every(({ isDone }) => isDone));
      } else if (!(await this.chatOn(verdict))) return verdict.value;
    }
    return this.finish(dispatcher.ending);
  }

  /** Frozen, as those from the journal are, so that the kernel need not copy it for every later turn. */
  private append(message: ModelMessage): void {
    this.messages.push(Object.freeze(message));
  }

  private async takeTurn(): Promise<ModelResponse> {
    const { setting, context, dispatcher, messages, request } = this;
    const news = this.collectNews();
    const state = dispatcher.snapshot();
    const number = dispatcher.nextTurn();
    this.turns++;
    const brief = await context.step(`brief-${number}`, async () => {
      const candidates = await candidatesOf(setting, state());
      const isListed = setting.spec.narrowBy === "list";
      const isNews = !isListed && JSON.stringify(candidates) !== JSON.stringify(this.candidates);
      const added = this.briefing.messages(news, number, isNews ? [say.narrowed(candidates)] : []);
      return { added, ...(candidates && { candidates, isListed }) };
    });
    const { candidates, isListed } = brief;
    this.candidates = candidates;
    messages.push(...brief.added);
    const next: ModelRequest = { ...request, messages };
    // Vendors want a list of tools beside a transcript with calls, so one that would be empty stays as it is.
    if (candidates?.length === 0) next.toolChoice = "none";
    else if (isListed)
      next.tools = request.tools?.filter(({ name }) => candidates?.includes(name) || name === say.READ_RESULT);
    return demandWhole(await context.call(`turn-${number}`, setting.turn, next));
  }

  /** Takes what the model is about to be told, and counts it as known. */
  private collectNews(): News {
    const { owed, dispatcher } = this;
    const slots = this.slots.splice(0);
    const inserted = dispatcher.untold.calls.splice(0);
    const answered: Call[] = [];
    for (const slot of slots) {
      if (!("call" in slot)) continue;
      this.readable.set(slot.call.id, slot.call);
      if (slot.call.isDone) {
        slot.chunks = undefined;
        owed.delete(slot.call);
        answered.push(slot.call);
      } else owed.add(slot.call);
    }
    const arrived = [...owed].filter(({ isDone }) => isDone);
    for (const call of [...answered, ...arrived, ...inserted]) {
      owed.delete(call);
      this.readable.set(call.id, call);
      if (call.outcome && "output" in call.outcome) this.succeeded.add(call.tool.name);
    }
    return { slots, arrived, inserted, decisions: dispatcher.untold.decisions.splice(0) };
  }

  private review(response: ModelResponse): Promise<Review> {
    const { offered, candidates, succeeded, readable, turns, repairs } = this;
    const now = { offered, candidates, succeeded, readable, turns, repairs, isOwedResults: this.owed.size > 0 };
    return this.context.step(`review-${this.dispatcher.turns}`, () => review(this.setting, response, now));
  }

  private async runCalls(proposed: ModelToolCall[], verdict: Review & { type: "calls" }): Promise<void> {
    const { dispatcher, setting } = this;
    const { rulings } = verdict;
    dispatcher.hasAfterCall = verdict.hasAfterCall;
    const writes = rulings.some(
      (ruling, index) => "mayReuse" in ruling && setting.toolbox.get((proposed[index] as ModelToolCall).name).mayWrite,
    );
    if (writes) dispatcher.fresh.forget();
    this.slots = rulings.map((ruling, index): Slot => {
      const asked = proposed[index] as ModelToolCall;
      if ("refusal" in ruling) return { asked, ...ruling };
      if ("page" in ruling) return { asked, call: this.readable.get(ruling.id) as Call, page: ruling.page };
      const earlier = ruling.mayReuse ? dispatcher.fresh.find(asked.name, asked.input) : undefined;
      if (earlier) return { asked, call: earlier, isReused: true };
      return { asked, call: dispatcher.start(asked.name, asked.input, "model") };
    });
    await this.awaitResults(verdict.pendingAfterMs);
  }

  /** Past the wait, only reads may still be running, and none that the model has asked for again while pending. */
  private async awaitResults(pendingAfterMs: number | undefined): Promise<void> {
    const { dispatcher, context, owed } = this;
    const slots = this.slots.filter((slot) => "call" in slot);
    const mayBePending = (call: Call) => !call.isDone && call.tool.kind === "read" && !owed.has(call);
    const timer =
      pendingAfterMs !== undefined && slots.some(({ call }) => mayBePending(call)) && `wait-${dispatcher.turns}`;
    let isLate = false;
    if (timer) dispatcher.watch(context.sleep(timer, pendingAfterMs).then(() => (isLate = true)));
    await dispatcher.settle(() => slots.every(({ call }) => call.isDone || (isLate && mayBePending(call))));
    if (timer) context.cancel(timer);
    if (dispatcher.ending) return;
    const late = slots.filter(({ call }) => !call.isDone);
    await Promise.all(
      late.map(async (slot, index) => {
        slot.chunks = await context.chunks(`chunks-${dispatcher.turns}-${index + 1}`, slot.call.key);
      }),
    );
    await dispatcher.settle();
  }

  /** Delivers an answer and waits for the user. False if there is no chat, or it is over. */
  private async chatOn({ chat, value }: Review & { type: "answer" }): Promise<boolean> {
    if (!chat) return false;
    const { context, dispatcher } = this;
    const key = `reply-${dispatcher.turns}`;
    await (chat.reply === undefined
      ? context.step(key, () => value)
      : context.call(key, this.setting.toolbox.get(chat.reply).task, value));
    // The user has been told of these writes, so trouble with a later message must not take them back.
    await context.keep();
    const { channel, timeoutMs } = chat;
    const content = await context.receive(`message-${dispatcher.turns}`, channel, ChatMessage, { timeoutMs });
    if (content === null) return false;
    this.append({ role: "user", content });
    dispatcher.fresh.forget();
    this.turns = 0;
    return true;
  }

  private finish(ending: Ending): unknown {
    if (ending.type === "end") return ending.output;
    return this.context.call("hand-off", this.setting.toolbox.get(ending.tool).task, ending.input);
  }
}
