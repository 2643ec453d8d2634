import { decision, llm, modelTurn, routine, ToolError, workflow } from "@ptc/core";
import { fakeClock, mock, scriptedModel } from "@ptc/testing";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { answering, flow, historyOf, never, read, record, replayOn, runtimeOf, spy, write } from "./support.ts";

// Each case holds that a run of this kind replays without a divergence, and that the replay does reach its end:
// with the last thing in its history changed, it diverges.

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const refuse = () => {
  throw new ToolError("No", { code: "declined" });
};
const routineOf = (run, more = {}) => routine({ name: "flow", input: z.any(), run, ...more });
const usage = { inputTokens: 10, outputTokens: 5 };

async function expectFaithful(config, history, status) {
  expect(history[0].status).toBe(status);
  const report = await replayOn(config, history);
  expect(report).toMatchObject({ groups: [], writes: [], diverged: 0, tokens: { now: report.tokens.was } });
  if (status === "succeeded" || status === "failed") {
    const events = history[0].events.with(-1, {
      ...history[0].events.at(-1),
      output: "other",
      error: { code: "other", message: "" },
    });
    expect((await replayOn(config, [{ ...history[0], events }])).groups).toMatchObject([{ kind: "outcome" }]);
  }
  return report;
}

test("no write, undo, reconcile, read, model, observer or deps is called, and the store is untouched", async () => {
  const [run, compensate, reconcile, deps, onEvent] = [spy(), spy(), spy(), spy(() => ({})), spy()];
  const pay = write("pay", run, { compensate, reconcile });
  const model = scriptedModel(() => "Hello");
  const greet = llm({ name: "greet", input: z.any(), prompt: () => "Hi" });
  const build = (amount) =>
    flow((g) => {
      const done = [g.call("pay", pay, amount), g.call("look", read("look", run), 1), g.call("greet", greet, 1)];
      return g.call("fail", read("fail", refuse), [...done, g.spawn("child", pay, 2)]);
    });
  const config = { workflows: [build(1)], models: { default: model }, observers: [{ onEvent }], deps };
  const runtime = runtimeOf(config);
  await runtime.run(config.workflows[0], 1);
  const history = await historyOf(runtime);
  expect(compensate).toHaveBeenCalledOnce();
  vi.clearAllMocks();

  const store = { storeVersion: 1, open: spy() };
  expect((await replayOn({ ...config, store }, history)).diverged).toBe(0);
  expect((await replayOn({ ...config, workflows: [build(5)] }, history)).diverged).toBe(1);
  for (const fn of [run, compensate, reconcile, deps, onEvent, store.open]) expect(fn).not.toHaveBeenCalled();
  expect(model.requests).toHaveLength(1);
  expect(await historyOf(runtime)).toEqual(history);
});

test("branches, maps, loops, nested workflows and values that JSON lacks", async () => {
  const odd = {
    at: new Date(5),
    big: 1n,
    map: new Map([[1, new Set([undefined])]]),
    bytes: Uint8Array.of(1),
    $ptc: "\0\ud800",
  };
  const inner = workflow({ name: "inner", input: z.any() }, (g, n) => g.call("save", write("save"), { n, odd }));
  const task = flow((g, input) => ({
    odd: g.call("odd", read("odd"), input),
    items: g.map("items", [1, 2, 3], { max: 3, concurrency: 2 }, (n) =>
      g.if(
        "even",
        g.step("is", n, (it) => it % 2 === 0),
        () => g.call("inner", inner, n),
      ),
    ),
    loop: g.loop("loop", 0, { max: 5, until: (n) => n > 2 }, (n) =>
      g.call(
        "next",
        read("next", (it) => it + 1),
        n,
      ),
    ),
  }));
  await expectFaithful(task, await record(task, [odd]), "succeeded");
});

test("a schema's transform is not applied twice", async () => {
  const cents = z.number().transform((usd) => usd * 100);
  const size = z.string().transform((text) => text.length);
  const task = flow(
    (g, input) => [
      input,
      g.call(
        "a",
        read("a", () => 2, { output: cents }),
        1,
      ),
      g.call(
        "b",
        write("b", () => "abc", { output: size }),
        1,
      ),
    ],
    { input: z.object({ usd: cents, size }) },
  );
  await expectFaithful(task, await record(task, [{ usd: 1, size: "ab" }]), "succeeded");
});

