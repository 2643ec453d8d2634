import { agent, planner } from "@ptc/agent";
import { createRuntime, memoryStore, tool } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { onTestFinished } from "vitest";
import { z } from "zod";

export const read = (name, run = (input) => input, options = {}) =>
  tool({ name, kind: "read", input: z.any(), run, retries: 0, ...options });
export const write = (name, run = (input) => input, options = {}) =>
  tool({ name, kind: "write", input: z.any(), run, ...options });

const basics = { input: z.any(), prompt: () => "Go", tools: [] };
export const agentOf = (options = {}) => agent({ name: "helper", ...basics, ...options });
export const plannerOf = (options = {}) => planner({ name: "plans", ...basics, ...options });

/** A turn of calls, each a name or `[name, input]`. */
export const calls = (...all) => ({
  toolCalls: all.map((call) => [call].flat(1)).map(([name, input = {}]) => ({ name, input })),
});
export const step = (id, tool, input = {}, after = undefined) => ({ id, tool, input, ...(after && { after }) });
export const plan = (...steps) => calls(["run_plan", { steps }]);

const isModelsOwn = ({ role, toolCalls }) => role === "assistant" && !toolCalls?.[0].id.startsWith("program_");

/** Plays these turns and then answers "Done". It goes by the transcript, so it outlives a restart. */
export function modelOf(...turns) {
  return scriptedModel(async (request) => {
    const number = request.messages.filter(isModelsOwn).length;
    const given = turns[number] ?? "Done";
    const turn = typeof given === "function" ? await given(request) : given;
    if (!turn.toolCalls) return turn;
    return { ...turn, toolCalls: turn.toolCalls.map((call, index) => ({ id: `call_${number}_${index}`, ...call })) };
  });
}

export function open(task, model, { store = memoryStore(), ...options } = {}) {
  const runtime = createRuntime({ workflows: [task], models: { default: model }, store, ...options });
  onTestFinished(() => runtime.close());
  return runtime;
}

export const resultsIn = (request) => request.messages.flatMap((message) => message.results ?? []);

/** Runs a task against these turns. `told` is every result in the last request. */
export async function play(task, turns, options = {}) {
  const model = modelOf(...turns);
  const runtime = open(task, model, options);
  const running = runtime.run(task, null);
  const run = await (options.clock?.run(running) ?? running);
  const { requests } = model;
  const told = () => resultsIn(requests.at(-1)).map(({ content }) => content);
  return { run, runtime, requests, told, nodes: () => runtime.nodes(run.id) };
}

export const askFor = (name) => (call) =>
  call.tool === name ? { action: "ask", reason: `Allow ${name}?` } : undefined;

export async function answerAll(runtime, runId, answer = { approved: true }) {
  for (const { id } of await runtime.approvals({ runId })) await runtime.answer(id, answer);
  return runtime.resume(runId);
}
