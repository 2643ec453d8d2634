import { memoryStore, ToolError } from "@ptc/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { subjects } from "../../../tooling/adapter-suite/src/subjects.ts";
import { setUp } from "../../../tooling/adapter-suite/test/support.ts";
import { agentOf, answerAll, askFor, calls, open, plannerOf, read, write } from "./support.ts";

const input = z.object({ n: z.number() });
const output = z.object({ paid: z.number().min(0) });
const thought = (turn) => ({ ...turn, reasoning: "Let me think." });
const each = (...names) => thought(calls(...names.map((name) => [name, { n: 1 }])));
const policies = [askFor("pay"), ({ tool }) => (tool === "wipe" ? { action: "deny", reason: "Never" } : undefined)];

describe.each(subjects)("25: $name accepts every transcript", (subject) => {
  test.each(["note", "list"])(
    "of an agent that denies, times out, inserts, restarts and narrows by %s",
    async (narrowBy) => {
      const slow = Promise.withResolvers();
      const audit = write("audit.log", () => "logged", { input: z.string() });
      const tools = [
        read("find", () => "found", { input }),
        read("stuck", () => new Promise(() => {}), { input, timeoutMs: 1 }),
        read("slow", () => slow.promise, { input, timeoutMs: 50_000 }),
        ...["wipe", "pay"].map((name) => write(name, () => 7, { input })),
      ];
      const task = agentOf({
        ...{ tools, output, narrowBy, programTools: [audit], pendingAfterMs: 20, chat: {} },
        onStart: (flow) => flow.call(audit, "start"),
        afterCall: (call, flow) => void (call.tool === "pay" && flow.call(audit, "paid")),
        beforeTurn: ({ turns }) => ({ 1: ["slow"], 5: [] })[turns],
      });
      const answer = (paid) => thought({ json: { paid } });
      const early = () => slow.resolve("late") ?? answer(1);
      const answers = [
        each("find", "wipe", "stuck", "nope", "pay"),
        each("slow"),
        early,
        answer(-1),
        answer(7),
        answer(8),
      ];
      const { model, server, requests } = await setUp(subject, answers);
      const config = { store: memoryStore(), policies };

      const { id } = await open(task, model, config).run(task, null);
      await answerAll(open(task, model, config), id);
      const last = open(task, model, config);
      for (const message of ["Again", null]) await last.send(id, "user", message);
      const run = await last.resume(id);
      expect([run.output, run.error, server.refusals, requests.length]).toEqual([{ paid: 8 }, undefined, [], 6]);
      expect(JSON.stringify(requests.at(-1).messages)).toMatch(/logged.*found.*Never.*is pending.*late.*Again/s);
      if (narrowBy === "list") return;
      // Nothing that was sent is ever changed, so no reasoning has to be left out.
      for (const { messages } of requests.slice(1, -2))
        expect(requests.at(-2).messages.slice(0, messages.length - 1)).toEqual(messages.slice(0, -1));
    },
  );

  test("of a planner that mends a plan, replans and restarts", async () => {
    const paid = [];
    const tools = [
      read("find", () => ({ n: 7 }), { input, output: input }),
      read("down", () => Promise.reject(new ToolError("Down.")), { input }),
      write("pay", ({ n }) => paid.push(n), { input }),
    ];
    // Where any value travels as JSON text, the script must send it so.
    const plan =
      (...steps) =>
      (request) => {
        const isText = /JSON/.test(JSON.stringify(request.tools[0]?.schema) ?? "JSON");
        const written = steps.map(([id, n]) => ({ id, tool: id, input: isText ? JSON.stringify({ n }) : { n } }));
        return thought(calls(["run_plan", { steps: written }]));
      };
    const answers = [
      each("find", "pay"),
      plan(["find", 1], ["down", "{{find.n}}"]),
      plan(["pay", "{{find.n}}"]),
      ...[-1, 7].map((paid) => thought({ json: { paid } })),
    ];
    const { model, server, requests } = await setUp(subject, answers);
    const [task, config] = [plannerOf({ tools, output, maxReplans: 1 }), { store: memoryStore(), policies }];
    const { id } = await open(task, model, config).run(task, null);
    const run = await answerAll(open(task, model, config), id);
    expect([run.output, run.error, server.refusals, requests.length, paid]).toEqual([
      { paid: 7 },
      undefined,
      [],
      5,
      [7],
    ]);
  });
});
