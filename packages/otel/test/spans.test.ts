import { SpanKind, trace } from "@opentelemetry/api";
import { decision, llm, ModelError, modelTurn, routine, rule, ToolError } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { flow, input, read, traced, write } from "./support.ts";

const echo = read("echo", (value) => value);
const draft = llm({
  name: "draft",
  input,
  system: "Be brief",
  prompt: (text) => `Answer ${text}`,
  fallback: () => "Sorry",
});

test("a run, its nodes and each attempt form one tree", async () => {
  const flaky = read("flaky", (_, { attempt }) => {
    if (attempt === 1) throw new ToolError("Busy", { code: "busy", retry: true });
    return ["a", "b"];
  });
  const inner = flow((g, item) => g.call("get", echo, item), "inner");
  const task = flow((g) => {
    const each = g.map("each", g.call("list", flaky, null), { max: 2, concurrency: 1 }, (item) =>
      g.call("one", inner, item),
    );
    return g.call(
      "text",
      draft,
      g.step("join", each, (items) => items.join()),
    );
  });
  const otel = traced();
  const usage = { inputTokens: 120, outputTokens: 7, cachedInputTokens: 100, reasoningTokens: 2 };
  const models = {
    default: scriptedModel([{ text: "Done", usage }], { name: "mini", prices: { input: 1, output: 1 } }),
  };
  const run = await otel.boot(task, { models }).run(task, null, { tenant: "acme" });

  const item = ["    invoke_workflow inner", "      node get", "        execute_tool echo"];
  expect(otel.tree()).toEqual([
    "invoke_workflow flow",
    ...["  node list", "    execute_tool flaky !", "    execute_tool flaky"],
    ...["  node each", ...item, ...item],
    ...["  node join", "  node text", "    chat mini"],
  ]);
  expect(otel.attributes("invoke_workflow flow")).toMatchObject({
    "gen_ai.operation.name": "invoke_workflow",
    "ptc.run.id": run.id,
    "ptc.tenant": "acme",
    "ptc.run.status": "succeeded",
    "ptc.usage.input_tokens": 120,
    "ptc.output.summary": "string(4)",
  });
  expect(otel.attributes("node list")).toMatchObject({
    "ptc.attempts": 2,
    "ptc.retries": 1,
    "ptc.output.summary": "array(2)",
  });
  expect(otel.named("execute_tool flaky")[0]).toMatchObject({
    status: { message: "Busy" },
    attributes: {
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": "flaky",
      "ptc.attempt": 1,
      "error.type": "busy",
    },
  });
  expect(otel.named("chat mini")[0]).toMatchObject({
    kind: SpanKind.CLIENT,
    attributes: {
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": "scripted",
      "gen_ai.request.model": "mini",
      "gen_ai.response.finish_reasons": ["stop"],
      "gen_ai.usage.input_tokens": 120,
      "gen_ai.usage.output_tokens": 7,
      "gen_ai.usage.cache_read.input_tokens": 100,
      "gen_ai.usage.reasoning.output_tokens": 2,
      "ptc.usage.usd": run.usage.usd,
    },
  });

  const metrics = await otel.metrics();
  const tokens = metrics["gen_ai.client.token.usage"].map(({ attributes, value }) => [
    attributes["gen_ai.token.type"],
    value.sum,
  ]);
  expect(Object.fromEntries(tokens)).toEqual({ input: 120, output: 7 });
  expect(metrics["ptc.retries"]).toMatchObject([
    { value: 1, attributes: { "ptc.task": "flaky", "error.type": "busy" } },
  ]);
  const count = (name) => metrics[name].reduce((sum, { value }) => sum + value.count, 0);
  const durations = ["ptc.run.duration", "ptc.node.duration", "gen_ai.client.operation.duration"];
  expect([...durations, "gen_ai.client.operation.time_to_first_chunk"].map(count)).toEqual([1, 8, 5, 1]);
});

