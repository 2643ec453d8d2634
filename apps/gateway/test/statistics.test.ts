import { llm, routine, ToolError, tool, workflow } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { NodeTally } from "../src/node-tally.ts";
import { serve } from "./support.ts";

const look = tool({
  name: "look",
  kind: "read",
  input: z.number(),
  run: (n) => (n < 0 ? Promise.reject(new ToolError("No")) : n),
});
const note = llm({ name: "note", input: z.number(), prompt: String, retries: 0, fallback: () => "None" });
const helper = routine({ name: "helper", input: z.number(), run: (n, context) => context.call(`look-${n}`, look, n) });
const sort = workflow({ name: "sort", input: z.object({ n: z.number(), isBig: z.boolean() }) }, (g, { n, isBig }) =>
  g.if(
    "size",
    isBig,
    () => g.map("each", [1, 2], { max: 2 }, () => g.call("note", note, n)),
    () => g.call("help", helper, n),
  ),
);
const model = scriptedModel(
  ({ messages }) =>
    messages[0].content === "9" ? new Error("Down") : { text: "Hi", usage: { inputTokens: 10, outputTokens: 5 } },
  { prices: { input: 100_000, output: 0 } },
);
const byPath = ({ nodes }) => Object.fromEntries(nodes.map((node) => [node.path, node]));

test("like nodes are added up over the latest runs that have started", async () => {
  const { client, runtime } = await serve({ worker: false }, { more: [sort], models: { default: model } });
  expect(await client.statistics("sort")).toEqual({ runs: 0, nodes: [] });
  const first = await runtime.run(sort, { n: 1, isBig: false });
  for (const n of [-1, 8, 9]) await runtime.run(sort, { n, isBig: n > 5 });
  await runtime.start(sort, { n: 1, isBig: false });

  const all = await client.statistics("sort");
  expect(all).toMatchObject({ runs: 4, since: first.createdAt });
  expect(Object.keys(byPath(all)).sort()).toEqual(["each", "each/*/note", "help", "help/[look]", "size"]);
  expect(byPath(all)).toMatchObject({
    size: { runs: 4, calls: 4, failed: 1 },
    "each/*/note": { runs: 2, calls: 4, failed: 0, fellBack: 2, tokens: 30, usd: 2 },
    "help/[look]": { runs: 2, calls: 2, failed: 1 },
  });
  expect((await client.statistics("sort", { limit: 2 })).runs).toBeLessThanOrEqual(2);
  await expect(client.statistics("sort", { limit: 1001 })).rejects.toMatchObject({ code: "invalid_input" });
  await expect(client.statistics("srot")).rejects.toMatchObject({ code: "unknown_workflow" });
});

test("a key needs the scope, and a tenant's key counts only that tenant's runs", async () => {
  const keys = [
    { name: "acme", key: "acme", scopes: ["read"], tenant: "acme" },
    { name: "runner", key: "runner", scopes: ["run"] },
  ];
  const { as, runtime } = await serve({ keys }, { more: [helper] });
  for (const tenant of ["acme", "zenith", undefined]) await runtime.run(helper, 1, { tenant });
  expect(await as("acme").client.statistics("helper")).toMatchObject({
    runs: 1,
    nodes: [{ path: "[look]", calls: 1 }],
  });
  await expect(as("acme").client.statistics("helper", { tenant: "zenith" })).rejects.toMatchObject({ status: 403 });
  await expect(as("runner").client.statistics("helper")).rejects.toMatchObject({ status: 403 });
});

test("percentiles are by nearest rank, of the calls that ran to their end", () => {
  const tally = new NodeTally(false);
  for (let ms = 100; ms > 0; ms--) tally.addRun([{ path: "a", status: "succeeded", startedAt: 0, endedAt: ms }]);
  tally.addRun([{ path: "a", status: "cancelled", startedAt: 0, endedAt: 9999 }]);
  tally.addRun([{ path: "a", status: "skipped", endedAt: 9999 }]);
  expect(tally.figures()).toMatchObject([{ runs: 101, p50Ms: 50, p95Ms: 95 }]);
});
