import type {
  ContentBlockParam,
  MessageCreateParamsBase,
  MessageParam,
  Tool,
  ToolChoice,
} from "@anthropic-ai/sdk/resources/messages/messages";
import { isObject, type WireRequest, withVendorOptions } from "@ptc/schema/adapter";
import type { Traits } from "./traits.ts";
import { isThinking, Transcript, type WireMessage } from "./transcript.ts";

/** About 512 tokens. No model caches less. */
const MIN_CACHED_CHARACTERS = 2000;
const CACHED = { cache_control: { type: "ephemeral" } } as const;

export interface Settings {
  model: string;
  traits: Traits;
  cache: boolean;
  maxOutputTokens: number | undefined;
  vendorOptions: Record<string, unknown>;
}

export function buildRequest(
  wire: WireRequest,
  settings: Settings,
): { body: MessageCreateParamsBase; fingerprint: string } {
  const { traits, vendorOptions } = settings;
  const { output, toolChoice } = wire;
  const thinking = isObject(vendorOptions.thinking) ? vendorOptions.thinking : {};
  const manualThinking = thinking.type === "enabled";
  const tools = wire.tools.map(
    ({ name, description, schema, strict }): Tool => ({
      name,
      description,
      input_schema: schema as Tool.InputSchema,
      ...(strict && { strict }),
    }),
  );
  // The output format takes only strict schemas. Any other is asked for in words.
  const system = (output?.strict ? wire.system : wire.systemWithOutput) ?? "";

  const transcript = new Transcript([system, tools, vendorOptions.system, vendorOptions.tools], traits.bindsThinking);
  const cachesPreamble = settings.cache && transcript.length >= MIN_CACHED_CHARACTERS;
  for (const turn of wire.turns) transcript.add(turn);
  // Newer models refuse to go on from their own message.
  if (transcript.messages.at(-1)?.role !== "user") transcript.say("Continue.");
  const asksInWords = (manualThinking || !traits.forcesTools) && wire.choiceInWords;
  if (asksInWords) transcript.say(asksInWords);
  // Writing to the cache costs extra, which pays only if the conversation is likely to go on.
  const goesOn = tools.length > 0 || transcript.messages.length > 1;
  const cachesMessages = settings.cache && goesOn && transcript.length >= MIN_CACHED_CHARACTERS;

  const body = withVendorOptions<MessageCreateParamsBase>(
    {
      model: settings.model,
      max_tokens: settings.maxOutputTokens ?? traits.defaultMaxTokens + Number(thinking.budget_tokens ?? 0),
      stream: true,
      ...(system && { system: cachesPreamble ? [{ type: "text", text: system, ...CACHED }] : system }),
      messages: transcript.messages.map((message, index, all) =>
        messageParam(message, cachesMessages && index === all.length - 1),
      ),
      ...(tools.length > 0 && { tools: cachesPreamble && !system ? markLast(tools) : tools }),
      ...(toolChoice && { tool_choice: asksInWords ? { type: "auto" } : choiceParam(toolChoice) }),
      ...(output?.strict && { output_config: { format: { type: "json_schema", schema: output.schema } } }),
    },
    vendorOptions,
  );
  const noRoom = Number(thinking.budget_tokens) >= body.max_tokens;
  if (manualThinking && (noRoom || !turnOpensWithThinking(transcript.messages))) body.thinking = { type: "disabled" };
  return { body, fingerprint: transcript.fingerprint };
}

/** Manual thinking is refused within a turn that began without it, as one does with an inserted call. */
function turnOpensWithThinking(messages: WireMessage[]): boolean {
  const question = messages.findLastIndex(({ role, content }) => role === "user" && content[0]?.type !== "tool_result");
  const opening = messages[question + 1]?.content[0];
  return opening === undefined || isThinking(opening);
}

function choiceParam(choice: NonNullable<WireRequest["toolChoice"]>): ToolChoice {
  if (typeof choice === "object") return { type: "tool", name: choice.name };
  return { type: choice === "required" ? "any" : choice };
}

function markLast<T extends Tool | ContentBlockParam>(items: T[]): T[] {
  return items.map((item, index) => (index === items.length - 1 ? { ...item, ...CACHED } : item));
}

function messageParam({ role, content }: WireMessage, cached: boolean): MessageParam {
  if (cached) return { role, content: markLast(content) };
  const [first, second] = content;
  return { role, content: first?.type === "text" && !second && !first.citations ? first.text : content };
}
