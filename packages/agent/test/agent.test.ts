import { memoryStore, ToolError, workflow } from "@ptc/core";
import { fakeClock } from "@ptc/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { agentOf, answerAll, askFor, calls, modelOf, open, play, read, resultsIn, write } from "./support.ts";

const echo = read("echo");

test("the calls of a turn run in parallel, and the answer is the final text", async () => {
  const all = Promise.withResolvers();
  let waiting = 0;
  const meet = read("meet", async ({ n }) => {
    if (++waiting === 3) all.resolve();
    await all.promise;
    return { n };
  });
  const turn = calls(...[1, 2, 3].map((n) => ["meet", { n }]));
  const { run, told } = await play(agentOf({ tools: [meet] }), [turn, "All met"]);
  expect([run.output, told()]).toEqual(["All met", ['{"n":1}', '{"n":2}', '{"n":3}']]);
});

test("an answer may spell a date as text, and the model is told to", async () => {
  const { run, requests } = await play(agentOf({ output: z.object({ due: z.date() }) }), ['{"due":"2026-03-01"}']);
  expect(run.output).toEqual({ due: new Date("2026-03-01") });
  expect(requests.map(({ output }) => output.schema.properties.due.format)).toEqual(["date-time"]);
});

describe("mistakes", () => {
  const pay = write("pay", () => "paid", { input: z.object({ usd: z.number(), on: z.date().optional() }) });

  test("go back with their reason, while the good calls of the turn run", async () => {
    const turn = calls("nope", ["pay", { usd: "9" }], ["pay", { usd: 9, on: "2030-01-02" }], "constructor");
    turn.toolCalls.push({ name: "pay", input: "{usd", problem: "They are not JSON." });
    const { run, told, requests } = await play(agentOf({ tools: [pay] }), [turn]);
    expect(told()).toEqual([
      'There is no tool "nope". The tools are: pay.',
      expect.stringMatching(/invalid\. usd: .*expected number/),
      "paid",
      expect.stringContaining('no tool "constructor"'),
      expect.stringContaining("They are not JSON."),
    ]);
    expect(resultsIn(requests[1]).map(({ isError }) => isError)).toEqual([true, true, undefined, true, true]);
    expect([run.status, run.usage.toolCalls]).toEqual(["succeeded", 1]);
  });

  test("are bounded in a row, and the turn that passes the bound runs nothing", async () => {
    const [bad, good] = [calls("nope"), calls(["pay", { usd: 1 }])];
    const turns = [bad, bad, good, bad, bad, calls("nope", ["pay", { usd: 2 }])];
    const { run } = await play(agentOf({ tools: [pay] }), turns);
    expect(run).toMatchObject({ error: { code: "invalid_call" }, usage: { modelCalls: 6, toolCalls: 1 } });
  });

  test("in a structured or empty answer are repaired", async () => {
    const task = agentOf({ output: z.object({ n: z.number() }) });
    const { run, requests } = await play(task, ["", { output: { n: "x" } }, '```json\n{"n":2}\n```']);
    expect([run.output, requests[2].messages.at(-1).content]).toEqual([{ n: 2 }, expect.stringContaining("n: ")]);
    expect((await play(task, ["a", "b", "c"])).run.error.code).toBe("invalid_output");
  });

  test.each(["truncated", "refused"])("a %s turn is never acted on", async (stop) => {
    const { run } = await play(agentOf({ tools: [pay] }), [{ ...calls(["pay", { usd: 1 }]), stop }]);
    expect([run.error.code, run.usage.toolCalls]).toEqual([`model_${stop}`, 0]);
  });
});

