import { type Model, PtcError } from "@ptc/core";
import { conservative, type Dialect } from "@ptc/schema";
import { schemaNotesFor, userSays, WireRequest, withoutReasoning } from "@ptc/schema/adapter";
import { readCalls } from "./calls.ts";
import { objectsIn } from "./objects.ts";
import { plainMessages, systemText } from "./prompt.ts";
import { ProseStream } from "./prose.ts";

export interface PromptedOptions {
  /** The rules for the names and schemas that the model is shown; `conservative` if left out. */
  dialect?: Dialect;
}

/**
 * Gives a model without function calling its tools and output schemas in the prompt, and reads its JSON.
 *
 * @example
 * prompted(openaiCompatible({ model: "gemma3", baseURL: "http://127.0.0.1:11434/v1" }));
 */
export function prompted(model: Model, { dialect = conservative }: PromptedOptions = {}): Model {
  if (model?.modelVersion !== 1) {
    throw new PtcError("invalid_model", "prompted takes a model, as in prompted(openaiCompatible({ … })).");
  }
  const { provider, name, prices, limits, maxOutputTokens } = model;
  return {
    modelVersion: 1,
    provider,
    name,
    prices,
    limits,
    maxOutputTokens,
    schemaNotes: schemaNotesFor(`${provider} ${name}`, dialect),
    async generate(request, context) {
      const wire = new WireRequest(request, { provider, model: name, dialect, maxCallIdLength: 64 });
      const offersTools = wire.tools.length > 0 && wire.toolChoice !== "none";
      const turns = wire.choiceInWords ? [...wire.turns, userSays(wire.choiceInWords)] : wire.turns;
      const { tools: _tools, toolChoice: _toolChoice, output: _output, ...settings } = request;
      const prose = new ProseStream(context.onText);
      const response = await model.generate(
        { ...settings, system: systemText(wire, offersTools), messages: plainMessages(turns, model) },
        { ...context, onText: offersTools || wire.output ? (delta) => prose.add(delta) : context.onText },
      );
      if (!offersTools && !wire.output) return response;

      // Reasoning may well try calls out.
      const answer = withoutReasoning(response.text);
      const { text, toolCalls } = offersTools ? readCalls(answer, wire) : { text: answer, toolCalls: [] };
      prose.finish(text);
      // Repair would make a call or a value of what was cut off.
      if (response.stop !== "end") return { ...response, text };
      if (toolCalls.length > 0) return { ...response, text, toolCalls, stop: "tool_calls" };
      return { ...response, text, ...readOutput(text, wire) };
    },
  };
}

function readOutput(text: string, wire: WireRequest): { output?: unknown } {
  const exact = wire.readOutput(text);
  if (!wire.output || "output" in exact) return exact;
  // Of several objects, none is known to be the answer.
  const [only, second] = objectsIn(text);
  return only?.value && !second ? wire.readOutput(JSON.stringify(only.value)) : {};
}
