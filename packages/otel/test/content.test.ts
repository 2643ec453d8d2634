import { llm } from "@ptc/core";
import { scriptedModel } from "@ptc/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { otelObserver } from "../src/index.ts";
import { flow, input, read, traced } from "./support.ts";

const customer = {
  name: "Private",
  apiKey: "sk-Private",
  balances: { "Private@example.com": 4321 },
  since: new Date(0),
  id: 12n,
};
const draft = llm({ name: "draft", input, system: "Private rules", prompt: ({ name }) => `Greet ${name}` });
const task = flow((g, given) =>
  g.call(
    "text",
    draft,
    g.call(
      "find",
      read("find", (value) => value),
      given,
    ),
  ),
);

async function runWith(options, given = customer) {
  const otel = traced(options);
  const run = await otel.boot(task, { models: { default: scriptedModel(["Hello, Private"]) } }).run(task, given);
  expect(run.status).toBe("succeeded");
  return otel;
}

test("by default a span has the shape of a value, and none of its data", async () => {
  const otel = await runWith({});
  expect(otel.everything()).not.toMatch(/Private|\b4321\b/);
  expect(otel.attributes("node find")["ptc.input.summary"]).toBe(
    "{ name: string(7), apiKey: string(10), balances: object(1), since: date, id: bigint }",
  );
});

test("content has arguments, results, prompts and answers, but no field that is named like a secret", async () => {
  const otel = await runWith({ content: true });
  const shown = { ...customer, apiKey: "[redacted]", since: "1970-01-01T00:00:00.000Z", id: "12" };
  const json = (span, name) => JSON.parse(otel.attributes(span)[`gen_ai.${name}`]);
  expect([json("execute_tool find", "tool.call.arguments"), json("execute_tool find", "tool.call.result")]).toEqual([
    shown,
    shown,
  ]);
  expect(
    ["system_instructions", "input.messages", "output.messages"].map((name) => json("chat scripted", name)),
  ).toEqual([
    [{ type: "text", content: "Private rules" }],
    [{ role: "user", parts: [{ type: "text", content: "Greet Private" }] }],
    [{ role: "assistant", parts: [{ type: "text", content: "Hello, Private" }], finish_reason: "stop" }],
  ]);
  expect(otel.everything()).not.toContain("sk-");
});

test("the conventions' variable switches content on, unless the option says no", async () => {
  vi.stubEnv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "True");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await runWith({})).everything()).toContain("Private");
  expect((await runWith({ content: false })).everything()).not.toContain("Private");
});

test.each([
  [
    "replaces",
    (value, field) =>
      field === "balances" ? undefined : typeof value === "string" ? value.replaceAll("Private", "P.") : value,
  ],
  ["throws", (value) => JSON.parse(`${value}!`)],
])("nothing gets past a redact that %s, in content, reasons or errors", async (_, redact) => {
  expect((await runWith({ content: true, redact })).everything()).not.toContain("Private");
  const otel = traced({ redact });
  const failing = read("fail", () => Promise.reject(new Error("No Private")), { retries: 0 });
  const branching = flow((g, given) => g.match("route", given, { default: () => g.call("fail", failing, null) }));
  await otel.boot(branching).run(branching, "Private");
  expect(otel.attributes("node route")["ptc.reason"]).toMatch(/P\.|\[redacted\]/);
  expect(otel.everything()).not.toContain("Private");
});

test("long content is cut, and not inside a character", async () => {
  const otel = await runWith({ content: true }, { name: "😀".repeat(100_000), pad: 1 });
  const shown = otel.attributes("node find")["ptc.input"];
  expect([shown.length, shown.isWellFormed(), shown.at(-1)]).toEqual([16_384, true, "…"]);
});

test("options that would show too much are refused", () => {
  expect(() => otelObserver({ content: "false" })).toThrow('"content" must be true or false');
  expect(() => otelObserver({ content: true, redact: ["email"] })).toThrow('"redact" must be a function');
});
