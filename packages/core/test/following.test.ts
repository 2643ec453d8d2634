import { memoryStore } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { flow, read, setUp } from "./support.ts";

const brief = ({ type, attempt, chunk }) => (type === "chunk" ? `chunk ${attempt}.${chunk}` : type);

test("a stream puts each attempt's chunks before that attempt's end, from another runtime too", async () => {
  const store = memoryStore();
  const source = read("source", (_, { emit, attempt }) => {
    emit("a");
    emit("b");
    if (attempt === 1) throw new Error("reset");
  });
  const { runtime, clock } = setUp({ store });
  const { id } = await runtime.start(source, null);
  const streaming = Array.fromAsync(runtime.stream(id), brief);
  await clock.advance(0);
  await setUp({ store, workflows: [source] }, clock).resume(id);
  expect((await streaming).filter((type) => /^chunk|failed|succeeded/.test(type))).toEqual([
    ...["chunk 1.a", "chunk 1.b", "attempt.failed"],
    ...["chunk 2.a", "chunk 2.b", "node.succeeded", "run.succeeded"],
  ]);
});

test("a reader that falls behind gets the first chunks without a gap, and every committed event", async () => {
  const flood = read("flood", (_, { emit }) => {
    for (let index = 0; index < 10_000; index++) emit({ index, padding: "x".repeat(1000) });
  });
  const { runtime, resume } = setUp();
  const { id } = await runtime.start(flood, null);
  const reader = runtime.stream(id)[Symbol.asyncIterator]();
  await reader.next();
  await resume(id);
  const events = await Array.fromAsync({ [Symbol.asyncIterator]: () => reader });
  const indexes = events.filter(({ type }) => type === "chunk").map(({ chunk }) => chunk.index);
  expect(indexes).toEqual(indexes.map((_, index) => index));
  expect(indexes.length).toBeGreaterThan(500);
  expect(indexes.length).toBeLessThan(1100);
  expect(events.at(-1).type).toBe("run.succeeded");
});

test("wait gives a run once it parks or ends, or as it stands on abort", async () => {
  const task = flow((g) => g.receive("r", "in", z.any()));
  const { runtime, resume, clock } = setUp();
  const { id } = await runtime.start(task, null);
  const controller = new AbortController();
  const waits = [
    runtime.wait(id, { signal: controller.signal }),
    runtime.wait(id),
    runtime.wait(id, { until: "ended" }),
  ];
  await clock.advance(0);
  controller.abort();
  await clock.advance(0);
  await resume(id);
  await clock.advance(0);
  await runtime.send(id, "in", 1);
  await resume(id);
  expect((await Promise.all(waits)).map(({ status }) => status)).toEqual(["queued", "waiting", "succeeded"]);
});

test("an id is joined only by the same fingerprint", async () => {
  const { runtime } = setUp();
  const task = flow(() => 1);
  await runtime.start(task, null, { id: "a", fingerprint: "one" });
  expect((await runtime.run(task, null, { id: "a", fingerprint: "one" })).output).toBe(1);
  await expect(runtime.start(task, null, { id: "a", fingerprint: "two" })).rejects.toMatchObject({ code: "id_taken" });
});

test("count follows statuses, tenants and pruning", async () => {
  const { runtime } = setUp();
  const task = flow(() => 1);
  for (const tenant of ["a", "a", "b"]) await runtime.start(task, null, { tenant });
  await runtime.run(task, null, { tenant: "a" });
  const filters = [{}, { status: "queued" }, { status: "queued", limit: 2 }, { tenant: "a" }, { status: "succeeded" }];
  const counts = () => Promise.all(filters.map((filter) => runtime.count(filter)));
  expect(await counts()).toEqual([4, 3, 2, 3, 1]);
  await runtime.prune({ endedBefore: 1 });
  expect(await counts()).toEqual([3, 3, 2, 2, 0]);
});

test("an approval can be read after it is decided, and an observer can leave", async () => {
  const { runtime, run, resume } = setUp();
  const seen = [];
  const leave = runtime.observe({ onEvent: ({ type }) => seen.push(type) });
  const { id } = await run(
    flow((g) => g.approval("ok", { title: "?", show: 1 }, { approved: () => 1, rejected: () => 0 })),
  );
  const [approval] = await runtime.approvals();
  await runtime.answer(approval.id, { approved: false, by: "finance" });
  leave();
  await resume(id);
  expect(await runtime.approval(approval.id)).toEqual({ ...approval, status: "rejected", by: "finance" });
  expect(seen.at(-1)).toBe("run.waiting");
});
