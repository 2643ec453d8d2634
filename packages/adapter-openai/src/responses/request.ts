import type { AssistantTurn, Part, Turn, WireCall } from "@ptc/schema/adapter";
import type {
  ResponseCreateParams,
  ResponseInputContent,
  ResponseInputItem,
  ResponseOutputItem,
} from "openai/resources/responses/responses";
import { dataUrl, type Exchange, resultText } from "../api.ts";
import { fitToAbilities } from "../fit.ts";
import { MIN_OUTPUT_TOKENS, type ResponsesState, textOf } from "./answer.ts";

export function body(
  { wire, model, profile, maxOutputTokens, abilities }: Exchange,
  given: Turn[],
): ResponseCreateParams {
  const { system, turns, tools, toolChoice, format } = fitToAbilities(wire, given, abilities);
  return {
    model,
    instructions: system,
    input: turns.flatMap(itemsOf),
    stream: true,
    // The journal is the record. The vendor keeps nothing, so reasoning travels encrypted.
    store: false,
    ...(!profile.withoutReasoning.test(model) && { include: ["reasoning.encrypted_content"] }),
    ...(maxOutputTokens !== undefined && { max_output_tokens: Math.max(maxOutputTokens, MIN_OUTPUT_TOKENS) }),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, schema, strict }) => ({
        type: "function",
        name,
        description,
        parameters: schema,
        strict,
      })),
      tool_choice: typeof toolChoice === "object" ? { type: "function", name: toolChoice.name } : toolChoice,
    }),
    ...(format && { text: { format } }),
  };
}

function itemsOf(turn: Turn): ResponseInputItem[] {
  if (turn.role === "assistant") {
    return (
      replayed(turn) ?? [...(turn.text ? [{ role: turn.role, content: turn.text }] : []), ...turn.calls.map(callItem)]
    );
  }
  if (turn.role === "tool") {
    return turn.results.map((result) => ({
      type: "function_call_output",
      call_id: result.id,
      output: resultText(result),
    }));
  }
  const [first, second] = turn.parts;
  return [{ role: "user", content: first?.type === "text" && !second ? first.text : turn.parts.map(contentPart) }];
}

/** It has no item id, which the API would take as a claim that reasoning goes with it. */
function callItem({ id, name, input }: WireCall): ResponseInputItem {
  return { type: "function_call", call_id: id, name, arguments: JSON.stringify(input) };
}

/** The items as the model gave them, then any inserted calls. Undefined if the program took something away. */
function replayed({ text, calls, state }: AssistantTurn): ResponseInputItem[] | undefined {
  const recorded = (state as Partial<ResponsesState> | undefined)?.items;
  if (!recorded || textOf(recorded) !== text) return undefined;
  const unseen = new Map(calls.map((call) => [call.callId, call]));
  let items: ResponseOutputItem[] = [];
  for (const item of recorded) {
    if (item.type !== "function_call") {
      items.push(item);
      continue;
    }
    const call = unseen.get(item.call_id);
    if (!call) return undefined;
    unseen.delete(item.call_id);
    const args = item.arguments && call.matches(item.arguments) ? item.arguments : JSON.stringify(call.input);
    items.push({ ...item, call_id: call.id, name: call.name, arguments: args });
  }
  // The API refuses reasoning that nothing follows, and cannot look up reasoning that came without its content.
  while (items.at(-1)?.type === "reasoning") items.pop();
  if (items.some((item) => item.type === "reasoning" && !item.encrypted_content && !item.content?.length)) {
    items = items
      .filter((item) => item.type !== "reasoning")
      .map((item) => ({ ...item, id: undefined }) as unknown as ResponseOutputItem);
  }
  return [...(items as ResponseInputItem[]), ...[...unseen.values()].map(callItem)];
}

function contentPart(part: Part, index: number): ResponseInputContent {
  if (part.type === "text") return { type: "input_text", text: part.text };
  if (part.type === "image") return { type: "input_image", image_url: dataUrl(part), detail: "auto" };
  return { type: "input_file", filename: `document-${index + 1}.pdf`, file_data: dataUrl(part) };
}
