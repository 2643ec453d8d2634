import { createRuntime, fallbackModel } from "@ptc/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderOf, isolate, ledger, outputOf } from "../../../apps/examples/test/support.ts";
import { claude, qwenChat, subjects } from "../src/subjects.ts";
import { outputSchemaOf, setUp } from "./support.ts";

isolate();

const choose = (choice) => (request) => ({ json: { [Object.keys(outputSchemaOf(request).properties)[0]]: choice } });
const turnsAway = () => Promise.resolve(new Response("Down", { status: 503 }));
const fallback = {
  name: "a fallback",
  create: (server) => fallbackModel([claude.create(server, { fetch: turnsAway }), qwenChat.create(server)]),
};

describe.each([...subjects, fallback])("the examples on $name", (subject) => {
  async function run(name, input, answers) {
    const { model, server, requests } = await setUp(subject, answers);
    const { default: config } = await import("../../../apps/examples/ptc.config.ts");
    const runtime = createRuntime({ ...config, models: { default: model } });
    onTestFinished(() => runtime.close());
    const output = await outputOf(runtime.run(runtime.workflow(name), input));
    expect([server.refusals, requests.length]).toEqual([[], answers.length]);
    return output;
  }

  test("ticket-triage", async () => {
    const output = await run("ticket-triage", { text: "Take it back and credit my card" }, [choose("refund"), "Done."]);
    expect(output).toMatchObject({ topic: "refund", routedBy: "model", reply: "Done.", writtenBy: "model" });
    expect(ledger()).toHaveLength(1);
  });

  test("research-report", async () => {
    const input = { question: "vacation?", folder: folderOf({ "hr.md": "Annual leave is 25 days." }) };
    const findings = [{ text: "Staff get 25 days.", passages: [1] }];
    const output = await run("research-report", input, ["annual leave", choose("enough"), { json: { findings } }]);
    expect(output).toMatchObject({ report: expect.stringContaining("Staff get 25 days. [1]"), writtenBy: "model" });
  });

  test("stock-report", async () => {
    const input = { text: "How is the iPhone maker doing?" };
    const output = await run("stock-report", input, [{ json: { symbol: "AAPL" } }, "A quiet day."]);
    expect(output).toMatchObject({ symbol: "AAPL", symbolBy: "model", writtenBy: "model" });
  });
});
