import { createRuntime, tool, workflow } from "@ptc/core";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";
import { fromExportLine, readHistory, replay, toExportLine } from "../src/index.ts";

export const flow = (build, more = {}) => workflow({ name: "flow", input: z.any(), ...more }, build);
export const read = (name, run = (input) => input, more = {}) =>
  tool({ name, kind: "read", input: z.any(), run, ...more });
export const write = (name, run = (input) => input, more = {}) => read(name, run, { kind: "write", ...more });
export const never = () => new Promise(() => {});
export const configOf = (it) => (it.workflows ? it : { workflows: [it] });

export function runtimeOf(config) {
  const runtime = createRuntime(configOf(config));
  onTestFinished(() => runtime.close());
  return runtime;
}

/** Through the export format, so that every test holds that too. */
export async function historyOf(runtime) {
  const runs = [];
  for await (const run of readHistory(runtime)) runs.unshift(fromExportLine(toExportLine(run)));
  return runs;
}

/** Runs the first workflow on each input, as r0, r1 and so on. `then` acts on each run, which is then resumed. */
export async function record(config, inputs = [1], then = undefined) {
  const runtime = runtimeOf(config);
  for (const [index, input] of inputs.entries()) {
    const { id } = await runtime.run(configOf(config).workflows[0], input, { id: `r${index}` });
    if (!then) continue;
    await then(runtime, id, index);
    await runtime.resume(id);
  }
  return historyOf(runtime);
}

export const answering = (answer) => async (runtime, runId) => {
  for (const { id } of await runtime.approvals({ runId })) await runtime.answer(id, answer);
};

export const replayOn = (config, history, options) => replay(configOf(config), history, options);
export const summaries = async (...args) => (await replayOn(...args)).groups.map(({ summary }) => summary);
export const spy = (run = (input) => input) => vi.fn(run);
