import { createRuntime, tool } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { policyTable } from "../src/index.ts";

const limits = policyTable({
  name: "limits",
  input: z.object({ usd: z.number(), kind: z.string() }),
  csv: [
    "tool,tenant,usd,args.kind,action,reason",
    "pay,,> 1000,,deny,Too much",
    "pay,,> 100,,ask,A large payment",
    ",trial,,,deny,",
    ",,,gift,allow,",
  ].join("\n"),
});

test.each([
  [{ usd: 1001 }, undefined, "failed", { action: "deny", reason: "Too much (row 2)" }],
  [{ usd: 101 }, undefined, "waiting", { action: "ask", reason: "A large payment (row 3)" }],
  [{ usd: 1 }, "trial", "failed", { action: "deny", reason: "Row 4 matched: tenant is trial" }],
  [{ kind: "gift" }, undefined, "succeeded", { action: "allow", reason: "Row 5 matched: args.kind is gift" }],
  [{ usd: 100 }, undefined, "succeeded", undefined],
  [{ usd: "5000" }, undefined, "failed", { action: "deny", reason: 'Row 2 tests "usd", which has another type here.' }],
])("%j for %s is %s", async (input, tenant, status, verdict) => {
  let paid = 0;
  const pay = tool({ name: "pay", kind: "write", input: z.looseObject({}), run: () => ++paid });
  const runtime = createRuntime({ workflows: [pay], policies: [limits] });
  const run = await runtime.run(pay, input, { tenant });
  expect([run.status, paid]).toEqual([status, Number(status === "succeeded")]);
  expect((await runtime.nodes(run.id))[0].verdicts).toEqual(verdict && [{ policy: "limits", ...verdict }]);
});

test("an action that does not exist is an error at load", () => {
  expect(() => policyTable({ name: "p", csv: "tool,action\npay,block" })).toThrow('Row 2, column "action"');
});