test("a run of a single tool", async () => {
  const task = write("pay");
  await expectFaithful(task, await record(task), "succeeded");
});

test("a failure that stops reads, awaits a write, undoes it and leaves items unopened", async () => {
  const task = flow((g) => [
    g.call("slow", read("slow", never), 1),
    g.call(
      "pay",
      write("pay", () => pause(30), { compensate: () => {} }),
      1,
    ),
    g.map("items", [1, 2, 3], { max: 3, concurrency: 1 }, (n) => g.call("item", read("item", never), n)),
    g.step("boom", g.call("quick", read("quick"), 1), () => pause(5).then(refuse)),
  ]);
  await expectFaithful(task, await record(task), "failed");
});

test("a slow step that fails after a write beside it", async () => {
  const task = flow((g) => [
    g.step("boom", 1, () => pause(20).then(refuse)),
    g.call("pay", write("pay"), g.call("a", read("a"), 1)),
  ]);
  await expectFaithful(task, await record(task), "failed");
});

test("a try that undoes and recovers, after retries", async () => {
  let attempts = 0;
  const flaky = read("flaky", () => {
    if (++attempts < 2) throw new Error("reset");
  });
  const book = write("book", undefined, { compensate: () => {} });
  const task = flow((g) =>
    g.try(
      "try",
      () => g.call("card", write("card", refuse), g.call("book", book, [g.call("flaky", flaky, 1)])),
      (error) => g.call("tell", write("tell"), error),
    ),
  );
  await expectFaithful(task, await record(task), "succeeded");
});

const review = flow((g, usd) =>
  g.approval(
    "review",
    { title: "Pay?", show: usd, edit: z.number(), timeoutMs: 1000 },
    { approved: (answer) => g.call("pay", write("pay"), answer), rejected: ({ note }) => note, expired: () => "late" },
  ),
);

test.each([
  ["approved with an edit", answering({ approved: true, value: 7, by: "lead" }), "succeeded"],
  ["rejected", answering({ approved: false, note: "No" }), "succeeded"],
  ["still open", undefined, "waiting"],
  ["cancelled", (runtime, id) => runtime.cancel(id), "cancelled"],
])("an approval that is %s", async (_, then, status) => {
  await expectFaithful(review, await record({ workflows: [review], clock: fakeClock() }, [9], then), status);
});

test("an expired approval, a year's sleep, a message and a silence take no time", async () => {
  const clock = fakeClock();
  const task = flow((g) => [
    g.call("review", review, 1),
    g.sleep("nap", 3e10),
    g.receive(
      "note",
      "notes",
      z.string().transform((text) => text.length),
    ),
    g.receive("none", "silent", z.any(), { timeoutMs: 10 }),
  ]);
  const history = await record({ workflows: [task], clock }, [1], async (runtime, id) => {
    await runtime.send(id, "notes", "hello");
    await clock.advance(3e10);
  });
  await expectFaithful(task, history, "succeeded");
});

test.each([
  ["a workflow", "failed", () => flow((g) => g.call("slow", read("slow", never), 1), { timeoutMs: 10 })],
  ["a call", "failed", () => flow((g) => g.call("slow", read("slow", never), 1, { timeoutMs: 10 }))],
  [
    "a routine's call",
    "succeeded",
    () => {
      const slow = workflow({ name: "slow", input: z.any() }, (g) => g.call("slow", read("slow", never), 1));
      return routineOf((_, context) => context.call("a", slow, 1, { timeoutMs: 10 }).catch(({ code }) => code));
    },
  ],
])("the timeout of %s", async (_, status, make) => {
  await expectFaithful(make(), await record(make()), status);
});

test.each([
  ["left in doubt", undefined, "blocked"],
  ["settled", (runtime, id) => runtime.settle(id, "pay", { done: true, output: 3 }), "succeeded"],
])("a write that is %s", async (_, then, status) => {
  const task = flow((g) =>
    g.call(
      "mail",
      write("mail"),
      g.call(
        "pay",
        write("pay", () => Promise.reject(new Error("reset"))),
        1,
      ),
    ),
  );
  await expectFaithful(task, await record(task, [1], then), status);
});

