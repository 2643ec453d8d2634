import { agent, planner } from "@ptc/agent";
import { codeMode } from "@ptc/code-mode";
import { type AnyTask, type Model, tool } from "@ptc/core";
import { z } from "zod";
import { echo, MIB, modelThat, range } from "../parts.ts";
import { outcomeOf, type Trials } from "./trial.ts";

const offering = { name: "task", input: z.null(), prompt: () => "Go", tools: [echo] };
const outcomeWith = (task: AnyTask, model: Model) => outcomeOf(task, null, { models: { default: model } });

/** The model passes on what it is told of its program. */
function replyTo(code: string): Promise<string> {
  const model = modelThat(({ messages }) => {
    const last = messages.at(-1);
    return last?.role === "tool" ? `${last.results[0]?.content}` : { name: "run_program", input: { code } };
  });
  return outcomeWith(codeMode(offering), model);
}

const insistOn = (code: string) =>
  outcomeWith(
    codeMode(offering),
    modelThat(() => ({ name: "run_program", input: { code } })),
  );

export const MODEL_LED: Trials = [
  [
    "maxTurns",
    {
      input: "A model that never answers",
      expected: /^max_turns/,
      attempt: () =>
        outcomeWith(
          agent(offering),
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
        return outcomeWith(
          planner(offering),
          modelThat(() => ({ name: "run_plan", input: { steps } })),
        );
      },
    },
  ],
  [
    "maxReplans",
    {
      input: "A model that plans for ever",
      expected: /maxReplans is 2/,
      attempt: () =>
        outcomeWith(
          planner(offering),
          modelThat(({ messages }) => ({
            name: "run_plan",
            input: { steps: [{ id: `s${messages.length}`, tool: "echo", input: {} }] },
          })),
        ),
    },
  ],
  [
    "maxTurns",
    { input: "A model that writes programs for ever", expected: /^max_turns/, attempt: () => insistOn("return 1") },
  ],
  [
    "maxRepairs",
    {
      input: "Programs that always throw",
      expected: /^program_failed.*maxRepairs/,
      attempt: () => insistOn("throw 1"),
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
    "maxRepairs",
    {
      input: "A model that only calls unknown tools",
      expected: /maxRepairs/,
      attempt: () =>
        outcomeWith(
          agent(offering),
          modelThat(() => ({ name: "unknown", input: {} })),
        ),
    },
  ],
  [
    "maxInsertedCalls",
    {
      input: "A hook that inserts calls for ever",
      expected: /^limit_exceeded.*maxInsertedCalls/,
      attempt: () =>
        outcomeWith(
          agent({ ...offering, afterCall: (_, flow) => flow.call(echo, 1) }),
          modelThat(() => ({ name: "echo", input: {} })),
        ),
    },
  ],
  [
    "pageChars",
    {
      input: "A result of 30 MiB",
      expected: /^succeeded: 16\d{3}$/,
      result: "Paged",
      attempt() {
        const long = tool({ name: "long", kind: "read", input: z.object({}), run: () => "x".repeat(30 * MIB) });
        const model = modelThat(({ messages }) => {
          const last = messages.at(-1);
          return last?.role === "tool" ? `${last.results[0]?.content.length}` : { name: "long", input: {} };
        });
        return outcomeWith(agent({ ...offering, tools: [long] }), model);
      },
    },
  ],
];
