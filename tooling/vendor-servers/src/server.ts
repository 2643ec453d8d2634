import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { anthropic } from "./anthropic.ts";
import { chat } from "./chat.ts";
import { deepseek, local, qwen } from "./chat-variants.ts";
import { gemini } from "./gemini.ts";
import { checkConversation } from "./history.ts";
import { plain } from "./plain.ts";
import { responses } from "./responses.ts";
import { type Answer, type Format, fields, Refusal, type Reply, type Script, type SeenRequest } from "./script.ts";

const FORMATS = [deepseek, qwen, local, plain, responses, chat, anthropic, gemini];

export interface VendorServer {
  /** The `baseURL` for OpenAI's SDK, on either API. */
  openaiURL: string;
  /** The `baseURL` for Anthropic's SDK. */
  anthropicURL: string;
  geminiURL: string;
  deepseekURL: string;
  qwenURL: string;
  /** Chat, as a server such as llama.cpp speaks it. */
  localURL: string;
  /** Chat, from a model without function calling. */
  plainURL: string;
  /** The requests that reached the script. */
  requests: SeenRequest[];
  /** Why each of the others was answered with 400. */
  refusals: string[];
  close(): Promise<void>;
}

/**
 * Starts a loopback server that speaks every vendor's format. With `apiKey` it takes no other key.
 *
 * @example
 * const server = await startVendorServer(({ output }) => (output ? { json: { kind: "refund" } } : "Hello."));
 * const model = openai({ model: "gpt-5-mini", apiKey: "test", baseURL: server.openaiURL });
 */
export async function startVendorServer(script: Script, options: { apiKey?: string } = {}): Promise<VendorServer> {
  const requests: SeenRequest[] = [];
  const refusals: string[] = [];

  async function serve(format: Format, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const closed = new Promise<void>((resolve) => response.once("close", resolve));
    const body = fields(await json(incoming));
    const key = format.keyOf(incoming.headers);
    if (!key || key !== (options.apiKey ?? key)) {
      return turnAway(format, response, {
        status: 401,
        type: "authentication_error",
        message: `Incorrect API key provided: ${key}.`,
      });
    }
    const read = format.read(body, pathOf(incoming));
    checkConversation(read);
    const prompt = read.messages.findLast(({ role, text }) => role === "user" && text)?.text ?? "";
    const request = { ...read, prompt, body, headers: incoming.headers, closed };
    const id = String(requests.push(request));
    const scripted = await script(request);
    send(format, request, typeof scripted === "string" ? { text: scripted } : scripted, id, response);
  }

  const server = createServer((incoming, response) => {
    const format = FORMATS.find(({ path }) => path.test(pathOf(incoming)));
    if (!format) return turnAway(chat, response, { status: 404, message: `No route ${incoming.url}.` });
    serve(format, incoming, response).catch((error: Error) => {
      if (error instanceof Refusal) refusals.push(error.message);
      // A script that throws is a broken test, which retries would only hide.
      turnAway(format, response, {
        status: error instanceof Refusal ? 400 : 500,
        message: error.message,
        headers: { "x-should-retry": "false" },
      });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    openaiURL: `${origin}/v1`,
    anthropicURL: origin,
    geminiURL: origin,
    deepseekURL: `${origin}/deepseek/v1`,
    qwenURL: `${origin}/qwen/v1`,
    localURL: `${origin}/local/v1`,
    plainURL: `${origin}/plain/v1`,
    requests,
    refusals,
    async close() {
      const closing = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closing;
    },
  };
}

function pathOf({ url = "" }: IncomingMessage): string {
  return url.replace(/\?.*/, "");
}

function turnAway(format: Format, response: ServerResponse, error: NonNullable<Answer["error"]>): void {
  const { status, type = status >= 500 ? "api_error" : status === 429 ? "rate_limit_error" : "invalid_request_error" } =
    error;
  response.writeHead(status, { "content-type": "application/json", ...error.headers });
  response.end(JSON.stringify(format.errorBody(type, error.message ?? "The request was turned away.", status)));
}

function send(format: Format, request: SeenRequest, answer: Answer, id: string, response: ServerResponse): void {
  const reply = replyOf(answer, request, id);
  if (answer.error) turnAway(format, response, answer.error);
  else if (answer.raw)
    response.writeHead(answer.raw.status ?? 200, { "content-type": answer.raw.contentType }).end(answer.raw.body);
  else if (answer.whole || !request.streams) {
    const body = JSON.stringify(format.whole(reply, request));
    response.writeHead(200, { "content-type": "application/json" }).end(body);
  } else {
    const { opening, closing } = format.stream(reply, request);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(opening.join(""), () => {
      if (answer.fault === "cut") response.destroy();
      else if (answer.fault === "end") response.end();
      else if (answer.fault === "error") response.end(format.errorEvent);
      else if (answer.fault !== "hang") response.end(closing.join(""));
    });
  }
}

function replyOf(answer: Answer, request: SeenRequest, id: string): Reply {
  const text =
    answer.json === undefined
      ? (answer.text ?? (answer.stop === "refused" ? "I can't help with that." : ""))
      : JSON.stringify(answer.json);
  const calls = (answer.toolCalls ?? []).map((call, index) => ({
    id: call.id ?? `call_${id}_${index}`,
    name: call.name,
    args: typeof call.input === "string" ? call.input : JSON.stringify(call.input),
  }));
  const tokens = (characters: string) => Math.ceil(characters.length / 4);
  const estimate = {
    input: tokens(JSON.stringify(request.body)),
    output: tokens(text + calls.map(({ args }) => args).join("")),
  };
  return {
    id,
    text,
    calls,
    reasoning: answer.reasoning,
    stop: answer.stop,
    usage: answer.usage === undefined ? estimate : answer.usage,
  };
}
