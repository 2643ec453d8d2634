import { type Graph, type Model, type ModelRequest, type ModelResponse, type Ref, tool, workflow } from "@ptc/core";
import { z } from "zod";

export const MIB = 2 ** 20;

export const echo = tool({ name: "echo", kind: "read", input: z.unknown(), run: (input) => input });

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const flow = (build: (g: Graph, input: Ref<unknown>) => unknown) =>
  workflow({ name: "flow", input: z.unknown() }, build);

export const mapOver = (items: number) =>
  flow((g) => g.map("all", range(items), { max: items }, (item) => g.call("echo", echo, item)));

/** Answers at once. Unlike `scriptedModel`, it keeps no copy of each request. */
export function modelThat(answer: (request: ModelRequest) => string | { name: string; input: unknown }): Model {
  return {
    modelVersion: 1,
    provider: "bench",
    name: "bench",
    async generate(request): Promise<ModelResponse> {
      const given = answer(request);
      const usage = { inputTokens: 1, outputTokens: 1 };
      if (typeof given === "string") return { text: given, toolCalls: [], stop: "end", usage };
      return { text: "", toolCalls: [{ id: `call_${request.messages.length}`, ...given }], stop: "tool_calls", usage };
    },
  };
}
