import { llm, ModelError, memoryStore, PtcError, ToolError } from "@ptc/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { fakeClock } from "../../testing/src/index.ts";
import { flow, hang, read, scriptedModel, setUp, write } from "./support.ts";

/** Three runtimes on one store and one clock. */
function fleet(options = {}) {
  const clock = fakeClock({ now: 0 });
  const store = memoryStore();
  const workers = [0, 1, 2].map(() => setUp({ store, ...options }, clock));
  const onEach = (task) => clock.run(Promise.all(workers.map(({ runtime }) => runtime.run(task, null))));
  return { clock, store, workers, onEach };
}

/** A tool that takes `ms`, and notes when each call began and how many were in flight. */
function service(clock, ms, options, answer = (_index) => "ok") {
  const seen = { starts: [], inputs: [], inFlight: 0, peak: 0 };
  const call = async (input) => {
    const index = seen.starts.push(clock.now()) - 1;
    seen.inputs.push(input);
    seen.peak = Math.max(seen.peak, ++seen.inFlight);
    await clock.sleep(ms);
    seen.inFlight--;
    return answer(index);
  };
  return { seen, task: read("service", call, { timeoutMs: ms + 1, ...options }) };
}

const times = (count, task, options = {}) =>
  flow((g) => g.map("m", [...Array(count).keys()], { max: count }, (n) => g.call("t", task, n)), options);
const statuses = (runs) => runs.map(({ status }) => status);
const raise = (error) => {
  throw error;
};
const slowDown = (retryAfterMs) => raise(new ToolError("429", { retryAfterMs }));
const THRICE = ["succeeded", "succeeded", "succeeded"];

describe("across runtimes", () => {
  test("the cap holds and is used, and waiting costs no attempt or timeout", async () => {
    const { clock, onEach } = fleet();
    const { task, seen } = service(clock, 1000, { limits: { concurrency: 4 }, retries: 0 });
    expect(statuses(await onEach(times(8, task)))).toEqual(THRICE);
    expect(seen.peak).toBe(4);
    expect(clock.now()).toBeLessThan(7500);
  });

  test.each([5, 1000])("%i starts a second are evenly spaced, with no gaps", async (perSecond) => {
    const { clock, onEach } = fleet();
    const { task, seen } = service(clock, 1, { limits: { perSecond } });
    await onEach(times(40, task));
    expect(seen.starts).toEqual(Array.from({ length: 120 }, (_, index) => (index * 1000) / perSecond));
  });

  test.each([{ concurrency: 1 }, { perSecond: 100 }])("a busy runtime does not starve another: %o", async (limits) => {
    const { clock, workers } = fleet();
    const { task } = service(clock, 10, { limits });
    const busy = workers[0].runtime.run(times(500, task), null);
    await clock.advance(100);
    expect((await workers[1].run(task)).endedAt).toBeLessThan(600);
    await clock.run(busy);
  });

  test("tenants take turns in line", async () => {
    const { clock, workers } = fleet();
    const { task, seen } = service(clock, 10, { limits: { concurrency: 1 } });
    const busy = workers[0].runtime.run(times(100, task), null, { tenant: "large" });
    await clock.advance(5);
    await workers[0].run(task, "small", { tenant: "small" });
    expect(seen.inputs.indexOf("small")).toBe(2);
    await clock.run(busy);
  });

  test("Retry-After stops them all, and one probe goes first", async () => {
    const { clock, onEach } = fleet();
    const answer = (index) => (index < 2 ? slowDown(2000) : "ok");
    const { task, seen } = service(clock, 100, { limits: { perSecond: 5 } }, answer);
    expect(statuses(await onEach(times(2, task)))).toEqual(THRICE);
    expect(seen.starts.slice(0, 3)).toEqual([0, 2100, 4200]);
  });

  test("the others follow a probe that takes long, and go together after one that succeeds", async () => {
    for (const [ms, least, most] of [
      [1000, 1000, 1200],
      [20_000, 5000, 5300],
    ]) {
      const { clock, workers, onEach } = fleet();
      const { task, seen } = service(clock, ms, { limits: {}, retries: 0 }, (index) => index > 0 || slowDown(500));
      await workers[0].run(task);
      await onEach(times(2, task));
      const [, probe, ...others] = seen.starts;
      expect([probe, others.length]).toEqual([ms + 500, 5]);
      for (const start of others) expect(start - probe).toSatisfy((after) => after >= least && after <= most);
    }
  });

  test("a model's limits and Retry-After are shared too", async () => {
    const asked = [];
    const turns = () => (asked.push(clock.now()) === 1 ? raise(new ModelError("429", { retryAfterMs: 3000 })) : "A");
    const model = { ...scriptedModel(turns), limits: { perSecond: 1 } };
    const { clock, onEach } = fleet({ models: { default: model } });
    await onEach(llm({ name: "ask", input: z.any(), prompt: () => "Q" }));
    expect(asked).toEqual([0, 3000, 4000, 5000]);
  });

  test("faults add up, and one probe tests the broken service", async () => {
    const { clock, workers, onEach } = fleet();
    const limits = { breakAfter: 3, breakMs: 5000 };
    const { task, seen } = service(clock, 100, { limits, retries: 0 }, (index) => index > 3 || raise(new Error("500")));
    const codes = async () => (await onEach(task)).map(({ error }) => error?.code ?? "ok").sort();
    for (const { run } of workers) await run(task);
    expect(await codes()).toEqual(["circuit_open", "circuit_open", "circuit_open"]);
    await clock.advance(5000);
    expect(await codes()).toEqual(["circuit_open", "circuit_open", "error"]);
    await clock.advance(5000);
    expect(await codes()).toEqual(["circuit_open", "circuit_open", "ok"]);
    expect([await codes(), seen.starts.length]).toEqual([["ok", "ok", "ok"], 8]);
  });

  test("a runtime that closes at once still passes on what it learnt", async () => {
    const { clock, workers } = fleet();
    const { task, seen } = service(clock, 1, { limits: {}, retries: 0 }, (index) => index > 0 || slowDown(999));
    await clock.run(workers[0].runtime.run(task, null).then(() => workers[0].runtime.close()));
    await workers[1].run(task);
    expect(seen.starts).toEqual([0, 1000]);
  });

  test("a wild Retry-After closes the service for an hour at most", async () => {
    const { clock, workers } = fleet();
    const { task } = service(clock, 1, { limits: {}, retries: 0 }, (index) => index > 0 || slowDown(Infinity));
    await workers[0].run(task);
    await clock.advance(3_600_000);
    expect((await workers[1].run(task)).status).toBe("succeeded");
  });

  test("a raised rate takes effect at once", async () => {
    const { workers } = fleet();
    await workers[0].run(read("service", () => 1, { limits: { perSecond: 1e-6 } }));
    expect((await workers[1].run(read("service", () => 1, { limits: { perSecond: 10 } }))).endedAt).toBe(100);
  });
});

