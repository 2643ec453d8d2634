import { describe, expect, test } from "vitest";
import { z } from "zod";
import { createRuntime, llm, routine, tool, workflow } from "../src/index.ts";
import { scriptedModel } from "./support.ts";

const echo = (input) => workflow({ name: "echo", input }, (_g, given) => given);
const runWith = (input, value) => createRuntime({ workflows: [] }).run(echo(input), value);

describe("what JSON can only spell", () => {
  test("is read where the schema asks for it, at any depth, and the caller's value is left alone", async () => {
    const input = z.object({
      rows: z.array(z.object({ at: z.date().nullable(), cents: z.bigint(), text: z.string() })),
      byName: z.map(z.string(), z.date()),
      tags: z.set(z.string()),
      file: z.instanceof(Uint8Array),
    });
    const given = {
      rows: [{ at: "2026-03-01T10:30:00+01:00", cents: "9007199254740993", text: "2026-03-01" }],
      byName: [["a", "2026-03-02"]],
      tags: ["x"],
      file: "AQID",
    };
    const before = structuredClone(given);
    expect((await runWith(input, given)).output).toEqual({
      rows: [{ at: new Date("2026-03-01T09:30:00Z"), cents: 9007199254740993n, text: "2026-03-01" }],
      byName: new Map([["a", new Date("2026-03-02T00:00:00Z")]]),
      tags: new Set(["x"]),
      file: new Uint8Array([1, 2, 3]),
    });
    expect(given).toEqual(before);
  });

  test.each([
    [z.date(), "2026-02-30"],
    [z.date(), "2026-03-01T10:30:00"],
    [z.date(), "2026-03-01T25:30:00Z"],
    [z.date(), "03/01/2026"],
    [z.date(), 0],
    [z.bigint(), "1.5"],
    [z.bigint(), ""],
    [z.bigint(), 2 ** 60],
    [z.map(z.string(), z.string()), ["ab"]],
    [z.instanceof(Uint8Array), "not base64"],
  ])("is refused, with the field, when it could mean something else (%#)", async (schema, value) => {
    await expect(runWith(z.object({ field: schema }), { field: value })).rejects.toMatchObject({
      code: "invalid_input",
      fields: [{ field: "field", message: expect.any(String) }],
    });
  });

  test("is read in a model's answer, which needs no repair", async () => {
    const output = z.object({ due: z.date(), cents: z.bigint() });
    const extract = llm({ name: "extract", input: z.null(), output, prompt: () => "When?" });
    const model = scriptedModel(['{"due":"2026-03-01T09:30:00Z","cents":"12"}']);
    const run = await createRuntime({ workflows: [], models: { default: model } }).run(extract, null);
    expect(run.output).toEqual({ due: new Date("2026-03-01T09:30:00Z"), cents: 12n });
  });

  test("is read in a message and in a settled output, but not in what a tool returns", async () => {
    const stamped = z.object({ at: z.date() });
    const at = "2026-03-01T00:00:00.000Z";
    const spec = { input: z.object({}), output: stamped };
    const pay = tool({ ...spec, name: "pay", kind: "write", run: () => Promise.reject(new Error("reset")) });
    const sloppy = tool({ ...spec, name: "sloppy", kind: "read", run: () => ({ at }) });
    const flow = routine({
      name: "flow",
      input: z.object({}),
      run: async (_, c) => [await c.receive("m", "mail", stamped), await c.call("pay", pay, {})],
    });
    const runtime = createRuntime({ workflows: [flow], tools: [pay] });
    const { id } = await runtime.run(flow, {});
    await runtime.send(id, "mail", { at });
    await runtime.resume(id);
    await runtime.settle(id, "pay", { done: true, output: { at } });
    expect((await runtime.resume(id)).output).toEqual([{ at: new Date(at) }, { at: new Date(at) }]);
    expect((await runtime.run(sloppy, {})).error?.code).toBe("invalid_output");
  });
});

test("nodes can be read without their values, or one alone", async () => {
  const double = tool({ name: "double", kind: "read", input: z.number(), run: (n) => n * 2 });
  const flow = workflow({ name: "flow", input: z.number() }, (g, n) => g.call("b", double, g.call("a", double, n)));
  const runtime = createRuntime({ workflows: [flow] });
  const { id } = await runtime.run(flow, 1);
  const bare = await runtime.nodes(id, { values: false });
  expect(bare.map((node) => [node.path, "input" in node, "output" in node])).toEqual([
    ["a", false, false],
    ["b", false, false],
  ]);
  expect(await runtime.nodes(id, { path: "b" })).toMatchObject([{ path: "b", input: 2, output: 4 }]);
});
