import { type Graph, llm, ToolError, tool } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect } from "vitest";
import { z } from "zod";
import { aWhile, called, id, statuses, until } from "../support/runs.ts";
import type { Scenario } from "../support/scenario.ts";
import { code, graph, never, type Probe, read, throws, write } from "../support/tasks.ts";

export function failure(scenario: Scenario) {
  const broken = () => read("broken", throws(new ToolError("No such order", { code: "not_found" })));

  scenario("one of three parallel calls throws while another is mid-write", async (boot) => {
    const failing = Promise.withResolvers<never>();
    const writing = Promise.withResolvers<string>();
    const fail = read("fail", () => failing.promise);
    const look = read("look", never);
    const save = write("save", () => writing.promise);
    const next = write("next");
    const main = graph((g) => [
      g.call("fail", fail, null),
      g.call("look", look, null),
      g.call("next", next, g.call("save", save, null)),
    ]);
    const runtime = boot(main);
    const running = runtime.run(main, null, { id });
    await Promise.all([called(fail), called(look), called(save)]);

    failing.reject(new ToolError("No such order", { code: "not_found" }));
    await until(() => look.calls[0]?.signal.aborted);
    await aWhile();
    expect(save.calls[0]?.signal.aborted).toBe(false);
    expect((await runtime.get(id))?.status).toBe("running");
    writing.resolve("saved");

    const run = await running;
    expect(run).toMatchObject({
      status: "failed",
      error: { code: "not_found", message: "No such order", path: "fail" },
    });
    expect(run.output).toBeUndefined();
    expect(await statuses(runtime)).toMatchObject({ fail: "failed", look: "cancelled", save: "succeeded" });
    expect(next.calls).toEqual([]);
  });

  const places: [place: string, path: string, build: (g: Graph, task: Probe<unknown>) => unknown][] = [
    ["a node that nothing uses", "x", (g, task) => g.call("x", task, null)],
    [
      "an arm",
      "x",
      (g, task) =>
        g.if(
          "if",
          g.step("yes", null, () => true),
          () => g.call("x", task, null),
        ),
    ],
    ["a map", "map/0/x", (g, task) => g.map("map", [1], { max: 1 }, (item) => g.call("x", task, item))],
    [
      "a loop",
      "loop/0/x",
      (g, task) => g.loop("loop", 0 as unknown, { max: 2, until: () => false }, (n) => g.call("x", task, n)),
    ],
    [
      "a called workflow",
      "sub/x",
      (g, task) =>
        g.call(
          "sub",
          graph((g) => g.call("x", task, null), { name: "sub" }),
          null,
        ),
    ],
    [
      "a routine",
      "sub/x",
      (g, task) =>
        g.call(
          "sub",
          code((context) => context.call("x", task, null), { name: "sub" }),
          null,
        ),
    ],
    [
      "the recovery of a try",
      "x",
      (g, task) =>
        g.try(
          "try",
          () => g.call("body", task, null),
          () => g.call("x", task, null),
        ),
    ],
  ];
  for (const [place, path, build] of places) {
    scenario(`a failure in ${place} fails the run`, async (boot) => {
      const main = graph((g) => {
        build(g, broken());
        return "fine";
      });
      const run = await boot(main).run(main, null);
      expect(run).toMatchObject({ status: "failed", error: { code: "not_found", path } });
      expect(run.output).toBeUndefined();
    });
  }

  scenario("try catches a failure, and stops only the calls in its own body", async (boot) => {
    const recovered = Promise.withResolvers<void>();
    const inside = read("inside", never);
    const outside = read("outside", () => recovered.promise.then(() => "kept"));
    const fail = read("fail", () => called(inside).then(throws(new ToolError("Gone", { code: "gone" }))));
    const main = graph((g) => ({
      outside: g.call("outside", outside, null),
      tried: g.try(
        "try",
        () => [g.call("inside", inside, null), g.call("fail", fail, null)],
        (error) =>
          g.step("recover", error, (caught) => {
            recovered.resolve();
            return caught;
          }),
      ),
    }));
    const runtime = boot(main);

    expect(await runtime.run(main, null, { id })).toMatchObject({
      status: "succeeded",
      output: { outside: "kept", tried: { code: "gone", message: "Gone", path: "fail" } },
    });
    expect(inside.calls[0]?.signal.aborted).toBe(true);
    expect(await statuses(runtime)).toMatchObject({ fail: "failed", inside: "cancelled" });
  });

  for (const thrown of [undefined, null, 0, "text"]) {
    scenario(`a step that throws ${thrown} has failed`, async (boot) => {
      const main = graph((g) => g.step("x", null, throws(thrown)));
      expect(await boot(main).run(main, null)).toMatchObject({ status: "failed", error: { path: "x" } });
    });
  }

  scenario("a result that does not fit the tool's output schema is a failure", async (boot) => {
    const main = tool({
      name: "count",
      kind: "read",
      input: z.null(),
      output: z.number().positive(),
      retries: 0,
      run: () => -1,
    });
    expect(await boot(main).run(main, null)).toMatchObject({ status: "failed", error: { code: "invalid_output" } });
  });

  for (const stop of ["truncated", "refused"] as const) {
    scenario(`a ${stop} answer from a model is a failure`, async (boot) => {
      const main = llm({ name: "reply", input: z.string(), prompt: (text) => text, retries: 0 });
      const model = scriptedModel(() => ({ text: "Dear customer, your", stop }));
      const run = await boot(main, { models: { default: model } }).run(main, "Hello");
      expect(run.status).toBe("failed");
      expect(model.requests).not.toEqual([]);
    });
  }
}
