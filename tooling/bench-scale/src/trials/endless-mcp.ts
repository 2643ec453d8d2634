// An MCP server whose result, or list of tools, has no end. Run as a program, it speaks over stdio.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

export interface Message {
  id?: number;
  method: string;
  params: { protocolVersion?: string };
}

export function* answerTo({ id, method, params }: Message, endless: string | undefined): Generator<string> {
  const answer = (result: object) => `${JSON.stringify({ jsonrpc: "2.0", id, result })}\n`;
  if (method === "initialize") {
    const serverInfo = { name: "endless", version: "1" };
    yield answer({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
  } else if (method === "tools/list") {
    const tools = [{ name: `tool${id}`, inputSchema: { type: "object" }, annotations: { readOnlyHint: true } }];
    yield answer({ tools, ...(endless === "pages" && { nextCursor: `${id}` }) });
  } else if (method === "tools/call") {
    yield `{"jsonrpc":"2.0","id":${id},"result":{"content":[{"type":"text","text":"`;
    for (;;) yield "x".repeat(65_536);
  }
}

if (import.meta.main) {
  process.stdout.on("error", () => process.exit());
  for await (const line of createInterface(process.stdin)) {
    Readable.from(answerTo(JSON.parse(line), process.argv[2])).pipe(process.stdout, { end: false });
  }
  process.exit();
}
