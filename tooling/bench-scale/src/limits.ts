import { agent, planner } from "@ptc/agent";
import { codeMode } from "@ptc/code-mode";
import { type AnyTask, createRuntime, type Model, routine, type Task } from "@ptc/core";
import { createGateway } from "@ptc/gateway";
import { mcpHandler } from "@ptc/mcp";
import { ruleTable } from "@ptc/rules";
import { adaptTool, conservative } from "@ptc/schema";
import { z } from "zod";
import { echo, flow, MIB, mapOver, modelThat, range } from "./parts.ts";

interface Trial {
  input: string;
  /** What the user must be told. */
  expected: RegExp;
  /** Gives, or throws, what the user is told. */
  attempt(): unknown;
}

async function outcomeOf(task: AnyTask, input: unknown = null, model?: Model): Promise<string> {
  const runtime = createRuntime({ workflows: [task], models: model && { default: model } });
  const { status, output, error } = await runtime.run(task as Task<unknown, unknown>, input);
  return error
    ? `${error.code}: ${error.message}`
    : `${status}: ${typeof output === "string" ? output.slice(0, 500) : ""}`;
}

const nested = (depth: number, wrap: (inner: unknown) => unknown) => range(depth).reduce(wrap, {} as unknown);
const passOn = flow((g, input) => g.call("echo", echo, input));
const offering = { name: "task", input: z.null(), prompt: () => "Go", tools: [echo] };

/** The model passes on what it is told of its program. */
function replyTo(code: string): Promise<string> {
  const model = modelThat(({ messages }) => {
    const last = messages.at(-1);
    return last?.role === "tool" ? `${last.results[0]?.content}` : { name: "run_program", input: { code } };
  });
  return outcomeOf(codeMode(offering), null, model);
}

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

/** Pairs, since one limit may be tried in several ways. */
export const TRIALS: [limit: string, Trial][] = [
  [
    "valueBytes",
    { input: "Text of 31 MiB", expected: /^succeeded/, attempt: () => outcomeOf(passOn, "x".repeat(31 * MIB)) },
  ],
  [
    "valueBytes",
    {
      input: "Text of 320 MiB",
      expected: /^limit_exceeded.*valueBytes/,
      attempt: () => outcomeOf(passOn, "x".repeat(320 * MIB)),
    },
  ],
  [
    "valueBytes",
    {
      input: "One object, repeated 2<sup>40</sup> times",
      expected: /^limit_exceeded.*valueBytes/,
      attempt: () =>
        outcomeOf(
          passOn,
          nested(40, (inner) => [inner, inner]),
        ),
    },
  ],
  [
    "valueDepth",
    {
      input: "100,000 levels",
      expected: /^limit_exceeded.*valueDepth/,
      attempt: () =>
        outcomeOf(
          passOn,
          nested(100_000, (inner) => [inner]),
        ),
    },
  ],
  ["nodes", { input: "A map of 99,000 calls", expected: /^succeeded/, attempt: () => outcomeOf(mapOver(99_000)) }],
  [
    "nodes",
    {
      input: "A map of 1,000,000 calls",
      expected: /^limit_exceeded.*limits.nodes/,
      attempt: () => outcomeOf(mapOver(1_000_000)),
    },
  ],
  [
    "nodes",
    {
      input: "A routine that calls for ever",
      expected: /^limit_exceeded.*limits.nodes/,
      attempt: () =>
        outcomeOf(
          routine({
            name: "endless",
            input: z.null(),
            async run(_, context) {
              for (let index = 0; ; index++) await context.call(`n${index}`, echo, index);
            },
          }),
        ),
    },
  ],
  [
    "nodes",
    {
      input: "A routine that makes 1,000,000 calls at once",
      expected: /^limit_exceeded.*limits.nodes/,
      attempt: () =>
        outcomeOf(
          routine({
            name: "wide",
            input: z.null(),
            run: (_, context) => Promise.all(range(1_000_000).map((index) => context.call(`n${index}`, echo, index))),
          }),
        ),
    },
  ],
  [
    "taskDepth",
    {
      input: "A routine that calls itself",
      expected: /^limit_exceeded.*taskDepth/,
      attempt() {
        const task: Task<null, unknown> = routine({
          name: "again",
          input: z.null(),
          run: (_, context) => context.call("again", task, null),
        });
        return outcomeOf(task);
      },
    },
  ],
  [
    "maxTurns",
    {
      input: "A model that never answers",
      expected: /^max_turns/,
      attempt: () =>
        outcomeOf(
          agent(offering),
          null,
          modelThat(({ messages }) => ({ name: "echo", input: messages.length })),
        ),
    },
  ],
  [
    "maxSteps",
    {
      input: "A plan of 50,000 steps",
      expected: /^invalid_plan.*\b50\b/s,
      attempt() {
        const steps = range(50_000).map((index) => ({ id: `s${index}`, tool: "echo", input: {} }));
        return outcomeOf(
          planner(offering),
          null,
          modelThat(() => ({ name: "run_plan", input: { steps } })),
        );
      },
    },
  ],
  [
    "memoryBytes",
    {
      input: "A program that fills memory",
      expected: /memory/,
      attempt: () => replyTo("for (const all = []; ; ) all.push(new Uint8Array(1e6))"),
    },
  ],
  ["cpuMs", { input: "A program that never ends", expected: /5,?000 ms/, attempt: () => replyTo("for (;;);") }],
  [
    "calls",
    {
      input: "A program that calls for ever",
      expected: /1,?000 (tool )?calls/,
      attempt: () => replyTo("for (;;) await tools.echo(1)"),
    },
  ],
  [
    "outputBytes",
    { input: "A program that returns 10 MB", expected: /32,?768/, attempt: () => replyTo("return 'x'.repeat(1e7)") },
  ],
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
  [
    "A rule table",
    {
      input: "40 million characters",
      expected: /16,?777,?216/,
      attempt: () =>
        ruleTable({
          name: "risk",
          input: z.object({ usd: z.number() }),
          output: z.string(),
          csv: `usd,result\n${"1,a\n".repeat(1e7)}`,
        }),
    },
  ],
  [
    "A schema's depth",
    {
      input: "100,000 levels",
      expected: /nested over 200 deep/,
      attempt: () =>
        adaptTool({ name: "tool", inputSchema: nested(100_000, (items) => ({ items })) as object }, conservative),
    },
  ],
];