test("an undo that failed", async () => {
  const task = flow((g) =>
    g.call("card", read("card", refuse), g.call("book", write("book", undefined, { compensate: refuse }), 1)),
  );
  await expectFaithful(task, await record(task), "blocked");
});

test.each(["graph", "routine"])("a %s that failed and was retried", async (way) => {
  let isDown = true;
  const card = read("card", () => (isDown ? refuse() : "ok"));
  const task =
    way === "graph"
      ? flow((g) => [
          g.call("card", card, 1),
          g.call(
            "slow",
            read("slow", () => (isDown ? never() : 1)),
            1,
          ),
        ])
      : routineOf((_, context) =>
          context.call("card", card, 1).catch(async (error) => {
            await context.call("alert", write("alert"), 1);
            throw error;
          }),
        );
  const history = await record(task, [1], (runtime, id) => {
    isDown = false;
    return runtime.retry(id);
  });
  await expectFaithful(task, history, "succeeded");
});

test("a write that a cut-off run had not begun does not take the answer of its twin", async () => {
  let isRecording = true;
  const slowed = ({ path }) => (path === (isRecording ? "a" : "b") ? pause(5) : undefined);
  const config = {
    workflows: [flow((g) => [g.call("a", write("pay"), 1), g.call("b", write("pay"), 2)])],
    policies: [async (call) => (await slowed(call)) ?? { action: "rewrite", input: 0, reason: "Zero" }],
  };
  const [run] = await record(config);
  isRecording = false;
  const cuts = run.events.map((_, at) => ({ ...run, id: `cut-${at + 1}`, events: run.events.slice(0, at + 1) }));
  expect((await replayOn(config, cuts)).groups).toEqual([]);
});

test.each([1, -1])("a run that is cut off after any of its events, with answers in the order %i", async (order) => {
  const config = {
    workflows: [
      flow((g) =>
        g.map("items", [1, 2], { max: 2 }, (n) =>
          g.call(
            "review",
            review,
            g.step("id", g.call("a", read("a"), n), (it) => it),
          ),
        ),
      ),
    ],
    policies: [({ kind }) => (kind === "write" ? { action: "rewrite", input: 0, reason: "Zero" } : undefined)],
  };
  const [run] = await record(config, [1], async (runtime) => {
    const open = (await runtime.approvals()).sort((a, b) => order * a.path.localeCompare(b.path));
    for (const { id } of open) await runtime.answer(id, { approved: true });
  });
  const cuts = run.events.map((_, at) => ({ ...run, id: `cut-${at + 1}`, events: run.events.slice(0, at + 1) }));
  expect(await replayOn(config, cuts)).toMatchObject({ groups: [], unfinished: cuts.length - 1 });
});

test("a map over chunks, some of which a retry replaced", async () => {
  const pages = read("pages", async (_, { emit, attempt }) => {
    emit(1);
    emit(attempt * 10);
    await pause(5);
    if (attempt === 1) throw new Error("reset");
  });
  const task = flow((g) => {
    const source = g.call("pages", pages, 1);
    return g.map("each", g.chunks(source, z.number()), { max: 5 }, (n) =>
      g.call("save", write("save"), g.call("look", read("look"), n)),
    );
  });
  await expectFaithful(task, await record(task), "succeeded");
});

test("policies that rewrite, skip, deny, ask and look at earlier calls", async () => {
  const verdicts = { 1: { action: "rewrite", input: 10 }, 2: { action: "skip", output: 0 }, 3: { action: "deny" } };
  const paid = (run) => run.calls().filter(({ status }) => status === "succeeded").length;
  const config = {
    workflows: [
      flow((g) =>
        g.map("items", [1, 2, 3, 4, 5], { max: 5, concurrency: 1 }, (n) =>
          g.try(
            "try",
            () => g.call("pay", write("pay"), n),
            ({ code }) => code,
          ),
        ),
      ),
    ],
    policies: [
      async ({ input, run }) => ({
        reason: "Why",
        ...(verdicts[input] ?? { action: paid(run) > 2 ? "ask" : "allow" }),
      }),
    ],
  };
  await expectFaithful(config, await record(config, [1], answering({ approved: true })), "succeeded");
});

