import { createRuntime } from "@ptc/core";
import { createGateway } from "@ptc/gateway";
import { mcpHandler } from "@ptc/mcp";
import { range } from "../parts.ts";
import { passOn, type Trials } from "./trial.ts";

/** A body that never ends, and does not say how long it is. */
function endlessPost(path: string): Request {
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536).fill(32)) });
  return post(path, body);
}

function post(path: string, body: string | ReadableStream): Request {
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const init = {
    method: "POST",
    headers: { ...headers, authorization: "Bearer bench" },
    body,
    duplex: "half" as const,
  };
  return new Request(`http://localhost${path}`, init);
}

const told = async (response: Response) => `${response.status} ${await response.text()}`;

async function askGateway(request: Request, runtime = createRuntime({ workflows: [passOn] })): Promise<string> {
  const gateway = createGateway(runtime, { worker: false, keys: [{ name: "bench", key: "bench", scopes: ["run"] }] });
  return told(await gateway.fetch(request));
}

const START = "/v1/runs";

export const REQUESTS: Trials = [
  [
    "maxBodyBytes",
    { input: "An endless body, to the gateway", expected: /^413/, attempt: () => askGateway(endlessPost(START)) },
  ],
  [
    "maxBodyBytes",
    {
      input: "An endless body, to `mcpHandler`",
      expected: /^413/,
      attempt: () =>
        mcpHandler({ runtime: createRuntime({ workflows: [passOn] }) })(endlessPost("/mcp"), {}).then(told),
    },
  ],
  [
    "maxBodyDepth",
    {
      input: "4,000,000 levels",
      expected: /^400.*limit_exceeded/,
      attempt: () => askGateway(post(START, `{"workflow":"flow","input":${"[".repeat(4e6)}${"]".repeat(4e6)}}`)),
    },
  ],
  [
    "maxBacklog",
    {
      input: "One run after 10,000",
      expected: /^429/,
      async attempt() {
        const runtime = createRuntime({ workflows: [passOn] });
        for (const index of range(10_000)) await runtime.start(passOn, index);
        return askGateway(post(START, '{"workflow":"flow","input":1}'), runtime);
      },
    },
  ],
];
