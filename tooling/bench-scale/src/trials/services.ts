import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { createRuntime, memoryStore, tool } from "@ptc/core";
import { type McpServer, mcpTools } from "@ptc/mcp";
import { startRedis } from "@ptc/services";
import { redisCache } from "@ptc/store-redis";
import { z } from "zod";
import { flow, MIB } from "../parts.ts";
import { answerTo, type Message } from "./endless-mcp.ts";
import { outcomeOf, type Trials } from "./trial.ts";

const overStdio = (fault: string) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, "endless-mcp.ts"), fault],
});

async function overHttp(): Promise<McpServer> {
  const server = createServer(async (request, response) => {
    const message = request.method === "POST" && ((await json(request)) as Message);
    if (!message || message.id === undefined) response.writeHead(message ? 202 : 405).end();
    else Readable.from(answerTo(message, "result")).pipe(response.setHeader("content-type", "application/json"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

async function callTool(server: McpServer): Promise<string> {
  const tools = await mcpTools({ ...server, trustHints: true, tools: { tool1: { retries: 0 } } });
  return outcomeOf(tools.get("tool1"), {}).finally(tools.close);
}

export const SERVICES: Trials = [
  [
    "An MCP message",
    { input: "An endless result, over stdio", expected: /32 MiB/, attempt: () => callTool(overStdio("result")) },
  ],
  [
    "An MCP message",
    { input: "An endless result, over HTTP", expected: /32 MiB/, attempt: () => overHttp().then(callTool) },
  ],
  [
    "MCP's pages",
    { input: "An endless list of tools", expected: /no end/, attempt: () => mcpTools(overStdio("pages")) },
  ],
  [
    "A live event",
    {
      input: "A chunk of 30 MiB, with Redis",
      expected: /^succeeded, under 1 MiB sent/,
      result: "Not sent",
      async attempt() {
        const redis = await startRedis();
        const loud = tool({
          name: "loud",
          kind: "read",
          input: z.unknown(),
          run: (_, { emit }) => emit("x".repeat(30 * MIB)),
        });
        const task = flow((g, input) => g.call("loud", loud, input));
        const runtime = createRuntime({
          workflows: [task],
          store: await redisCache(memoryStore(), { url: redis.url }),
        });
        const { status } = await runtime.run(task, null);
        await runtime.close();
        const sent = Number(/total_net_input_bytes:(\d+)/.exec(await redis.command("INFO", "stats"))?.[1]);
        await redis.close();
        return `${status}, ${sent < MIB ? "under" : "over"} 1 MiB sent`;
      },
    },
  ],
];
