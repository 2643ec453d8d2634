import { routine, ToolError } from "@ptc/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { flow, read, setUp, write } from "./support.ts";

const echo = read("echo", (input) => input);
const broken = read("broken", () => {
  throw new ToolError("No such order", { code: "not_found" });
});

test("match records why it took its arm, and an open string falls to default", async () => {
  const task = flow((g, input) =>
    g.match("route", input.topic, { a: () => g.call("a", echo, "A"), default: () => "other" }),
  );
  const { run } = setUp();
  expect(await run(task, { topic: "a" })).toMatchObject({
    output: "A",
    nodes: { route: { arm: "a", reason: 'input.topic is "a"' } },
  });
  expect(await run(task, { topic: "constructor" })).toMatchObject({
    output: "other",
    nodes: { a: { status: "skipped" } },
  });
});

test("try hands the error to recover", async () => {
  const task = flow((g) =>
    g.try(
      "t",
      () => g.call("order", broken, null),
      (error) => error,
    ),
  );
  expect((await setUp().run(task)).output).toEqual({ code: "not_found", message: "No such order", path: "order" });
});

describe("map", () => {
  test("keeps the items' order and its concurrency", async () => {
    const { run, clock } = setUp();
    const started = [];
    const slow = read("slow", async (ms) => {
      started.push(clock.now());
      await clock.sleep(ms);
      return ms;
    });
    const { output } = await run(
      flow((g) => g.map("m", [30, 10, 5, 1], { max: 4, concurrency: 2 }, (ms) => g.call("s", slow, ms))),
    );
    expect(output).toEqual([30, 10, 5, 1]);
    expect(started).toEqual([0, 0, 10, 15]);
  });

  test("past max, fails before any item starts", async () => {
    const run = await setUp().run(
      flow((g, items) => g.map("m", items, { max: 2 }, (n) => g.call("e", echo, n))),
      [1, 2, 3],
    );
    expect(run).toMatchObject({ status: "failed", error: { code: "too_many_items" }, usage: { toolCalls: 0 } });
  });

  test("an item that only waits frees its slot", async () => {
    const arms = { approved: () => 1, rejected: () => 0 };
    const { run, runtime } = setUp();
    await run(
      flow((g) =>
        g.map("m", [1, 2, 3], { max: 3, concurrency: 1 }, (n) => g.approval("ok", { title: "?", show: n }, arms)),
      ),
    );
    expect((await runtime.approvals()).map(({ show }) => show)).toEqual([1, 2, 3]);
  });
});

test.each([
  [0, { value: 3, done: false, rounds: 3 }],
  [3, { value: 5, done: true, rounds: 2 }],
  [9, { value: 9, done: true, rounds: 0 }],
])("a loop from %i asks until before each round", async (start, output) => {
  const task = flow((g, input) =>
    g.loop("l", input, { max: 3, until: (n) => n >= 5 }, (n) => g.step("next", n, (value) => value + 1)),
  );
  expect((await setUp().run(task, start)).output).toEqual(output);
});

test("after orders without data, and priority orders the ready", async () => {
  const order = [];
  const note = read("note", async (name) => void order.push(name));
  const task = flow((g) => {
    const low = g.call("low", note, "low", { priority: -1 });
    g.call("after", note, "after", { after: [low], priority: 9 });
    g.call("plain", note, "plain");
    g.call("high", note, "high", { priority: 5 });
  });
  await setUp({ limits: { concurrency: 1 } }).run(task);
  expect(order).toEqual(["high", "plain", "low", "after"]);
});

test("a sleep parks the run, and a worker wakes it", async () => {
  const task = flow((g) => g.call("next", echo, "woke", { after: [g.sleep("nap", 86_400_000)] }));
  const { run, runtime, clock } = setUp({ workflows: [task] });
  const parked = await run(task);
  expect(parked).toMatchObject({
    status: "waiting",
    nodes: { nap: { until: 86_400_000 }, next: { status: "pending" } },
  });
  runtime.work();
  await clock.advance(86_399_999);
  expect((await runtime.get(parked.id)).status).toBe("waiting");
  await clock.advance(1);
  expect((await runtime.get(parked.id)).output).toBe("woke");
});

test("receive refuses a misfit, takes messages in order, and gives null on timeout", async () => {
  const task = flow((g) => {
    const first = g.receive("first", "chat", z.string());
    const second = g.receive("second", "chat", z.string(), { after: [first] });
    return [first, second, g.receive("third", "chat", z.string(), { after: [second], timeoutMs: 50 })];
  });
  const { run, runtime, resume, clock } = setUp();
  const { id } = await run(task);
  await expect(runtime.send(id, "chat", 5)).rejects.toMatchObject({ code: "invalid_input" });
  for (const message of ["a", 5, "b"]) await runtime.send(id, "chat", message);
  await resume(id);
  await clock.advance(50);
  expect((await resume(id)).output).toEqual(["a", "b", null]);
  await expect(runtime.send(id, "chat", "late")).rejects.toMatchObject({ code: "run_ended" });
});

