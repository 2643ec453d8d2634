import { workflow } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { z } from "zod";
import { serve } from "./support.ts";

test("the OpenAPI document is valid, and has each workflow's input schema", async () => {
  const tree = z.object({
    label: z.string(),
    get children() {
      return z.array(tree);
    },
  });
  const { get } = await serve({}, { more: [workflow({ name: "树 / tree", input: tree }, (_g, input) => input)] });
  const document = (await get("/openapi.json")).body;
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect((await get("/openapi.json")).body).toEqual(document);

  const at = ({ $ref }) =>
    $ref
      .split("/")
      .slice(1)
      .reduce((holder, key) => holder[key], document);
  const { oneOf } = at(document.paths["/v1/runs"].post.requestBody.content["application/json"].schema);
  const inputOf = (name) => at(oneOf.find(({ properties }) => properties.workflow.const === name).properties.input);
  expect(inputOf("hello")).toMatchObject({ properties: { name: { type: "string" } }, required: ["name"] });
  expect(at(inputOf("树 / tree").properties.children.items)).toBe(inputOf("树 / tree"));
});

test("workflows come with their graphs", async () => {
  const { client, workflows } = await serve();
  expect((await client.workflows()).map(({ name }) => name)).toEqual(Object.keys(workflows));
  expect(await client.workflow("hello")).toMatchObject({
    description: "Greets.",
    graph: { nodes: [{ id: "greet", kind: "write" }] },
  });
});

test("the metrics have runs by status, the backlog, node times and tokens", async () => {
  const model = scriptedModel([{ text: "Hi", usage: { inputTokens: 12, outputTokens: 3 } }]);
  const { get, client, runtime, workflows } = await serve({ worker: false }, { models: { default: model } });
  await runtime.run(workflows.letter, { name: "Ada" });
  await runtime.run(workflows.hello, { name: "declined" });
  await runtime.run(workflows.refund, {});
  await client.start("echo", 1);
  await client.start("echo", 2);

  const { text, headers } = await get("/metrics");
  expect(headers.get("content-type")).toContain("text/plain; version=0.0.4");
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      'ptc_runs{status="waiting"} 1',
      'ptc_runs{status="blocked"} 0',
      "ptc_backlog 2",
      'ptc_runs_ended_total{workflow="hello",status="failed"} 1',
      'ptc_node_duration_seconds_count{workflow="letter",kind="llm",task="write",status="succeeded"} 1',
      'ptc_node_duration_seconds_count{workflow="hello",kind="write",task="greet",status="failed"} 1',
      'ptc_tokens_total{workflow="letter",direction="input"} 12',
      'ptc_tokens_total{workflow="letter",direction="output"} 3',
    ]),
  );
});