test("models that answer, need a repair or are down, on a machine without a model", async () => {
  const ask = (name, more) => llm({ name, input: z.any(), prompt: () => name, retries: 0, ...more });
  const pick = decision({
    name: "pick",
    input: z.any(),
    choices: { a: "A", b: "B" },
    summary: () => "pick",
    fallback: "a",
  });
  const task = flow((g) => [
    g.call("text", ask("text"), 1),
    g.call("value", ask("value", { output: z.object({ n: z.number().transform((n) => n + 1) }) }), 1),
    g.call("down", ask("down", { fallback: () => "Sorry" }), 1),
    g.call("pick", pick, 1),
  ]);
  const model = scriptedModel(({ messages }) => {
    const answers = { text: "Hi", value: messages.length > 1 ? '{"n":1}' : "Hm", pick: "b" };
    return answers[messages[0].content] ? { text: answers[messages[0].content], usage } : new Error("down");
  });
  const history = await record({ workflows: [task], models: { default: model } });
  expect((await expectFaithful(task, history, "succeeded")).tokens.was).toBe(60);
});

test("fallbacks for want of a model, on a machine that has one", async () => {
  const task = flow((g) =>
    g.call("a", llm({ name: "a", input: z.any(), prompt: () => "a", fallback: () => "Sorry" }), 1),
  );
  await expectFaithful({ workflows: [task], models: { default: scriptedModel([]) } }, await record(task), "succeeded");
});

test.each([{ toolCalls: 3 }, { tokens: 140 }])("a budget of %j that runs out, and few slots", async (budget) => {
  const call = budget.tokens ? llm({ name: "a", input: z.any(), prompt: () => "a", maxOutputTokens: 50 }) : write("a");
  const items = Array.from({ length: 12 }, (_, n) => n);
  const task = flow(
    (g) =>
      g.map("items", items, { max: 12 }, (n) =>
        g.try(
          "try",
          () => g.call("a", call, n),
          ({ code }) => code,
        ),
      ),
    { budget },
  );
  const config = {
    workflows: [task],
    models: { default: scriptedModel(() => ({ text: "ok", usage })) },
    limits: { concurrency: 2 },
  };
  const history = await record(config);
  expect(history[0].events.at(-1).output).toContain("budget_exceeded");
  await expectFaithful(config, history, "succeeded");
});

test("a routine's races, clock, chance and tools made at run time", async () => {
  const run = spy();
  const task = routineOf(async (_, context) => {
    const stamp = [await context.step("now", () => new Date()), await context.step("luck", Math.random)];
    const winner = await Promise.race([
      context.call(
        "slow",
        read("slow", () => pause(30).then(() => "slow")),
        1,
      ),
      context.call(
        "quick",
        read("quick", () => "quick"),
        1,
      ),
      context.sleep("limit", 1e9),
    ]);
    return context.call("save", write(`save-${winner}`, run), stamp);
  });
  const history = await record(task);
  await pause(2);
  const { notices } = await expectFaithful(task, history, "succeeded");
  expect(notices.map(({ message }) => message.split(" ")[0])).toEqual(["`now`", "`luck`"]);
  expect(run).toHaveBeenCalledOnce();
});

test("a conversation, whose turns are stored as what each adds", async () => {
  const task = routineOf(async (_, context) => {
    const messages = [];
    for (const turn of [1, 2, 3]) {
      messages.push({ role: "user", content: `Question ${turn}` });
      const { text } = await context.call(`turn-${turn}`, modelTurn(), { system: "Be brief", messages });
      messages.push({ role: "assistant", content: text });
    }
    return messages;
  });
  const history = await record({
    workflows: [task],
    models: { default: scriptedModel(() => ({ text: "ok", usage })) },
  });
  expect((await expectFaithful(task, history, "succeeded")).tokens.now).toBe(45);
});

test("tasks that the config replaces", async () => {
  const run = spy();
  const [inner, pay] = [workflow({ name: "inner", input: z.any() }, (g) => g.call("a", read("a"), 1)), write("pay")];
  const config = {
    workflows: [flow((g) => g.call("pay", pay, g.call("inner", inner, 2)))],
    overrides: [mock(inner).with(run), mock(pay).with(run)],
  };
  await expectFaithful(config, await record(config), "succeeded");
  expect(run).toHaveBeenCalledTimes(2);
});