test("spans say why: a rule, a decision, a branch, a verdict and a fallback", async () => {
  const risk = rule({
    name: "risk",
    input,
    output: z.boolean(),
    decide: () => ({ output: true, reason: "Row 3 matched" }),
  });
  const pick = decision({ name: "pick", input, choices: { a: "A", b: "B" }, summary: () => "Which?", fallback: "a" });
  const task = flow((g) =>
    g.if(
      "route",
      g.call("risk", risk, g.call("pick", pick, null)),
      () => g.call("text", draft, g.call("look", echo, 1)),
      () => g.call("never", echo, 2),
    ),
  );
  const otel = traced();
  const models = { default: scriptedModel(["b", new ModelError("No key", { code: "authentication" })]) };
  const audit = () => ({ action: "allow", reason: "Reads are free" });
  await otel.boot(task, { models, policies: [audit] }).run(task, null);

  expect(otel.attributes("node risk")["ptc.reason"]).toBe("Row 3 matched");
  expect(otel.attributes("node pick")).toMatchObject({
    "ptc.by": "model",
    "ptc.decision.choice": "b",
    "ptc.decision.candidates": ["a", "b"],
  });
  expect(otel.attributes("node route")).toMatchObject({
    "ptc.arm": "true",
    "ptc.reason": "risk is true",
    "ptc.skipped": ["never"],
  });
  expect(otel.attributes("node look")["ptc.verdicts"]).toEqual(["audit: allow: Reads are free"]);
  expect(otel.attributes("node text")).toMatchObject({ "ptc.by": "fallback", "ptc.reason": "No key" });
  expect((await otel.metrics())["ptc.fallbacks"]).toMatchObject([{ value: 1, attributes: { "ptc.task": "draft" } }]);
});

test("a denied write has no tool span, and an undo has one, with its own spans inside", async () => {
  const otel = traced();
  const book = write("book", () => 1, { compensate: () => otel.tracer.startSpan("DELETE").end() });
  const task = flow((g) =>
    g.call(
      "pay",
      write("pay", () => 1),
      g.call("book", book, null),
    ),
  );
  const limit = ({ tool }) => (tool === "pay" ? { action: "deny", reason: "Too much" } : undefined);
  await otel.boot(task, { policies: [limit] }).run(task, null);
  expect(otel.tree()).toEqual([
    "invoke_workflow flow !",
    "  node book",
    "    execute_tool book",
    "  node pay !",
    "  undo book",
    "    DELETE",
  ]);
  expect(otel.attributes("node pay")).toMatchObject({
    "ptc.verdicts": ["limit: deny: Too much"],
    "error.type": "policy_denied",
  });
});

test("spans that tools make nest under their own call, with many runs and calls at once", async () => {
  const otel = traced();
  const query = read("query", async (_, { runId, path }) => {
    await new Promise((resolve) => setImmediate(resolve));
    trace.getActiveSpan().setAttribute("mine", `${runId} ${path}`);
    otel.tracer.startSpan("SELECT", { attributes: { mine: `${runId} ${path}` } }).end();
  });
  const task = flow((g) => g.map("each", [1, 2, 3], { max: 3 }, (item) => g.call("get", query, item)));
  const runtime = otel.boot(task);
  await Promise.all([1, 2, 3, 4].map(() => runtime.run(task, null)));

  expect(otel.named("SELECT")).toHaveLength(12);
  for (const { attributes, parentSpanContext } of otel.named("SELECT")) {
    const parent = otel
      .named("execute_tool query")
      .find((span) => span.spanContext().spanId === parentSpanContext.spanId).attributes;
    expect([parent.mine, `${parent["ptc.run.id"]} ${parent["ptc.node.path"]}`]).toEqual([
      attributes.mine,
      attributes.mine,
    ]);
  }
});

test("a routine that takes turns with a model is an agent, run or called", async () => {
  const helper = routine({
    name: "helper",
    input,
    run: (_, context) => context.call("turn", modelTurn(), { messages: [{ role: "user", content: "Hi" }] }),
  });
  const turn = ["node turn", "  chat scripted"];
  const models = { default: scriptedModel(() => "Hello") };
  const [alone, called] = [traced(), traced()];
  await alone.boot(helper, { models }).run(helper, null);
  const task = flow((g) => g.call("help", helper, null));
  await called.boot(task, { models }).run(task, null);
  expect(alone.tree()).toEqual(["invoke_agent helper", ...turn.map((line) => `  ${line}`)]);
  expect(called.tree()).toEqual([
    "invoke_workflow flow",
    "  invoke_agent helper",
    ...turn.map((line) => `    ${line}`),
  ]);
});

test("a trace that throws, or calls a tool twice or never, changes no run", async () => {
  const fail = () => {
    throw new Error("Broken");
  };
  for (const around of [fail, () => {}, (_, invoke) => [invoke(), invoke(), fail()]]) {
    let calls = 0;
    const task = flow((g) =>
      g.call(
        "pay",
        write("pay", () => ++calls),
        null,
      ),
    );
    const observer = {
      traceparent: fail,
      trace: () => ({ onRecord: fail, onReleased: fail, traceparentOf: fail, around }),
    };
    const run = await traced()
      .boot(task, { observers: [observer] })
      .run(task, null);
    expect([run.status, run.output, calls]).toEqual(["succeeded", 1, 1]);
  }
});
