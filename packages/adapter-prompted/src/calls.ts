import type { ModelToolCall } from "@ptc/core";
import { ArgumentsError } from "@ptc/schema";
import { isObject, type WireRequest } from "@ptc/schema/adapter";
import { objectsIn, parseLoosely, type WrittenObject } from "./objects.ts";

// Models fall back on the format that they were trained on.
const NAME_KEYS = ["name", "tool", "tool_name", "function", "action"];
const ARGUMENT_KEYS = ["arguments", "args", "parameters", "input", "action_input"];
const OPENERS = ["[", "```json", "```", "<tool_call>", "[TOOL_CALLS]"];

interface WrittenCall {
  name: string;
  /** Undefined if they cannot be read. */
  args: unknown;
  source: string;
}

/** The calls that an answer holds, and the words before them. */
export function readCalls(answer: string, wire: WireRequest): { text: string; toolCalls: ModelToolCall[] } {
  const written: WrittenCall[] = [];
  let start: number | undefined;
  for (const object of objectsIn(answer)) {
    // The model has gone on to make up results, and any later call rests on those.
    if (start !== undefined && isObject(object.value) && "tool_results" in object.value) break;
    written.push(...callsOf(object, wire));
    if (written.length > 0) start ??= object.start;
  }
  if (start === undefined) return { text: answer, toolCalls: [] };
  const text = OPENERS.reduce(
    (before, opener) => (before.endsWith(opener) ? before.slice(0, -opener.length).trimEnd() : before),
    answer.slice(0, start).trimEnd(),
  );
  return { text, toolCalls: written.map((call) => validated(call, wire)) };
}

function callsOf({ value, source }: WrittenObject, wire: WireRequest): WrittenCall[] {
  const unreadable = () => {
    const name = /name["']?\s*:\s*["']([^"'\n]+)/.exec(source)?.[1] ?? "unknown";
    return { name, args: undefined, source };
  };
  if (!isObject(value)) return source.includes("tool_calls") || wire.toolNamed(unreadable().name) ? [unreadable()] : [];
  if ("tool_calls" in value) return [value.tool_calls ?? []].flat().map((item) => callOf(item) ?? unreadable());
  // Outside "tool_calls" only what can be nothing else counts, so that an answer like {"name": "Ada"} stays one.
  const call = callOf(value);
  const hasOtherKeys = Object.keys(value).some((key) => ![...NAME_KEYS, ...ARGUMENT_KEYS, "id", "type"].includes(key));
  const hasArguments = isObject(value.function) || ARGUMENT_KEYS.some((key) => key in value);
  return call && hasArguments && !hasOtherKeys && wire.toolNamed(call.name) ? [call] : [];
}

function callOf(item: unknown): WrittenCall | undefined {
  if (!isObject(item)) return undefined;
  if (isObject(item.function)) return callOf(item.function);
  const nameKey = NAME_KEYS.find((key) => typeof item[key] === "string");
  if (!nameKey) return undefined;
  const { [nameKey]: name, ...beside } = item;
  const argumentKey = ARGUMENT_KEYS.find((key) => key in item);
  const given = argumentKey ? (item[argumentKey] ?? {}) : beside;
  const args = typeof given === "string" ? parseLoosely(given.trim() || "{}") : given;
  return { name: String(name), args: isObject(args) ? args : undefined, source: JSON.stringify(given) };
}

function validated({ name, args, source }: WrittenCall, wire: WireRequest): ModelToolCall {
  const call = wire.readCall(wire.answerId(undefined), name, args);
  if (args === undefined) return { ...call, input: source, problem: "The arguments are not a JSON object." };
  try {
    wire.toolNamed(name)?.decode(args);
    return call;
  } catch (error) {
    if (!(error instanceof ArgumentsError)) throw error;
    return { ...call, input: source, problem: error.message };
  }
}
