import { describe, type Model, type ModelMessage, type Runtime, type Task, toModel } from "@ptc/core";
import type { Script } from "@ptc/vendor-servers";
import type { Call, Job, Reasoning } from "./case.ts";

/** The plain loop: offer every tool, run what the model calls, append the results as JSON, and ask again. */
export async function runLoop(job: Job, model: Model, runtime: Runtime, isShaped: boolean): Promise<string> {
  const tools = job.tools
    .map(describe)
    .map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  const messages: ModelMessage[] = [{ role: "user", content: job.prompt }];
  const context = { signal: new AbortController().signal, onText() {} };

  async function resultOf({ name, input }: Call): Promise<string> {
    const task = job.tools.find((tool) => tool.name === name) as Task<unknown, unknown>;
    const { error, output } = await runtime.run(task, job.localise?.(input) ?? input);
    if (error) return JSON.stringify({ error: error.message });
    const shown = isShaped ? toModel(task, output) : output;
    return typeof shown === "string" ? shown : JSON.stringify(shown);
  }

  for (;;) {
    const { text, toolCalls } = await model.generate({ system: job.system, messages, tools }, context);
    if (toolCalls.length === 0) return text;
    const results = toolCalls.map(async (call) => ({
      callId: call.id,
      name: call.name,
      content: await resultOf(call),
    }));
    messages.push(
      { role: "assistant", content: text, toolCalls },
      { role: "tool", results: await Promise.all(results) },
    );
  }
}

/** Plays `reasoning` on the server, where it knows only the results that the requests bring. */
export function scriptOf(reasoning: Reasoning): Script {
  const turns = reasoning();
  return ({ messages }) => {
    const results = messages.slice(messages.findLastIndex(({ role }) => role !== "tool") + 1);
    const turn = turns.next(results.map(({ text }) => text));
    return turn.done ? turn.value : { toolCalls: turn.value };
  };
}

export function oneCallATurn(reasoning: Reasoning): Reasoning {
  return function* () {
    const turns = reasoning();
    let turn = turns.next([]);
    while (!turn.done) {
      const results: string[] = [];
      for (const call of turn.value) results.push(...(yield [call]));
      turn = turns.next(results);
    }
    return turn.value;
  };
}
