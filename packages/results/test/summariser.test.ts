import { createRuntime, ModelError, workflow } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { shape, summariser } from "../src/index.ts";

const count = (text) => Math.ceil(text.length / 4);
const digest = summariser({ name: "digest", model: "small", tokens: 60, maxInputTokens: 2000, count });
const rows = (length) => Array.from({ length }, (_, id) => ({ id, status: "late" }));

function runtimeOf(task, model) {
  const runtime = createRuntime({ workflows: [task], models: model ? { small: model } : {} });
  onTestFinished(() => runtime.close());
  return runtime;
}
const run = (input, model) => runtimeOf(digest, model).run(digest, input);

test("a result within the budget costs no model call", async () => {
  const { output, usage } = await run({ result: rows(2) }, scriptedModel([]));
  expect([output, usage.modelCalls]).toEqual([JSON.stringify(rows(2)), 0]);
});

test("the summary is labelled, counted and journaled, and is not asked for again on resume", async () => {
  const model = scriptedModel([{ text: "All 100 are late.", usage: { inputTokens: 700, outputTokens: 6 } }]);
  const report = workflow({ name: "report", input: z.unknown() }, (g, result) => {
    const brief = g.call("brief", digest, { result, question: "Which are late?" });
    return g.approval("send", { title: "Send?", show: brief }, { approved: () => brief, rejected: () => null });
  });
  const runtime = runtimeOf(report, model);
  const { id } = await runtime.run(report, rows(100));
  await runtime.answer((await runtime.approvals())[0].id, { approved: true });

  expect(await runtime.resume(id)).toMatchObject({
    output: "[Summary of a longer result]\nAll 100 are late.",
    usage: { modelCalls: 1, inputTokens: 700 },
  });
  const node = (await runtime.nodes(id)).find(({ path }) => path === "brief/summary");
  expect(node).toMatchObject({ input: { result: rows(100) }, output: "All 100 are late." });
  expect(model.requests.map(({ messages }) => messages[0].content)).toEqual([
    `Keep what bears on this question: Which are late?\nResult:\n${JSON.stringify(rows(100))}`,
  ]);
});

test("the reader is told when the model saw only a part, and a long summary is cut", async () => {
  const model = scriptedModel(["Late. ".repeat(200)]);
  const { output } = await run({ result: rows(5000) }, model);
  expect(output).toMatch(/^\[Summary of only part of a longer result]\nLate\..*characters left out]$/);
  expect(count(output)).toBeLessThanOrEqual(60);
  expect(count(model.requests[0].messages[0].content)).toBeLessThan(2010);
});

test.each([
  ["no model", undefined],
  ["a model that fails", scriptedModel([new ModelError("Down")])],
])("with %s, the result is cut instead", async (_, model) => {
  expect((await run({ result: rows(100) }, model)).output).toBe(shape(rows(100)).fit(60, { count }));
});

test("a run's budget holds for the summary", async () => {
  const model = scriptedModel(["Late."]);
  const report = workflow({ name: "report", input: z.unknown(), budget: { tokens: 10 } }, (g, result) =>
    g.call("brief", digest, { result }),
  );
  const { error } = await runtimeOf(report, model).run(report, rows(100));
  expect([error?.code, model.requests]).toEqual(["budget_exceeded", []]);
});

test("slips are named", async () => {
  expect(() => summariser({ name: "digest", tokens: 5 })).toThrow('"tokens" of the summariser "digest"');
  await expect(run({ value: 1 })).rejects.toThrow("result: expected");
});