describe("parking", () => {
  test("a wait that is known to be long parks at once, and costs no attempt", async () => {
    const { clock, workers } = fleet();
    const paid = [];
    const pay = write("pay", () => paid.push(clock.now()), { limits: { perSecond: 1 / 60 } });
    const task = flow((g) => [g.call("a", pay, 1), g.call("b", pay, 2), g.call("c", pay, 3)], {
      budget: { toolCalls: 3 },
    });
    const { id, status } = await workers[0].run(task);
    expect([status, clock.now()]).toEqual(["waiting", 0]);
    workers[0].runtime.work();
    const ended = await clock.run(workers[0].runtime.wait(id, { until: "ended" }));
    expect([ended.status, ended.usage.toolCalls, paid]).toEqual(["succeeded", 3, [0, 60_000, 120_000]]);
  });

  test.each([
    [undefined, 30_000],
    [2000, 2000],
  ])("with parkAfterMs %s, a wait for a slot parks after %i ms", async (parkAfterMs, ms) => {
    const { clock, workers } = fleet({ limits: { parkAfterMs } });
    const { task, seen } = service(clock, 100_000, { limits: { concurrency: 1 }, retries: 0 });
    workers[0].runtime.run(task, null);
    const parked = await workers[1].run(task);
    expect([parked.status, parked.nodes.service.attempts, clock.now()]).toEqual(["waiting", 0, ms]);
    workers[1].runtime.work();
    expect((await clock.run(workers[1].runtime.wait(parked.id, { until: "ended" }))).status).toBe("succeeded");
    expect(seen.peak).toBe(1);
  });

  test("a backoff parks by the same setting", async () => {
    const { run } = setUp({ limits: { parkAfterMs: 1000 } });
    expect((await run(read("busy", () => slowDown(1001)))).status).toBe("waiting");
  });

  test("a run that is being served keeps its places, so the service never idles", async () => {
    const { clock, workers } = fleet();
    const { task } = service(clock, 5000, { limits: { concurrency: 2 } });
    expect(await workers[0].run(times(40, task))).toMatchObject({ status: "succeeded", endedAt: 100_000 });
  });

  test("a cancelled call leaves the line and holds nothing", async () => {
    const { clock, workers } = fleet();
    const stuck = read("service", hang, { limits: { concurrency: 1 } });
    const runs = workers.slice(0, 2).map(({ runtime }, index) => runtime.run(stuck, null, { id: `run-${index}` }));
    await clock.advance(1000);
    for (const id of ["run-1", "run-0"]) await workers[2].runtime.cancel(id);
    await clock.run(Promise.all(runs));
    const free = read("service", () => 1, { limits: { concurrency: 1 } });
    expect((await workers[2].run(free)).endedAt).toBe(1000);
  });
});

