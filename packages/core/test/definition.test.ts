import { createRuntime, decision, describe as describeTask, jsonSchema, tool, workflow } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { flow, read, setUp } from "./support.ts";

const echo = read("echo", (input) => input);

test.each([
  ["a duplicate id", (g) => [g.call("a", echo, 1), g.call("a", echo, 2)], /same id as another/],
  ["a spread reference", (g, input) => g.call("a", echo, { ...input }), /cannot be spread/],
  ["a reference in a string", (g, input) => g.call("a", echo, `${input.name}`), /"input.name".*used as a string/],
  ["a method of a reference", (g, input) => g.call("a", echo, input.list.map(String)), /cannot be called/],
  ["a branch on a constant", (g, input) => g.if("a", input.n === 1, () => 1), /must branch on a reference/],
  ["a map without a bound", (g) => g.map("a", [1], {}, (item) => item), /needs a bound/],
  ["an async build", async () => 1, /without async or await/],
  ["a missing task", (g) => g.call("a", undefined, 1), /check its import/],
  ["chunks of a step", (g) => g.chunks(g.step("a", 1, String), z.any()), /for a read tool/],
  [
    "a reference that escapes its arm",
    (g, input) => {
      let inner = null;
      g.if("a", input.flag, () => {
        inner = g.call("b", echo, 1);
      });
      return inner;
    },
    /"b" outside the arm/,
  ],
])("refuses %s at definition", (_, build, message) => {
  expect(() => flow(build)).toThrow(message);
});

test("refuses specs that cannot work, naming the fix", () => {
  expect(() => tool({ name: "t", kind: "get", input: z.any(), run() {} })).toThrow(/"read" or "write"/);
  expect(() => read("t", () => 1, { compensate() {} })).toThrow(/is for writes/);
  expect(() => read("t", () => 1, { retries: -1 })).toThrow(/"retries" must be a whole number/);
  expect(() => read("t", () => 1, { input: {} })).toThrow(/needs a schema as "input"/);
  expect(() => decision({ name: "d", input: z.any(), choices: { refund: "" }, fallback: "refnd" })).toThrow(
    /Did you mean "refund"/,
  );
  expect(() => createRuntime({ workflows: [flow(() => 1), flow(() => 2)] })).toThrow(/Two workflows are named/);
  expect(() => createRuntime({ workflows: [], store: Promise.resolve() })).toThrow(/await it/);
});

test("describes a graph before it runs", () => {
  const task = workflow(
    { name: "w", description: "Does it", input: z.object({ ids: z.array(z.string()) }) },
    (g, input) => {
      const first = g.call("first", echo, input.ids);
      return g.map("each", first, { max: 5 }, (id) => g.call("one", echo, id));
    },
  );
  expect(describeTask(task)).toMatchObject({
    name: "w",
    kind: "workflow",
    description: "Does it",
    inputSchema: { type: "object", required: ["ids"] },
    graph: {
      returns: ["each"],
      nodes: [
        { path: "first", kind: "read", task: "echo", needs: [] },
        { path: "each", kind: "map", max: 5, needs: ["first"], arms: [{ nodes: [{ path: "each/*/one" }] }] },
      ],
    },
  });
});

test("a JSON Schema is enforced by the validator that comes with it", async () => {
  const schema = { type: "number" };
  const double = read("double", (n) => n * 2, {
    input: jsonSchema(schema, (n) => (typeof n === "number" ? [] : ["not a number"])),
  });
  const { run } = setUp();
  expect(describeTask(double).inputSchema).toEqual(schema);
  expect((await run(double, 4)).output).toBe(8);
  await expect(run(double, "4")).rejects.toThrow(/not a number/);
});