describe("limits", () => {
  const forever = Array.from({ length: 5 }, (_, n) => calls(["echo", { n }]));

  test("try turns max_turns into a hand-off, once the agent's writes are undone", async () => {
    const undone = [];
    const book = write("echo", undefined, { compensate: ({ n }) => undone.push(n) });
    const helper = agentOf({ tools: [book], maxTurns: 3 });
    const desk = workflow({ name: "desk", input: z.any() }, (g, input) =>
      g.try(
        "attempt",
        () => g.call("agent", helper, input),
        (error) => g.call("person", read("hand_off"), error.code),
      ),
    );
    const { run } = await play(desk, forever);
    expect([run.output, run.usage.modelCalls, undone]).toEqual(["max_turns", 3, [1, 0]]);
  });

  test("a run that reached maxTurns goes on when it is retried with more", async () => {
    const store = memoryStore();
    const { run } = await play(agentOf({ tools: [echo], maxTurns: 2 }), forever, { store });
    const runtime = open(agentOf({ tools: [echo] }), modelOf(...forever), { store });
    await runtime.retry(run.id);
    expect(await runtime.resume(run.id)).toMatchObject({ output: "Done", usage: { modelCalls: 6, toolCalls: 5 } });
  });

  test("a model call has its own timeout and retries", async () => {
    const [clock, task] = [fakeClock({ now: 0 }), agentOf({ turnTimeoutMs: 90_000, retries: 0 })];
    const { run } = await play(task, [() => new Promise(() => {})], { clock });
    expect([run.error.code, run.endedAt]).toEqual(["timeout", 90_000]);
  });

  test("a spent budget fails the agent, but that of a sub-agent is only told to its supervisor", async () => {
    const thrifty = agentOf({ name: "thrifty", tools: [echo], budget: { toolCalls: 1 }, model: "inner" });
    const [outer, inner] = [modelOf(calls("thrifty")), modelOf(...forever)];
    const boss = agentOf({ tools: [thrifty] });
    const run = await open(boss, outer, { models: { default: outer, inner } }).run(boss, null);
    expect([run.output, inner.requests.length]).toEqual(["Done", 2]);
    expect(resultsIn(outer.requests[1])[0].content).toMatch(/budget_exceeded.*may have taken effect/);
  });
});

