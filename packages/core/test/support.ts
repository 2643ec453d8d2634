import { createRuntime, tool, workflow } from "@ptc/core";
import { onTestFinished } from "vitest";
import { z } from "zod";
// By path, because @ptc/testing depends on core and the two cannot wait for each other's build.
import { fakeClock } from "../../testing/src/index.ts";

export { mock, scriptedModel } from "../../testing/src/index.ts";

export const read = (name, run, options = {}) => tool({ name, kind: "read", input: z.any(), run, ...options });
export const write = (name, run, options = {}) => tool({ name, kind: "write", input: z.any(), run, ...options });
export const flow = (build, options = {}) => workflow({ name: "flow", input: z.any(), ...options }, build);

/** A runtime on a fake clock that starts at 0. `run` gives the run with its nodes by path. */
export function setUp(options = {}, clock = fakeClock({ now: 0 })) {
  const runtime = createRuntime({ workflows: [], clock, ...options });
  onTestFinished(() => clock.run(runtime.close()));
  const withNodes = async (running) => {
    const run = await clock.run(running);
    return { ...run, nodes: Object.fromEntries((await runtime.nodes(run.id)).map((node) => [node.path, node])) };
  };
  return {
    clock,
    runtime,
    run: (task, input = null, runOptions = {}) => withNodes(runtime.run(task, input, runOptions)),
    resume: (id) => withNodes(runtime.resume(id)),
  };
}

export const hang = () => new Promise(() => {});
