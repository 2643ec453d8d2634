import { codeMode } from "@ptc/code-mode";
import { createRuntime, memoryStore, tool } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";

export const read = (name, run, options = {}) =>
  tool({ name, kind: "read", input: z.any(), run, retries: 0, ...options });
export const write = (name, run, options = {}) => tool({ name, kind: "write", input: z.any(), run, ...options });
export const program = (code) => ({ toolCalls: [{ name: "run_program", input: { code } }] });
export const coder = (options = {}) =>
  codeMode({ name: "coder", input: z.any(), prompt: () => "Go", tools: [], ...options });
export const eventually = (check) => vi.waitFor(check, { timeout: 50_000, interval: 20 });

export const lastReply = (request) => request.messages.at(-1).results?.at(-1).content;

/** Plays these turns and then answers with the last reply. It goes by the transcript, so it outlives a restart. */
export function modelOf(...turns) {
  return scriptedModel((request) => {
    const turn = turns[request.messages.filter(({ role }) => role === "assistant").length];
    return typeof turn === "string" ? program(turn) : (turn ?? lastReply(request));
  });
}

export function open(task, model, { store = memoryStore(), ...options } = {}) {
  const runtime = createRuntime({ workflows: [task], models: { default: model }, store, ...options });
  onTestFinished(() => runtime.close());
  return runtime;
}

/** What the model is told about this program. */
export async function replyTo(code, options = {}, runtimeOptions = {}) {
  const task = coder(options);
  const run = await open(task, modelOf(code), runtimeOptions).run(task, null);
  return run.output ?? run.error;
}

export const askFor =
  (name, when = (_) => true) =>
  (call) =>
    call.tool === name && when(call.input) ? { action: "ask", reason: `Allow ${name}?` } : undefined;

export async function approve(runtime, runId, answer = { approved: true }) {
  for (const { id } of await runtime.approvals({ runId })) await runtime.answer(id, answer);
  return runtime.resume(runId);
}
