import { request as httpRequest } from "node:http";
import { createClient } from "@ptc/client";
import { createRuntime, llm, memoryStore, routine, ToolError, tool, workflow } from "@ptc/core";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { createGateway } from "../src/index.ts";
import { listen } from "../src/internal/listen.ts";

export const ALL = ["read", "run", "approve", "admin"];

/** Workflows whose tools the test holds and lets go. */
export function world() {
  const calls = [];
  const gates = new Map();
  const gate = (name) => gates.get(name) ?? gates.set(name, Promise.withResolvers()).get(name);
  const named = z.object({ name: z.string() });
  const greet = tool({
    name: "greet",
    kind: "write",
    input: named,
    run({ name }) {
      calls.push(name);
      if (name === "declined") throw new ToolError("Declined");
      if (name === "reset") throw new Error("The connection was reset");
      return { greeting: `Hello, ${name}` };
    },
  });
  const hold = tool({
    name: "hold",
    kind: "read",
    input: named,
    timeoutMs: 60_000,
    async run({ name }, { emit }) {
      gate(`${name} started`).resolve(emit);
      return gate(name).promise;
    },
  });
  const write = llm({ name: "write", input: named, prompt: ({ name }) => `Write to ${name}` });
  const amount = z.object({ usd: z.number().max(100) });
  const workflows = {
    hello: workflow({ name: "hello", description: "Greets.", input: named }, (g, input) =>
      g.call("greet", greet, input),
    ),
    slow: workflow({ name: "slow", input: named }, (g, input) => g.call("hold", hold, input)),
    letter: workflow({ name: "letter", input: named }, (g, input) => g.call("write", write, input)),
    echo: workflow({ name: "echo", input: z.unknown() }, (_g, input) => input),
    refund: routine({
      name: "refund",
      input: z.object({}),
      run: (_input, c) => c.approval("ask", { title: "Refund?", show: { usd: 90 }, edit: amount }),
    }),
    chat: routine({ name: "chat", input: z.object({}), run: (_input, c) => c.receive("hear", "user", z.string()) }),
  };
  return { workflows, calls, gate };
}

/** A gateway on a loopback port. */
export async function serve(options = {}, { store = memoryStore(), things = world(), more = [], ...config } = {}) {
  const runtime = createRuntime({ workflows: [...Object.values(things.workflows), ...more], store, ...config });
  const faults = [];
  const settings = { keys: [], onError: (error) => faults.push(error), ...options };
  const app = createGateway(runtime, settings);
  const listener = await listen({ port: 0, host: "127.0.0.1" }, settings);
  listener.serve(app.fetch);
  onTestFinished(() => Promise.all([runtime.close(), listener.close()]));
  const { url } = listener;

  const as = (apiKey) => {
    const call = async (method, path, body, headers) => {
      const response = await fetch(url + path, {
        method,
        body: typeof body === "object" && !(body instanceof Uint8Array) ? JSON.stringify(body) : body,
        headers: {
          ...(body !== undefined && { "content-type": "application/json" }),
          ...(apiKey && { authorization: `Bearer ${apiKey}` }),
          ...headers,
        },
      });
      const text = await response.text();
      const isJson = response.headers.get("content-type")?.includes("json");
      return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
    };
    return {
      call,
      get: (path, headers) => call("GET", path, undefined, headers),
      post: (path, body, headers) => call("POST", path, body, headers),
      start: (workflow, input, rest, headers) => call("POST", "/v1/runs", { workflow, input, ...rest }, headers),
      client: createClient({ url, apiKey, retries: 0 }),
    };
  };
  return { ...things, ...as(undefined), as, url, runtime, store, faults, listener };
}

/** For what `fetch` will not do, such as send another Host or stop reading. */
export function raw(url, options = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    const sent = httpRequest(url, { agent: false, ...options }, resolve).on("error", reject);
    onTestFinished(() => void sent.destroy());
    sent.end(body);
  });
}

export function eventsIn(text) {
  return [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
}