describe("the store", () => {
  /** `around` stands between the runtime and the store's `swapLimit`. */
  function withSwap(store, around) {
    const open = (options) => {
      const session = store.open(options);
      const swap = session.swapLimit.bind(session);
      session.swapLimit = (...args) => around(() => swap(...args));
      return session;
    };
    return { storeVersion: 1, open };
  }

  test("is not asked about a tool without limits", async () => {
    const { run } = setUp({ store: withSwap(memoryStore(), () => expect.unreachable()) });
    expect((await run(read("free", () => 1))).status).toBe("succeeded");
  });

  test("may lose requests and answers, and no slot is lost or gained", async () => {
    const clock = fakeClock({ now: 0 });
    let count = 0;
    const away = new PtcError("store_unavailable", "Away");
    const store = withSwap(memoryStore(), async (swap) => {
      const turn = ++count % 7;
      await clock.sleep(turn);
      const record = turn === 3 ? raise(away) : await swap();
      await clock.sleep(turn);
      return turn === 5 ? raise(away) : record;
    });
    const { task, seen } = service(clock, 100, { limits: { concurrency: 3 } });
    const runs = [0, 1, 2].map(() => setUp({ store }, clock).runtime.run(times(20, task), null));
    expect(statuses(await clock.run(Promise.all(runs)))).toEqual(THRICE);
    expect(seen.peak).toBe(3);
  });

  test("may be slow, and no second holds a start too many", async () => {
    const clock = fakeClock({ now: 0 });
    const store = withSwap(memoryStore(), (swap) => clock.sleep(20).then(swap));
    const { task, seen } = service(clock, 1, { limits: { perSecond: 5 } });
    await clock.run(Promise.all([0, 1, 2].map(() => setUp({ store }, clock).runtime.run(times(5, task), null))));
    const spans = seen.starts.slice(5).map((at, index) => at - seen.starts[index]);
    expect(Math.min(...spans)).toBeGreaterThan(1010);
    expect(Math.max(...spans)).toBeLessThan(1100);
  });

  test("keeps the time, so runtimes whose clocks differ still space their calls", async () => {
    const clock = fakeClock({ now: 1_000_000 });
    const shared = memoryStore();
    const store = { storeVersion: 1, open: () => shared.open({ clock }) };
    const { task, seen } = service(clock, 1, { limits: { perSecond: 2 } });
    const runs = [-90_000, 0, 70_000].map((skew) =>
      setUp({ store }, { ...clock, now: () => clock.now() + skew }).runtime.run(times(2, task), null),
    );
    await clock.run(Promise.all(runs));
    expect(seen.starts.map((at) => at - 1_000_000)).toEqual([0, 500, 1000, 1500, 2000, 2500]);
  });
});

test("a model is told whether a budget has reserved its cost", async () => {
  const told = [];
  const inner = scriptedModel(() => "A");
  const generate = (request, context) => told.push(context.isBudgeted) && inner.generate(request, context);
  const { run } = setUp({ models: { default: { ...inner, generate } } });
  const ask = llm({ name: "ask", input: z.any(), prompt: () => "Q" });
  await run(ask);
  await run(flow((g) => g.call("ask", ask, 1), { budget: { tokens: 50_000 } }));
  expect(told).toEqual([false, true]);
});
