import { codeMode } from "@ptc/code-mode";
import { tool } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { record, replayOn, spy } from "./support.ts";

const code = `const [a, b] = await Promise.all([tools.price({ n: 1 }), tools.price({ n: 2 })]);
return await tools.pay({ n: a + b, luck: Math.random(), at: Date.now() });`;

function setUp() {
  const state = { rate: 1, paying: spy() };
  const input = z.looseObject({ n: z.number() });
  const tools = [
    tool({ name: "price", kind: "read", input, run: ({ n }) => n * state.rate }),
    tool({ name: "pay", kind: "write", input, run: state.paying }),
  ];
  const task = codeMode({ name: "audit", input: z.any(), prompt: () => "Pay", tools });
  const model = scriptedModel(({ messages, tools }) =>
    messages.length > 1 ? "Done" : { toolCalls: [{ name: tools[0].name, input: { code } }] },
  );
  return Object.assign(state, { config: { workflows: [task], models: { default: model } } });
}

test("a model's program replays with the time and chance that it had, and meets today's policies", async () => {
  const { config, paying } = setUp();
  const history = await record(config);
  expect(await replayOn(config, history)).toMatchObject({ groups: [], notices: [] });
  const policies = [({ kind }) => (kind === "write" ? { action: "deny", reason: "No" } : undefined)];
  expect(await replayOn({ ...config, policies }, history)).toMatchObject({
    groups: [{ kind: "verdict" }],
    writes: [{ change: "vanishes", task: "pay" }],
  });
  expect(paying).toHaveBeenCalledOnce();
});

test("a program that a live read tells something else goes on from there", async () => {
  const state = setUp();
  const history = await record(state.config);
  state.rate = 10;
  const { writes } = await replayOn(state.config, history, { liveReads: true });
  expect(writes).toMatchObject([
    { change: "changes", examples: [{ detail: expect.stringContaining("n = 30, was 3") }] },
  ]);
  expect(state.paying).toHaveBeenCalledOnce();
});
