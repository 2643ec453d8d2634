import { afterAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { ask, asMessage, resultsFor } from "../src/subjects.ts";
import { startLlamaServer } from "./llama-server.ts";
import { llamaTargets, vendorTargets } from "./targets.ts";

// The part of the conformance suite that needs no scripted answers.

const { LLAMA_SERVER, LLAMA_MODEL } = process.env;
const llama = LLAMA_SERVER ? await startLlamaServer(LLAMA_SERVER, LLAMA_MODEL || undefined) : undefined;
afterAll(() => llama?.stop());
const targets = [...(llama ? llamaTargets(llama.origin, Boolean(LLAMA_MODEL)) : []), ...vendorTargets(process.env)];
if (targets.length === 0) throw new Error("Set LLAMA_SERVER to llama.cpp's llama-server, or set a vendor's API key.");

const Query = z.object({ shop: z.enum(["north", "south"]), urgent: z.boolean().optional() });
const findOrders = { name: "orders.find", description: "Lists a shop's orders.", inputSchema: z.toJSONSchema(Query) };
const tools = [findOrders, { name: "clock", inputSchema: { type: "object" } }];
const say = (content) => ({ role: "user", content });
const question = say("Which orders does the north shop have?");

describe.each(targets)("$name", ({ model, obeys, hasGrammar }) => {
  const canBeHeld = obeys || hasGrammar;

  test("streams text, and counts tokens", async () => {
    let streamed = "";
    const { text, usage } = await ask(model, { system: "Be brief." }, (delta) => {
      streamed += delta;
    });
    expect(text).not.toBe("");
    expect(streamed).toBe(text);
    expect(Math.min(usage.inputTokens, usage.outputTokens)).toBeGreaterThan(0);
  });

  test("answers whole", async () => {
    const { text } = await ask(model, { vendorOptions: { [model.provider]: { stream: false } } });
    expect(text).not.toBe("");
  });

  test("tells when the limit cut an answer off", async () => {
    const messages = [say("Count from 1 to 500 in words.")];
    expect((await ask(model, { messages, maxOutputTokens: 16 })).stop).toBe("truncated");
  });

  test.runIf(canBeHeld).each([
    ["an object", Query],
    ["a choice", Query.shape.shop],
    ["a tuple", z.tuple([Query.shape.shop, z.boolean()])],
  ])("gives %s as output", async (_name, schema) => {
    const messages = [say("The north shop's order is urgent. Extract that.")];
    const { output } = await ask(model, { messages, output: { name: "fact", schema: z.toJSONSchema(schema) } });
    expect(schema.parse(output)).toEqual(output);
  });

  test.runIf(canBeHeld)("makes a named call, and goes on from its result", async () => {
    const first = await ask(model, { messages: [question], tools, toolChoice: { name: findOrders.name } });
    expect(first).toMatchObject({ stop: "tool_calls" });
    for (const { name, input } of first.toolCalls) expect([name, Query.parse(input)]).toEqual([findOrders.name, input]);
    const second = await ask(model, { messages: [question, asMessage(first), resultsFor(first)], tools });
    expect(second.usage.inputTokens).toBeGreaterThan(0);
  });

  test("takes parallel calls that the program inserted", async () => {
    const toolCalls = [
      { id: "run/1:$a", name: findOrders.name, input: { shop: "north" } },
      { id: "run/1:$b", name: "clock", input: {} },
    ];
    const inserted = { role: "assistant", content: "", toolCalls };
    const before = await ask(model, { messages: [question], tools });
    const after = await ask(model, { messages: [question, inserted, resultsFor(inserted)], tools });
    expect(after.usage.inputTokens).toBeGreaterThan(before.usage.inputTokens);
  });

  test("aborts in mid-stream", async () => {
    const controller = new AbortController();
    const messages = [say("Count from 1 to 500 in words.")];
    await expect(ask(model, { messages }, () => controller.abort("Stop"), controller.signal)).rejects.toBe("Stop");
  });
});
