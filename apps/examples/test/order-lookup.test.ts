import { scriptedModel } from "@ptc/testing";
import { expect, test } from "vitest";
import { orderLookup } from "../src/order-lookup/workflow.ts";
import { isolate, runtimeOf } from "./support.ts";

isolate();

const request = { request: "Who bought o-2011?" };
const lookups = [
  { id: "order", tool: "get_order", input: { id: "o-2011" } },
  { id: "buyer", tool: "get_customer", input: { id: "{{order.customerId}}" } },
];

function planning(steps) {
  const model = scriptedModel([
    { toolCalls: [{ name: "run_plan", input: { steps } }] },
    ({ messages }) => messages.at(-1).results[0].content,
  ]);
  return runtimeOf({ workflows: [orderLookup], models: { default: model } });
}

test("a plan that only reads runs at once", async () => {
  expect((await planning(lookups).run(orderLookup, request)).output).toContain('{"id":"c-201","tier":"vip"');
});

test("a plan that opens a case waits for a person", async () => {
  const input = { customerId: "{{buyer.id}}", text: "Waited {{buyer.waitingHours}} hours", reason: "vip_waiting" };
  const runtime = planning([...lookups, { id: "case", tool: "hand_off", input }]);
  const { id, usage } = await runtime.run(orderLookup, request);
  await runtime.answer((await runtime.approvals())[0].id, { approved: true });
  expect([usage.toolCalls, (await runtime.resume(id)).output]).toEqual([0, expect.stringContaining("handed_off")]);
  expect((await runtime.nodes(id, { path: "plan-1-case" }))[0].input.text).toBe("Waited 72 hours");
});

test("without a model it does nothing, and says why", async () => {
  const run = await runtimeOf({ workflows: [orderLookup] }).run(orderLookup, request);
  expect(run).toMatchObject({ error: { code: "no_model" }, usage: { toolCalls: 0 } });
});
