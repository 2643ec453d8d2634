import { createRuntime, decision, describe as describeTask, llm, modelTurn, routine, tool, workflow } from "@ptc/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { API_KEY, subjects } from "../src/subjects.ts";
import { outputSchemaOf, question, setUp } from "./support.ts";

const Ticket = z.object({ text: z.string(), card: z.string() });
const ticket = { text: "I was charged twice for order 7.", card: "4242-4242" };
const prompt = ({ text }) => text;

const reply = llm({ name: "reply", input: Ticket, system: "Be brief.", prompt, maxOutputTokens: 100 });
const extract = llm({
  name: "extract",
  input: Ticket,
  output: z.object({ orderId: z.int().min(1), note: z.string().optional(), fees: z.record(z.string(), z.number()) }),
  prompt,
});
const classify = decision({
  name: "classify",
  input: Ticket,
  choices: { refund: "Wants money back", other: "Anything else" },
  summary: prompt,
  fallback: "other",
});
const extracted = (orderId, rest) => (request) => {
  const asList = outputSchemaOf(request).properties.fees.type === "array";
  const fees = asList ? [{ key: "late", value: 2.5 }] : { late: 2.5 };
  return { json: { orderId, note: null, fees }, ...rest };
};

/** Answers a decision in whatever shape the request asks for. */
const chooses = (choice) => (request) => ({ json: { [Object.keys(outputSchemaOf(request).properties)[0]]: choice } });

