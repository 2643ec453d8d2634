import { createRuntime, memoryStore, modelTurn, routine, tool } from "@ptc/core";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { subjects } from "../src/subjects.ts";
import { question, setUp } from "./support.ts";

const read = (name, run, options) => tool({ name, kind: "read", input: z.object({}), run, retries: 0, ...options });
const tasks = {
  secret: read("secret", () => "Hidden."),
  slow: read("slow", () => new Promise(() => {}), { timeoutMs: 1 }),
  audit: read("audit", () => "Audited."),
};
const tools = ["secret", "slow"].map((name) => ({ name, inputSchema: { type: "object" } }));
const policies = [({ tool }) => (tool === "secret" ? { action: "deny", reason: "Not for you." } : undefined)];

const loop = routine({
  name: "loop",
  input: z.null(),
  async run(_input, context) {
    async function turnOf({ text = "", toolCalls, vendorState }) {
      const results = toolCalls.map(({ id, name, input }) =>
        context.call(name, tasks[name], input).then(
          (content) => ({ callId: id, name, content }),
          ({ message }) => ({ callId: id, name, content: message, isError: true }),
        ),
      );
      return [
        { role: "assistant", content: text, toolCalls, vendorState },
        { role: "tool", results: await Promise.all(results) },
      ];
    }
    const ask = (key, messages) => context.call(key, modelTurn(), { system: "Be brief.", tools, messages });
    const messages = [
      question,
      ...(await turnOf(await ask("first", [question]))),
      ...(await turnOf({ toolCalls: [{ id: "inserted/1", name: "audit", input: {} }] })),
    ];
    await ask("before", messages);
    await context.receive("pause", "go", z.null());
    return (await ask("after", messages)).text;
  },
});

test.each(subjects)("$name is sent the same valid transcript before and after a restart", async (subject) => {
  const calls = { reasoning: "Try both.", toolCalls: tools.map(({ name }) => ({ name, input: {} })) };
  const { server, requests } = await setUp(subject, [calls, "Done."]);
  const store = memoryStore();
  function boot() {
    const runtime = createRuntime({ workflows: [loop], store, policies, models: { default: subject.create(server) } });
    onTestFinished(() => runtime.close());
    return runtime;
  }

  const first = boot();
  const { id, status } = await first.run(loop, null);
  expect(status).toBe("waiting");
  await first.close();
  const second = boot();
  await second.send(id, "go", null);
  expect(await second.resume(id)).toMatchObject({ status: "succeeded", output: "Done." });

  expect(requests).toHaveLength(3);
  expect(JSON.stringify(requests[2].body)).toBe(JSON.stringify(requests[1].body));
  expect(requests[2].messages).toMatchObject([
    { text: question.content },
    { reasoning: "Try both." },
    { text: expect.stringContaining("Not for you.") },
    { text: expect.stringContaining("no result within") },
    { calls: [{ name: "audit" }] },
    { text: "Audited." },
  ]);
});
