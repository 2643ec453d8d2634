import { ToolError } from "@ptc/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { flow, hang, read, setUp, write } from "./support.ts";

const reset = () => {
  throw new Error("Connection reset");
};

test.each([
  ["a read", read("t", hang), 10_000, 3],
  ["a search", read("t", hang, { preset: "search" }), 20_000, 2],
  ["a file read", read("t", hang, { preset: "file" }), 60_000, 2],
  ["a write", write("t", hang), 10_000, 1],
  ["an idempotent write", write("t", hang, { idempotent: true }), 10_000, 3],
])("%s has its default timeout and retries", async (_, task, timeoutMs, attempts) => {
  const { nodes } = await setUp().run(task);
  expect(nodes.t.attempts).toBe(attempts);
  expect(nodes.t.failures[0]).toMatchObject({ at: timeoutMs, error: { code: "timeout" } });
});

test("backoff doubles, with jitter", async () => {
  const gapsWith = async (random) => {
    const { failures } = (await setUp({ random }).run(read("t", reset, { retries: 3 }))).nodes.t;
    return failures.slice(1).map(({ at }, index) => at - failures[index].at);
  };
  expect(await gapsWith(() => 0)).toEqual([100, 200, 400]);
  expect(await gapsWith(() => 0.5)).toEqual([150, 300, 600]);
});

test("Retry-After is honoured, and a long one parks the run", async () => {
  const busy = (retryAfterMs) =>
    read("t", (_, { attempt }) => {
      if (attempt === 1) throw new ToolError("Busy", { retryAfterMs });
      return "ok";
    });
  expect((await setUp().run(busy(5000))).endedAt).toBe(5000);
  const { run, resume, clock } = setUp();
  const parked = await run(busy(3_600_000));
  expect(parked.status).toBe("waiting");
  await clock.advance(3_600_000);
  expect((await resume(parked.id)).output).toBe("ok");
});

test("a plain ToolError, invalid input and invalid output are not retried", async () => {
  const { run } = setUp();
  const refusing = read("t", () => Promise.reject(new ToolError("No")));
  const strict = read("t", () => "text", { input: z.object({ n: z.number() }), output: z.number() });
  expect((await run(refusing)).nodes.t.attempts).toBe(1);
  expect((await run(strict, { n: 1 })).nodes.t).toMatchObject({ attempts: 1, error: { code: "invalid_output" } });
  const { nodes } = await run(flow((g) => g.call("t", strict, { n: "1" })));
  expect(nodes.t).toMatchObject({ attempts: 0, input: { n: "1" }, error: { code: "invalid_input", message: /n: / } });
});

describe("timeouts nest", () => {
  test("a node's covers all its attempts, and aborts the signal", async () => {
    const signals = [];
    const slow = read("slow", (_, context) => signals.push({ ...context }.signal) && hang(), {
      timeoutMs: 1000,
      retries: 9,
    });
    const run = await setUp().run(flow((g) => g.call("t", slow, null, { timeoutMs: 1500 })));
    expect(run).toMatchObject({ endedAt: 1500, error: { code: "timeout", path: "t" } });
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
  });

  test("a run's counts running time, not waiting time", async () => {
    const { run, resume, clock } = setUp();
    const work = read("work", () => clock.sleep(600));
    const task = flow((g) => g.call("b", work, g.sleep("nap", 5000, { after: [g.call("a", work, null)] })), {
      timeoutMs: 1000,
    });
    const { id } = await run(task);
    await clock.advance(5000);
    expect(await resume(id)).toMatchObject({
      endedAt: 6000,
      error: { code: "timeout" },
      nodes: { b: { status: "cancelled" } },
    });
  });
});

describe("a tool's limits", () => {
  async function startTimes(limits, tenants = [undefined]) {
    const { runtime, clock } = setUp();
    const times = [];
    const limited = read("limited", () => times.push(clock.now()) && clock.sleep(100), {
      limits,
      timeoutMs: 101,
      retries: 0,
    });
    const task = flow((g) => g.map("m", [1, 2], { max: 2 }, (n) => g.call("t", limited, n)));
    const runs = await clock.run(
      Promise.all([...tenants, ...tenants].map((tenant) => runtime.run(task, null, { tenant }))),
    );
    expect(runs.map(({ error }) => error).filter(Boolean)).toEqual([]);
    return times;
  }

  test("concurrency holds across runs, and waiting uses up no timeout", async () => {
    expect(await startTimes({ concurrency: 2 })).toEqual([0, 0, 100, 100]);
  });

  test("perSecond spaces the calls", async () => {
    expect(await startTimes({ perSecond: 4 })).toEqual([0, 250, 500, 750]);
  });

  test("perTenant counts each apart", async () => {
    expect(await startTimes({ concurrency: 2, perTenant: true }, ["a", "b"])).toEqual([0, 0, 0, 0, 100, 100, 100, 100]);
  });

  test("the breaker opens, and closes after a good probe", async () => {
    const { run, clock } = setUp();
    let isDown = true;
    const flaky = read("flaky", () => (isDown ? reset() : "ok"), { retries: 0, limits: { breakAfter: 2 } });
    await run(flaky);
    await run(flaky);
    isDown = false;
    expect(await run(flaky)).toMatchObject({ error: { code: "circuit_open" }, usage: { toolCalls: 0 } });
    await clock.advance(30_000);
    expect([(await run(flaky)).output, (await run(flaky)).output]).toEqual(["ok", "ok"]);
  });
});
