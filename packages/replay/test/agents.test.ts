import { agent, planner } from "@ptc/agent";
import { scriptedModel } from "@ptc/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { answering, read, record, replayOn, spy, write } from "./support.ts";

const usage = { inputTokens: 10, outputTokens: 5 };
const input = z.object({ usd: z.number() });
const steps = [
  { id: "order", tool: "order", input: { usd: 5 } },
  { id: "pay", tool: "pay", input: { usd: "{{order.usd}}" } },
];
const WAYS = {
  agent: [agent, () => ["order", "pay", "unknown"].map((name) => ({ name, input: { usd: 5 } }))],
  planner: [planner, ({ tools }) => [{ name: tools[0].name, input: { steps } }]],
};

function setUp(way) {
  const [make, callsFor] = WAYS[way];
  const paying = spy();
  const tools = [read("order", undefined, { input }), write("pay", paying, { input })];
  const model = scriptedModel((request) =>
    request.messages.length > 1 ? { text: "Done", usage } : { toolCalls: callsFor(request), usage },
  );
  const config = ({ action = "ask", ...more } = {}) => ({
    workflows: [make({ name: "helper", input: z.any(), prompt: () => "Refund it", tools, ...more })],
    models: { default: model },
    policies: [({ kind }) => (kind === "write" ? { action, reason: "Money" } : undefined)],
  });
  return { config, paying, model };
}

test.each(["agent", "planner"])("the %s's run replays, and shows a changed policy or prompt", async (way) => {
  const { config, paying, model } = setUp(way);
  const history = await record(config(), [1], answering({ approved: true }));
  expect([history[0].status, paying.mock.calls.length]).toEqual(["succeeded", 1]);

  expect(await replayOn(config(), history)).toMatchObject({ groups: [], notices: [], tokens: { was: 30, now: 30 } });
  expect(await replayOn(config({ action: "deny" }), history)).toMatchObject({
    groups: [{ change: "got the verdict deny, was ask" }],
    writes: [{ change: "vanishes", task: "pay" }],
  });
  const reworded = config({ prompt: () => "Refund it now" });
  expect(await replayOn(reworded, history)).toMatchObject({
    groups: [{ path: "prompt" }],
    tokens: { unansweredCalls: 1 },
  });
  expect(model.requests).toHaveLength(2);

  // The live model makes the same calls, which history answers.
  expect(await replayOn(reworded, history, { liveModels: true })).toMatchObject({ liveCalls: 2, writes: [] });
  expect(paying).toHaveBeenCalledOnce();
});
