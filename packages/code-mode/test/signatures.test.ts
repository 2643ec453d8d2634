import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, jsonSchema, tool } from "@ptc/core";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { signatures } from "../src/signatures.ts";

const of = (name, input, options = {}) => describe(tool({ name, kind: "read", input, run: () => null, ...options }));

test("a signature has the descriptions, and what its types cannot say", () => {
  const input = z.object({ to: z.email().describe("Who\ngets it"), copies: z.int().min(1).default(1) });
  expect(signatures([of("send", input, { kind: "write", description: "Sends mail.", output: z.boolean() })])).toBe(
    `declare const tools: {
/** Sends mail. Has side effects. */
send(input: { /** Who gets it @format "email" */ to: string; /** @integer @minimum 1 @default 1 */ copies?: number }): Promise<boolean>;
};`,
  );
});

test("so do the members of a union and the items of a list", () => {
  const input = z.array(z.string().describe("An id").nullable());
  expect(signatures([of("find", input)])).toContain("find(input: (/** An id */ string | null)[]): Promise<unknown>;");
});

test("TypeScript accepts what the schemas accept, and refuses what they refuse", () => {
  const tree = z.object({ name: z.string(), children: z.array(z.lazy(() => tree)).optional() });
  const raw = (schema) => jsonSchema(schema, () => []);
  const shape = z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("a"), n: z.number() }),
    z.object({ kind: z.literal("b") }),
  ]);
  const cases = [
    [z.array(z.enum(["a", "b"]).nullable()), ["a", null], ["c"]],
    [z.tuple([z.string(), z.number()]), ["a", 1], [1, "a"]],
    [z.record(z.string(), z.boolean()), { a: true }, { a: 1 }],
    [shape, { kind: "a", n: 1 }, { kind: "a" }],
    [tree, { name: "a", children: [{ name: "b" }] }, { name: "a", children: [{}] }],
    [z.object({ tree }), { tree: { name: "a", children: [] } }, { tree: { name: "a", children: [1] } }],
    [z.object({ "a-b": z.string().describe("*/ oops /*"), new: z.any() }), { "a-b": "", new: 1 }, { new: 1 }],
    [z.object({ a: z.string() }).catchall(z.number()), { a: "", b: 1 }, { b: 1 }],
    [raw({ type: ["string", "null"] }), null, 1],
    [
      raw({ allOf: [{ properties: { a: true }, required: ["a"] }, { properties: { b: { const: 1 } } }] }),
      { a: 0, b: 1 },
      { a: 0, b: 2 },
    ],
    [raw({ $ref: "#/definitions/a~1b", definitions: { "a/b": { type: "integer" } } }), 1, "1"],
  ];
  const calls = cases.map(([, good, bad], n) => {
    const call = (value) => `tools["tool-${n}"](${JSON.stringify(value)});`;
    return `${call(good)}\n// @ts-expect-error\n${call(bad)}`;
  });
  const folder = mkdtempSync(join(tmpdir(), "ptc-signatures-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, "calls.ts"),
    [signatures(cases.map(([input], n) => of(`tool-${n}`, input))), ...calls].join("\n"),
  );

  const tsc = join(import.meta.dirname, "../../../node_modules/.bin/tsc");
  const { stdout, status } = spawnSync(tsc, ["--strict", "--noEmit", "--lib", "es2015", "calls.ts"], {
    cwd: folder,
    encoding: "utf8",
  });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