describe.each(subjects)("$name under the kernel", (subject) => {
  async function runTask(task, answers, options = {}) {
    const { model, server, requests } = await setUp(subject, answers, options);
    const main = workflow({ name: "main", input: Ticket }, (g, input) => g.call("ask", task, input));
    const runtime = createRuntime({ workflows: [main], models: { default: model } });
    onTestFinished(() => runtime.close());
    const run = await runtime.run(main, ticket);
    expect(server.refusals).toEqual([]);
    const node = (await runtime.nodes(run.id)).find(({ path }) => path === "ask");
    return { run, node, requests, runtime };
  }

  test("llm gives text, with its tokens and cost", async () => {
    const answer = { text: "We will refund one charge.", usage: { input: 1000, output: 200, cached: 400 } };
    const { run, node, requests } = await runTask(reply, answer, { prices: { input: 2, output: 10, cachedInput: 1 } });
    expect(run).toMatchObject({ status: "succeeded", output: answer.text });
    expect(run.usage).toMatchObject({ inputTokens: 1000, outputTokens: 200, modelCalls: 1 });
    expect(run.usage.usd).toBeCloseTo((600 * 2 + 400 * 1 + 200 * 10) / 1e6, 9);
    expect(node.usage.cachedInputTokens).toBe(400);
    expect(requests).toMatchObject([{ system: "Be brief.", prompt: ticket.text, maxOutputTokens: 100 }]);
  });

  test("llm gives structured output in the task's own shape", async () => {
    const { run, requests } = await runTask(extract, extracted(7));
    expect(run.output).toStrictEqual({ orderId: 7, fees: { late: 2.5 } });
    expect(requests.map(({ output }) => output?.strict === true)).toEqual([subject.outputFormat]);
  });

  test.each([
    ["a wrong field", extracted(0), /orderId/],
    ["prose", () => ({ text: "It is order seven." }), /JSON/],
    ["an empty answer", () => ({ text: "" }), /JSON|empty/],
  ])("llm repairs %s, and pays for both requests", async (_name, first, problem) => {
    const usage = { input: 10, output: 5 };
    const { run, requests } = await runTask(extract, [
      (request) => ({ ...first(request), reasoning: "Hm.", usage }),
      extracted(7, { usage }),
    ]);
    expect(run).toMatchObject({ output: { orderId: 7 }, usage: { inputTokens: 20, outputTokens: 10, modelCalls: 2 } });
    expect(requests[1].prompt).toMatch(problem);
    expect(outputSchemaOf(requests[1])).toEqual(outputSchemaOf(requests[0]));
  });

  test("llm repairs only once", async () => {
    const { run, requests } = await runTask(extract, extracted(0));
    expect(run).toMatchObject({ status: "failed", error: { path: "ask", message: expect.stringMatching(/orderId/) } });
    expect(requests).toHaveLength(2);
  });

  describe.each(["truncated", "refused"])("an answer that is %s", (stop) => {
    test.each([
      ["text", reply],
      ["a value that fits", extract],
    ])("is not passed on as %s", async (_name, task) => {
      const { run, requests } = await runTask(task, {
        json: { orderId: 7, fees: {} },
        stop,
        usage: { input: 10, output: 5 },
      });
      expect(run).toMatchObject({ status: "failed", error: { code: expect.stringContaining(stop) } });
      expect(run.output).toBeUndefined();
      expect(run.usage.outputTokens).toBe(5 * requests.length);
    });

    test("makes no decision", async () => {
      const { run, node } = await runTask(classify, (request) => ({ ...chooses("refund")(request), stop }));
      expect([run.output, node.by]).toEqual(["other", "fallback"]);
    });
  });

  test("a decision sends only its summary and candidates", async () => {
    const { run, node, requests } = await runTask(classify, chooses("refund"));
    expect([run.output, node.by]).toEqual(["refund", "model"]);
    expect(requests).toHaveLength(1);
    const sent = JSON.stringify(requests[0].body);
    for (const part of [ticket.text, "Wants money back", "Anything else"]) expect(sent).toContain(part);
    expect(sent).not.toContain(ticket.card);
  });

  test.each([
    ["prose", "Hard to say, really."],
    ["another candidate", chooses("billing")],
  ])("a decision answered with %s falls back without asking again", async (_name, answer) => {
    const { run, node, requests } = await runTask(classify, answer);
    expect([run.output, node.by, requests.length]).toEqual(["other", "fallback", 1]);
  });

  test("a cut stream is retried by the kernel alone, and its text is dropped", async () => {
    const { run, node, requests } = await runTask(reply, [{ text: "We will", fault: "cut" }, "Refunded."]);
    expect([run.output, node.attempts, requests.length]).toEqual(["Refunded.", 2, 2]);
    expect(node.failures).toMatchObject([{ error: { code: "connection_failed" } }]);
  });

  test("a wrong key fails at once and stays out of the journal", async () => {
    const { run, node, runtime } = await runTask(reply, "Hi", { apiKey: `${API_KEY}-wrong` });
    expect([run.error.code, node.attempts]).toEqual(["authentication", 1]);
    const journal = JSON.stringify(await Array.fromAsync(runtime.events(run.id)));
    expect(journal).toContain("[redacted]");
    expect(journal).not.toContain(API_KEY);
  });

  test("modelTurn carries a tool call, its result and the reasoning", async () => {
    const find = tool({
      name: "find_order",
      kind: "read",
      input: z.object({ id: z.int(), note: z.string().optional() }),
      run: ({ id }) => `Order ${id} has shipped.`,
    });
    const { name, inputSchema } = describeTask(find);
    const tools = [{ name, inputSchema }];
    const loop = routine({
      name: "loop",
      input: Ticket,
      async run(_input, context) {
        const { text, toolCalls, vendorState } = await context.call("first", modelTurn(), {
          tools,
          messages: [question],
        });
        const content = await context.call("find", find, toolCalls[0].input, { origin: "model" });
        const messages = [
          question,
          { role: "assistant", content: text, toolCalls, vendorState },
          { role: "tool", results: [{ callId: toolCalls[0].id, name, content }] },
        ];
        return (await context.call("second", modelTurn(), { tools, messages })).text;
      },
    });
    const { run, requests } = await runTask(loop, [
      { reasoning: "Look it up.", toolCalls: [{ name, input: { id: 7, note: null } }] },
      "On its way.",
    ]);
    expect(run).toMatchObject({ output: "On its way.", usage: { modelCalls: 2, toolCalls: 1 } });
    expect(requests[1].messages).toMatchObject([{}, { reasoning: "Look it up." }, { text: "Order 7 has shipped." }]);
  });
});