test("a spawned run has its parent's tenant and fails by itself", async () => {
  const { run, resume } = setUp();
  const parent = await run(
    flow((g) => g.spawn("child", broken, null)),
    null,
    { tenant: "acme" },
  );
  expect(parent.status).toBe("succeeded");
  expect(await resume(parent.output.runId)).toMatchObject({ workflow: "broken", tenant: "acme", status: "failed" });
});

test("a key's slash is escaped, so it cannot pose as a nested path", async () => {
  const { nodes } = await setUp().run(flow((g) => [g.call("a/b", echo, 1), g.call("$x", echo, 1)]));
  expect(Object.keys(nodes)).toEqual(["a%2Fb", "%24x"]);
});

test("a failure that a routine never looks at still fails it", async () => {
  const careless = routine({
    name: "careless",
    input: z.any(),
    run: async (_, context) => void context.call("a", broken, null),
  });
  expect((await setUp().run(careless)).error).toMatchObject({ code: "not_found", path: "a" });
});

describe("a map over chunks", () => {
  const Row = z.number();
  const pipeline = (source, body) =>
    flow((g) => g.map("m", g.chunks(g.call("source", source, null), Row), { max: 10 }, (row) => body(g, row)));

  test("reads start on each chunk as it comes; writes wait for the tool", async () => {
    const { run, clock } = setUp();
    const log = [];
    const source = read("source", async (_, { emit }) => {
      for (const row of [1, 2]) {
        emit(row);
        await clock.sleep(100);
      }
    });
    const logged = (kind) => (row) => {
      log.push(`${kind} ${row} at ${clock.now()}`);
      return row * 10;
    };
    const [look, save] = [read("look", logged("look")), write("save", logged("save"))];
    const { output } = await run(pipeline(source, (g, row) => g.call("save", save, g.call("look", look, row))));
    expect(output).toEqual([100, 200]);
    expect(log).toEqual(["look 1 at 0", "look 2 at 100", "save 10 at 200", "save 20 at 200"]);
  });

  test("a retry keeps the work on equal chunks and discards the rest", async () => {
    const { run, clock } = setUp();
    const [looked, saved] = [[], []];
    const source = read("source", async (_, { emit, attempt }) => {
      for (const row of attempt === 1 ? [1, 2, 3] : [1, 7]) emit(row);
      await clock.sleep(10);
      if (attempt === 1) throw new Error("reset");
    });
    const look = read("look", (row) => looked.push(row) && row);
    const save = write("save", (row) => saved.push(row) && row);
    const { output } = await run(pipeline(source, (g, row) => g.call("save", save, g.call("look", look, row))));
    expect({ output, looked, saved }).toEqual({ output: [1, 7], looked: [1, 2, 3, 7], saved: [1, 7] });
  });

  test("nothing is written if the tool fails", async () => {
    const source = read("source", async (_, { emit }) => {
      emit(1);
      throw new ToolError("Query failed");
    });
    const run = await setUp().run(pipeline(source, (g, row) => g.call("save", write("save", String), row)));
    expect(run).toMatchObject({ status: "failed", usage: { toolCalls: 1 } });
  });
});

describe("limits of a run", () => {
  test("nodes", async () => {
    const task = flow((g) => g.map("m", [1, 2, 3, 4], { max: 9 }, (n) => g.call("e", echo, n)));
    expect((await setUp({ limits: { nodes: 4 } }).run(task)).error.message).toMatch(/more than 4 nodes.*limits\.nodes/);
  });

  test("depth of tasks", async () => {
    const deep = routine({ name: "deep", input: z.any(), run: (_, context) => context.call("again", deep, null) });
    expect((await setUp().run(deep)).error.message).toMatch(/more than 32 tasks deep/);
  });

  test("size of a value, which is not retried", async () => {
    const run = await setUp({ limits: { valueBytes: 100 } }).run(read("big", () => "é".repeat(60)));
    expect(run).toMatchObject({ error: { code: "limit_exceeded" }, usage: { toolCalls: 1 } });
  });

  test("a long chain neither overflows the stack nor starves the event loop", async () => {
    const { runtime } = setUp();
    let done = 0;
    const count = read("count", async () => ++done);
    const task = flow((g) =>
      Array.from({ length: 20_000 }).reduce((last, _, index) => g.call(`n${index}`, count, last), 0),
    );
    const running = runtime.run(task, null);
    await new Promise((resolve) => setImmediate(resolve));
    expect(done).toBeLessThan(20_000);
    expect((await running).output).toBe(20_000);
  });
});
