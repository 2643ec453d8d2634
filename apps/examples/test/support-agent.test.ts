import { scriptedModel } from "@ptc/testing";
import { expect, test } from "vitest";
import { supportAgent } from "../src/support-agent/workflow.ts";
import { isolate, ledger, runtimeOf } from "./support.ts";

isolate();

/** The model asks for this refund, and answers with the last result that it is given. */
function ask(customerId, orderId) {
  const model = scriptedModel([
    { toolCalls: [{ name: "request_refund", input: { orderId } }] },
    ({ messages }) => messages.findLast(({ results }) => results).results[0].content,
  ]);
  const runtime = runtimeOf({ workflows: [supportAgent], models: { default: model } });
  return runtime.run(supportAgent, { customerId, text: "I want my money back" });
}

test("the model picks the order, and the program refunds it", async () => {
  expect(JSON.parse((await ask("c-100", "o-1000")).output)).toMatchObject({ status: "refunded", usd: 24 });
  expect(ledger()).toMatchObject([{ customerId: "c-100", orderId: "o-1000" }]);
});

test("another customer's order, a large one and a customer without orders get no money on the model's word", async () => {
  expect((await ask("c-100", "o-2001")).output).toContain("handed_off");
  expect((await ask("c-101", "o-1011")).status).toBe("waiting");
  expect((await ask("c-103", "o-1000")).output).toContain("cannot be called now");
  expect(ledger()).toEqual([]);
});

test("without a model it fails and says why, unless the program ends it before the first turn", async () => {
  const runtime = runtimeOf({ workflows: [supportAgent] });
  expect((await runtime.run(supportAgent, { text: "Hello" })).error.code).toBe("no_model");
  expect((await runtime.run(supportAgent, { text: "Hello", customerId: "c-9" })).output).toContain(
    "a person will look",
  );
});
