import {
  type Model,
  type ModelContext,
  ModelError,
  type ModelPrices,
  type ModelRequest,
  type ModelResponse,
  type ModelUsage,
} from "@ptc/core";

interface Reply {
  text?: string;
  /** The value for a task with an `output` schema. */
  output?: unknown;
  toolCalls?: { name: string; input: unknown; id?: string }[];
  /** "end" if left out, or "tool_calls" where there are some. */
  stop?: ModelResponse["stop"];
  /** No tokens if left out. */
  usage?: Partial<ModelUsage>;
}
const REPLY_FIELDS = ["text", "output", "toolCalls", "stop", "usage"];

type Answer = string | Reply | Error;
type Responder = (request: ModelRequest, context: ModelContext) => Answer | Promise<Answer>;

/** Text, a fuller reply, an error to throw, or a function that gives one of these. */
export type ScriptedTurn = Answer | Responder;

export interface ScriptedModel extends Model {
  /** What it was asked, oldest first. */
  readonly requests: readonly ModelRequest[];
}

/**
 * A model that answers each request with the next turn. A function in place of the list answers every request.
 *
 * @example
 * const model = scriptedModel([{ output: { symbol: "AAPL" } }, "Apple rose today."]);
 * const runtime = createRuntime({ workflows: [report], models: { default: model } });
 */
export function scriptedModel(
  turns: readonly ScriptedTurn[] | Responder,
  options: { name?: string; prices?: ModelPrices } = {},
): ScriptedModel {
  if (typeof turns !== "function" && !Array.isArray(turns)) {
    throw scriptError('scriptedModel() needs a list of turns or a function, as in scriptedModel(["Hello"]).');
  }
  const requests: ModelRequest[] = [];
  return {
    modelVersion: 1,
    provider: "scripted",
    name: options.name ?? "scripted",
    ...(options.prices && { prices: options.prices }),
    requests,
    async generate(request, context) {
      // A copy, because a caller may go on adding to its list of messages.
      const number = requests.push(structuredClone(request));
      if (typeof turns !== "function" && number > turns.length) throw exhausted(turns.length, number, request);
      const turn = typeof turns === "function" ? turns : turns[number - 1];
      const answer = typeof turn === "function" ? await turn(request, context) : turn;
      if (answer instanceof Error) throw answer;
      const response = toResponse(toReply(answer, number), number);
      if (response.text) context.onText(response.text);
      return response;
    },
  };
}

function toReply(answer: unknown, number: number): Reply {
  if (typeof answer === "string") return { text: answer };
  const isObject = typeof answer === "object" && answer !== null && !Array.isArray(answer);
  if (isObject && Object.keys(answer).every((field) => REPLY_FIELDS.includes(field))) return answer;
  throw scriptError(
    `Turn ${number} of the scripted model must be text, an error or an object with some of ` +
      `${REPLY_FIELDS.join(", ")}. To answer with a value, write { output: value }.`,
  );
}

function toResponse({ text, output, toolCalls = [], stop, usage }: Reply, number: number): ModelResponse {
  return {
    text: text ?? JSON.stringify(output) ?? "",
    ...(output !== undefined && { output }),
    toolCalls: toolCalls.map((call, index) => ({ ...call, id: call.id ?? `call_${number}_${index + 1}` })),
    stop: stop ?? (toolCalls.length > 0 ? "tool_calls" : "end"),
    usage: { inputTokens: 0, outputTokens: 0, ...usage },
  };
}

function exhausted(length: number, number: number, request: ModelRequest): ModelError {
  const lastMessage = JSON.stringify(request.messages.at(-1)) ?? "none";
  return scriptError(
    `The scripted model has ${length} ${length === 1 ? "turn" : "turns"}, but got request ${number}. ` +
      `Add a turn for it. Its last message: ${lastMessage.slice(0, 300)}`,
  );
}

/** A `ModelError`, so that the kernel does not retry it. */
function scriptError(message: string): ModelError {
  return new ModelError(message, { code: "invalid_script" });
}
