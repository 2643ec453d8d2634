import { scriptedModel } from "@ptc/testing";
import { expect, test } from "vitest";
import { orderAudit } from "../src/order-audit/workflow.ts";
import { isolate, ledger, runtimeOf } from "./support.ts";

isolate();

const request = "Refund every order that is more than 40 days old.";
const code = `
  const first = await tools.page_orders();
  const rest = await Promise.all(Array.from({ length: first.pages - 1 }, (_, n) => tools.page_orders({ page: n + 2 })));
  const outcomes = {};
  for (const { id, customerId, totalUsd, ageDays } of [first, ...rest].flatMap((page) => page.orders)) {
    if (ageDays > 40) outcomes[id] = (await tools.propose_refund({ customerId, refund: { orderId: id, usd: totalUsd } })).status;
  }
  return outcomes;`;

test("a program's loop stops at each refund for a person, and pays only what they approve", async () => {
  const model = scriptedModel([
    { toolCalls: [{ name: "run_program", input: { code } }] },
    ({ messages }) => messages.at(-1).results[0].content,
  ]);
  const runtime = runtimeOf({ workflows: [orderAudit], models: { default: model } });
  let run = await runtime.run(orderAudit, { request });
  for (const approved of [true, false]) {
    expect(run.status).toBe("waiting");
    await runtime.answer((await runtime.approvals())[0].id, { approved });
    run = await runtime.resume(run.id);
  }
  expect(JSON.parse(run.output)).toEqual({ "o-1021": "refunded", "o-2001": "declined" });
  expect(ledger()).toMatchObject([{ orderId: "o-1021", usd: 55 }]);
});

test("without a model it does nothing, and says why", async () => {
  const run = await runtimeOf({ workflows: [orderAudit] }).run(orderAudit, { request });
  expect(run).toMatchObject({ error: { code: "no_model" }, usage: { toolCalls: 0 } });
});
