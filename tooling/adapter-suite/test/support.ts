import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startVendorServer } from "@ptc/vendor-servers";
import { afterEach, beforeEach, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { API_KEY } from "../src/subjects.ts";

// The developer's own keys, URLs and headers must reach no test.
beforeEach(() => {
  for (const name of Object.keys(process.env))
    if (/^(OPENAI|ANTHROPIC|GEMINI|GOOGLE|DEEPSEEK|DASHSCOPE)_/.test(name)) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

/** A model on a server of its own, which gives these answers in turn and then repeats the last. */
export async function setUp(subject, answers, options = {}) {
  const script = [answers].flat();
  const server = await startVendorServer(
    (request) => {
      const answer = script[Math.min(server.requests.length, script.length) - 1];
      return typeof answer === "function" ? answer(request) : answer;
    },
    { apiKey: API_KEY },
  );
  onTestFinished(() => server.close());
  return { server, requests: server.requests, model: subject.create(server, options) };
}

export const jsonSchema = (schema) => z.toJSONSchema(schema, { io: "input" });
export const question = { role: "user", content: "Where is my order?" };
export const findOrder = {
  name: "orders.find",
  description: "Finds an order.",
  inputSchema: jsonSchema(z.object({ id: z.int().min(1), note: z.string().optional() })),
};
/** The schema of the output that a request asks for, in a field or in words. */
export const outputSchemaOf = ({ output, system }) =>
  output?.schema ?? JSON.parse(/this JSON Schema: (.*)/.exec(system)[1]);
export const clock = { name: "clock", inputSchema: { type: "object" } };

/** The folder of a public data set, or undefined with a notice. */
export function corpus(name) {
  const folder = fileURLToPath(new URL(`../../../../shared/corpus/${name}/`, import.meta.url));
  if (existsSync(folder)) return folder;
  console.warn(`Skipping the tests on ${name}: ../shared/corpus/${name} is absent.`);
  return undefined;
}

export const json = (body) => ({ raw: { contentType: "application/json", body: JSON.stringify(body) } });
export const events = (...all) => ({
  raw: { contentType: "text/event-stream", body: all.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("") },
});