describe("a repeated read", () => {
  const counter = (options) => {
    let count = 0;
    return read("count", () => `n${++count}`, options);
  };
  const count = (input) => ["count", input];

  test("is answered from the journal, in whatever order its keys come, until something is written", async () => {
    const turns = [
      calls(count({ a: 1, b: 2 }), count({ b: 2, a: 1 })),
      calls(count({ a: 1, b: 2 }), count({ a: 2 })),
      calls(count({ a: 2 }), "save"),
      calls(count({ a: 2 })),
    ];
    const { told } = await play(agentOf({ tools: [counter(), write("save", () => "ok")] }), turns);
    const reused = expect.stringMatching(/^\[You asked this before.*\nn1$/);
    expect(told()).toEqual(["n1", reused, reused, "n2", "n3", "ok", "n4"]);
  });

  test("runs again if it is volatile or failed, and a repeated write always does", async () => {
    const failing = read("failing", () => Promise.reject(new ToolError("Down.")));
    const task = agentOf({ tools: [counter(), failing, write("save")], volatile: ["count"] });
    const [reads, writes] = [calls("count", "failing"), calls("save")];
    expect((await play(task, [reads, reads, writes, writes])).run.usage.toolCalls).toBe(6);
  });
});

describe("results", () => {
  test("pass through toModel, while the journal keeps them whole", async () => {
    const broken = () => {
      throw new Error("No total.");
    };
    const tools = [
      read("card", () => ({ last4: "4242", number: "secret" }), { toModel: ({ last4 }) => `Ends in ${last4}` }),
      write("pay", () => 1, { toModel: broken }),
      read("odd", () => ({ n: 1n, on: new Date(0), tags: new Set(["a"]), file: new Uint8Array(3) })),
      write("silent", () => {}),
    ];
    const { told, nodes } = await play(agentOf({ tools }), [calls("card", "pay", "odd", "silent")]);
    expect(told()).toEqual([
      "Ends in 4242",
      "The call took effect, so do not repeat it, but its result cannot be shown: No total.",
      '{"n":"1","on":"1970-01-01T00:00:00.000Z","tags":["a"],"file":"[3 bytes left out]"}',
      "(no output)",
    ]);
    expect((await nodes()).find(({ path }) => path === "1-card").output.number).toBe("secret");
  });

  test("that are long come in pages, which split no character and need no second call", async () => {
    const text = `${"a😀".repeat(8)}end`;
    const page = (page, id = 1) => ["read_result", { id, page }];
    const turns = [calls("long"), calls(page(2), page(3), page(4), page(1, 7))];
    const { run, told } = await play(agentOf({ tools: [read("long", () => text)], pageChars: 11 }), turns);
    const pages = told().slice(0, 3);
    expect(pages[0]).toContain('Page 1 of 3 of result 1. For more, call read_result with {"id":1,"page":2}');
    expect(pages.map((content) => content.split("\n")[1]).join("")).toBe(text);
    expect(pages.every((content) => content.isWellFormed())).toBe(true);
    expect(told().slice(3)).toEqual(["Result 1 ends at page 3.", expect.stringContaining("needs the id")]);
    expect(run.usage.toolCalls).toBe(1);
  });

  test("are whole, and read_result is not offered, with paging off", async () => {
    const task = agentOf({ tools: [read("long", () => "x".repeat(20_000))], pageChars: Infinity });
    const { told, requests } = await play(task, [calls("long")]);
    expect([told()[0].length, requests[0].tools.map(({ name }) => name)]).toEqual([20_000, ["long"]]);
  });
});

test("a write in doubt blocks the run, and the model hears nothing until it is settled", async () => {
  const pay = write("pay", () => Promise.reject(new Error("Reset.")));
  const { run, runtime, requests, told } = await play(agentOf({ tools: [pay] }), [calls("pay")]);
  expect([run.status, requests.length]).toEqual(["blocked", 1]);
  await runtime.settle(run.id, "1-pay", { done: true, output: "paid" });
  expect([(await runtime.resume(run.id)).output, told()]).toEqual(["Done", ["paid"]]);
});

test("agents and workflows nest, each with its own transcript, and come back under their names", async () => {
  const inner = modelOf(calls("pause"), "Paused");
  const clerk = agentOf({ name: "clerk", tools: [write("pause")], prompt: () => "Clerk", model: "inner" });
  const flow = workflow({ name: "flow", input: z.any() }, (g) => g.call("echo", echo, "Echoed"));
  const boss = agentOf({ tools: [clerk, flow] });
  const outer = modelOf(calls("clerk", "flow"));
  const runtime = open(boss, outer, { models: { default: outer, inner }, policies: [askFor("pause")] });
  const { id } = await runtime.run(boss, null);
  expect(await runtime.approvals()).toMatchObject([{ path: "1-clerk/1-pause" }]);
  await answerAll(runtime, id);
  expect(resultsIn(outer.requests[1])).toMatchObject([
    { name: "clerk", content: "Paused" },
    { name: "flow", content: "Echoed" },
  ]);
  expect(inner.requests[0].messages).toEqual([{ role: "user", content: "Clerk" }]);
});

describe("a chat", () => {
  test("keeps its history across processes, parked in between, with maxTurns and reads anew for each message", async () => {
    const [sent, store] = [[], memoryStore()];
    const task = agentOf({ tools: [echo], maxTurns: 2, chat: { reply: write("send", (text) => sent.push(text)) } });
    const model = modelOf(calls("echo"), "First", calls("echo"), "Second");
    const { id, status } = await open(task, model, { store }).run(task, null);
    expect([status, sent]).toEqual(["waiting", ["First"]]);

    const runtime = open(task, model, { store });
    await expect(runtime.send(id, "user", { text: "Hi" })).rejects.toThrow("Send text, or null");
    await runtime.send(id, "user", "And now?");
    expect((await runtime.resume(id)).status).toBe("waiting");
    expect(model.requests[2].messages.slice(-2)).toEqual([
      { role: "assistant", content: "First" },
      { role: "user", content: "And now?" },
    ]);
    await runtime.send(id, "user", null);
    expect(await runtime.resume(id)).toMatchObject({ output: "Second", usage: { modelCalls: 4, toolCalls: 4 } });
    expect(sent).toEqual(["First", "Second"]);
  });

  describe("keeps the writes of the messages that it has answered", () => {
    /** Each of two messages is answered after a payment. A third gets its payment, and then a turn that is no use. */
    async function afterTwoAnswers(wrap = (chat) => chat) {
      const [undone, store] = [[], memoryStore()];
      const pay = write("pay", undefined, { compensate: (number) => undone.push(number) });
      const task = wrap(agentOf({ tools: [pay], chat: {} }));
      const pays = (number) => calls(["pay", number]);
      const model = modelOf(pays(1), "Paid", pays(2), "Paid", pays(3), { stop: "refused" });
      const { id } = await open(task, model, { store }).run(task, null);
      const after = async (act) => {
        const runtime = open(task, model, { store });
        await act(runtime, id);
        return [(await runtime.resume(id)).status, undone];
      };
      await after(says("Again"));
      return after;
    }
    const says = (message) => (runtime, id) => runtime.send(id, "user", message);
    const around = (build) => (chat) => workflow({ name: "desk", input: z.any() }, (g) => build(g, chat));

    test("when a later one fails", async () => {
      expect(await (await afterTwoAnswers())(says("Once more"))).toEqual(["failed", [3]]);
    });

    test("when it is cancelled", async () => {
      expect(await (await afterTwoAnswers())((runtime, id) => runtime.cancel(id))).toEqual(["cancelled", []]);
    });

    test("when a try catches its failure", async () => {
      const recover = () => "A person takes over";
      const after = await afterTwoAnswers(around((g, chat) => g.try("try", () => g.call("chat", chat, null), recover)));
      expect(await after(says("Once more"))).toEqual(["succeeded", [3]]);
    });

    test("but not when it has ended well, and the workflow that it was a step of fails", async () => {
      const decline = write("charge", () => Promise.reject(new ToolError("Declined")));
      const after = await afterTwoAnswers(around((g, chat) => g.call("charge", decline, g.call("chat", chat, null))));
      expect(await after(says(null))).toEqual(["failed", [2, 1]]);
    });
  });

  test("ends with its last answer after a silence", async () => {
    const clock = fakeClock();
    const { run, runtime, nodes } = await play(agentOf({ chat: { timeoutMs: 60_000 } }), ["Hello"], { clock });
    expect((await nodes()).find(({ path }) => path === "reply-1").output).toBe("Hello");
    await clock.advance(60_000);
    expect((await runtime.resume(run.id)).output).toBe("Hello");
  });
});

test.each([
  [{ maxTurns: 0 }, '"maxTurns" must be a whole number, 1 or more'],
  [{ requires: [] }, 'has no option "requires"'],
  [{ tools: [echo, read("echo")] }, 'two tools named "echo"'],
  [{ tools: [read("read_result")] }, "rename yours"],
  [{ tools: [undefined] }, "needs a task"],
  [{ tools: [echo], order: { echo: ["lookup"] } }, 'names "lookup", which is none of echo'],
  [{ tools: [echo], order: { echo: ["echo"] } }, "has a cycle, echo after echo"],
  [{ tools: [echo], required: [echo] }, "names of tools"],
  [{ chat: { timeout: 5 } }, 'has no option "timeout"'],
  [{ chat: true }, "must be an object"],
  [{ afterCall: 1 }, 'a function as "afterCall"'],
  [{ prompt: undefined }, 'a function as "prompt"'],
])("a wrong definition is refused: %#", (options, message) => {
  expect(() => agentOf(options)).toThrow(message);
});
