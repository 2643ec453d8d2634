import { setImmediate } from "node:timers/promises";
import { createRuntime, routine, type Task, ToolError, tool } from "@ptc/core";
import { z } from "zod";
import { echo, flow, MIB, mapOver, range } from "../parts.ts";
import { nested, outcomeOf, passOn, type Trials } from "./trial.ts";

export const IN_A_RUN: Trials = [
  [
    "valueBytes",
    {
      input: "Text of 31 MiB",
      expected: /^succeeded/,
      result: "Succeeds",
      attempt: () => outcomeOf(passOn, "x".repeat(31 * MIB)),
    },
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
  [
    "nodes",
    {
      input: "A map of 99,000 calls",
      expected: /^succeeded/,
      result: "Succeeds",
      attempt: () => outcomeOf(mapOver(99_000)),
    },
  ],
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
    "concurrency",
    {
      input: "A routine that makes 10,000 calls at once",
      expected: /^succeeded: 256$/,
      result: "Queued",
      attempt() {
        let [running, most] = [0, 0];
        const counted = tool({
          name: "counted",
          kind: "read",
          input: z.null(),
          async run() {
            most = Math.max(most, ++running);
            await setImmediate();
            running--;
          },
        });
        return outcomeOf(
          routine({
            name: "wide",
            input: z.null(),
            run: (_, context) =>
              Promise.all(range(10_000).map((index) => context.call(`n${index}`, counted, null))).then(() => `${most}`),
          }),
        );
      },
    },
  ],
  [
    "parkAfterMs",
    {
      input: "A tool that asks for 31 s before its retry",
      expected: /^waiting/,
      result: "Parked",
      attempt() {
        const run = () => Promise.reject(new ToolError("Busy.", { retry: true, retryAfterMs: 31_000 }));
        return outcomeOf(tool({ name: "busy", kind: "read", input: z.null(), run }));
      },
    },
  ],
  [
    "A policy's time",
    {
      input: "A policy that never answers",
      expected: /^policy_denied/,
      attempt: () => outcomeOf(passOn, null, { policies: [() => new Promise(() => {})] }),
    },
  ],
  [
    "A loop's `max`",
    {
      input: "A loop that is never done, for 10,000",
      expected: /^succeeded: false after 10000$/,
      result: "Cut",
      async attempt() {
        const task = flow((g, input) =>
          g.loop("again", input, { max: 10_000, until: () => false }, (value) => g.call("echo", echo, value)),
        );
        const { status, output } = await createRuntime({ workflows: [task] }).run(task, null);
        const { done, rounds } = output as { done: boolean; rounds: number };
        return `${status}: ${done} after ${rounds}`;
      },
    },
  ],
  [
    "A name or id",
    {
      input: "An id of 100 MiB",
      expected: /\b200\b/,
      attempt: () => createRuntime({ workflows: [passOn] }).run(passOn, null, { id: "x".repeat(100 * MIB) }),
    },
  ],
  [
    "A map's `max`",
    {
      input: "1,000,000 items, for 100",
      expected: /^too_many_items/,
      attempt: () =>
        outcomeOf(flow((g) => g.map("all", range(1_000_000), { max: 100 }, (item) => g.call("echo", echo, item)))),
    },
  ],
  [
    "A list's page",
    {
      input: "A limit of 1,000,000, with 5,000 runs",
      expected: /^1000$/,
      result: "Cut",
      async attempt() {
        const runtime = createRuntime({ workflows: [passOn] });
        for (const index of range(5000)) await runtime.start(passOn, index);
        return `${(await runtime.list({ limit: 1_000_000 })).runs.length}`;
      },
    },
  ],
  [
    "A slow reader",
    {
      input: "500 MB of chunks, while it takes none",
      expected: /^succeeded, \d\d chunks$/,
      result: "Cut",
      async attempt() {
        const chatty = tool({
          name: "chatty",
          kind: "read",
          input: z.unknown(),
          run(_, { emit }) {
            for (const index of range(10_000)) emit(Buffer.alloc(50_000, index).toString("hex", 25_000));
          },
        });
        const task = flow((g, input) => g.call("chatty", chatty, input));
        const runtime = createRuntime({ workflows: [task] });
        const { id } = await runtime.start(task, null);
        const events = runtime.stream(id)[Symbol.asyncIterator]();
        await events.next();
        const { status } = await runtime.resume(id);
        let chunks = 0;
        for await (const { type } of { [Symbol.asyncIterator]: () => events }) if (type === "chunk") chunks++;
        return `${status}, ${chunks} chunks`;
      },
    },
  ],
];
