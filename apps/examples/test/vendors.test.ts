import { startVendorServer } from "@ptc/vendor-servers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderOf, isolate, ledger, outputOf, runtimeOf } from "./support.ts";

isolate();

/** Loads ptc.config.ts afresh, as the CLI would with this environment. */
async function loadConfig() {
  vi.resetModules();
  return (await import("../ptc.config.ts")).default;
}

test("without a key the config has three workflows and no model", async () => {
  const { workflows, models } = await loadConfig();
  expect(workflows.map(({ name }) => name)).toEqual(expect.arrayContaining(["ticket-triage", "order-audit"]));
  expect(models).toEqual({});
});

/** A decision's answer, in whichever field its schema has. */
const choose = (choice) => (request) =>
  request.output ? { json: { [Object.keys(request.output.schema.properties)[0]]: choice } } : choice;

describe.each([
  ["OPENAI", "openaiURL"],
  ["ANTHROPIC", "anthropicURL"],
])("with %s_API_KEY", (vendor, address) => {
  /** The turns answer in order, and the last one repeats. */
  async function ask(name, input, turns) {
    const server = await startVendorServer(
      (request) => {
        const turn = turns[server.requests.length - 1] ?? turns.at(-1);
        return typeof turn === "function" ? turn(request) : turn;
      },
      { apiKey: "test-key" },
    );
    onTestFinished(() => server.close());
    vi.stubEnv(`${vendor}_API_KEY`, "test-key");
    vi.stubEnv(`${vendor}_BASE_URL`, server[address]);
    const runtime = runtimeOf(await loadConfig());
    const output = await outputOf(runtime.run(runtime.workflow(name), input));
    expect(server.refusals).toEqual([]);
    return { output, prompts: server.requests.map(({ prompt }) => prompt) };
  }

  test("the model routes a ticket that the rules cannot, and writes from the facts", async () => {
    const { output, prompts } = await ask("ticket-triage", { text: "Take it back and credit my card" }, [
      choose("refund"),
      "Done.",
    ]);
    expect(output).toMatchObject({ topic: "refund", routedBy: "model", reply: "Done.", writtenBy: "model" });
    expect(prompts[0]).not.toContain("c-100");
    expect(prompts[1]).toContain(ledger()[0].refundId);
  });

  test.each([
    ["turns the key away", { error: { status: 401 } }],
    ["is cut short", { text: "We have", stop: "truncated" }],
  ])("a model that %s gets no credit", async (_, answer) => {
    const { output, prompts } = await ask("ticket-triage", { text: "Do you ship to Norway?" }, [answer]);
    expect(prompts.length).toBeGreaterThanOrEqual(2);
    expect(output).toMatchObject({ topic: "other", routedBy: "fallback", writtenBy: "template" });
  });

  test("the model finds other words, judges the passages and writes a cited report", async () => {
    const folder = folderOf({ "hr.md": "Annual leave is 25 days." });
    const findings = [{ text: "Staff get 25 days.", passages: [1] }];
    const { output } = await ask("research-report", { question: "vacation?", folder }, [
      "annual leave",
      choose("enough"),
      { json: { findings } },
    ]);
    expect(output).toMatchObject({
      report: "vacation?\n\n- Staff get 25 days. [1]\n\nSources:\n[1] hr.md",
      writtenBy: "model",
      rounds: [{ decidedBy: "rule" }, { query: "annual leave", verdict: "enough", decidedBy: "model" }],
    });
  });

  test("the model finds the symbol and writes, and the sample label stays", async () => {
    const { output, prompts } = await ask("stock-report", { text: "How is the iPhone maker doing?" }, [
      { json: { symbol: "AAPL" } },
      "A quiet day.",
    ]);
    expect(output).toMatchObject({ symbol: "AAPL", symbolBy: "model", writtenBy: "model" });
    expect(output.summary).toBe("[Sample data, not market prices] A quiet day.");
    expect(prompts[1]).toContain("202");
  });
});
