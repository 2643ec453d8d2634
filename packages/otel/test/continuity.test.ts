import { AlwaysOnSampler, ParentBasedSampler, TraceIdRatioBasedSampler } from "@opentelemetry/sdk-trace";
import { createRuntime } from "@ptc/core";
import { expect, test, vi } from "vitest";
import { otelObserver } from "../src/index.ts";
import { CALLER, CALLER_ID, flow, read, TRACE_ID, traced, write } from "./support.ts";

const echo = read("echo", (value) => value);
const plain = flow((g) => g.call("get", echo, 1));
const PLAIN = ["invoke_workflow flow", "  node get", "    execute_tool echo"];
const review = flow(
  (g) => g.approval("ask", { title: "Pay?", show: 1 }, { approved: () => g.call("pay", echo, 1), rejected: () => 0 }),
  "review",
);
const asking = flow((g) => g.call("review", review, null));

async function approve(runtime, { id }) {
  const [approval] = await runtime.approvals({ runId: id });
  await runtime.answer(approval.id, { approved: true, by: "Ada" });
  return runtime.resume(id);
}

const journalOf = (runtime, { id }) => Array.fromAsync(runtime.events(id, { follow: false }));

test("a queued run joins its caller's trace, even if the process that queued it does not trace", async () => {
  const otel = traced();
  const { id } = await otel.boot(plain, { observers: [] }).start(plain, { text: "Hi" }, { traceparent: CALLER });
  await otel.boot(plain).resume(id);
  expect(otel.tree(CALLER_ID)).toEqual(PLAIN);
  expect(otel.spans()[0].spanContext().traceId).toBe(TRACE_ID);
  expect(otel.attributes(PLAIN[0])).toMatchObject({
    "ptc.run.waited_ms": expect.any(Number),
    "ptc.input.summary": "{ text: string(2) }",
  });
});

test.each(["run", "start"])("%s() joins the active span", async (method) => {
  const otel = traced();
  const runtime = otel.boot(plain);
  const { id } = await otel.tracer.startActiveSpan("POST", (span) =>
    runtime[method](plain, null).finally(() => span.end()),
  );
  await runtime.resume(id);
  expect(otel.tree()).toEqual(["POST", ...PLAIN.map((line) => `  ${line}`)]);
});

test.each([
  "",
  "nonsense",
  `00-${"0".repeat(32)}-${CALLER_ID}-01`,
  `${CALLER}-more`,
  CALLER.toUpperCase(),
  `ff${CALLER.slice(2)}`,
  7,
])("the traceparent %j is ignored, and not stored", async (traceparent) => {
  const otel = traced();
  const runtime = otel.boot(plain);
  const [started] = await journalOf(runtime, await runtime.run(plain, null, { traceparent }));
  expect([started.traceparent, otel.tree()]).toEqual([undefined, PLAIN]);
});

test("a parked run is seen whole, and goes on in the same trace in another process", async () => {
  const otel = traced();
  const run = await otel.boot(asking).run(asking, null);
  const before = ["invoke_workflow flow", "  invoke_workflow review", "    node ask"];
  expect(otel.tree()).toEqual(before);
  expect([otel.attributes(before[0])["ptc.run.status"], otel.attributes("node ask")["ptc.node.status"]]).toEqual([
    "waiting",
    "waiting",
  ]);

  await otel.boot(asking).resume(run.id);
  expect(otel.tree()).toEqual(before);
  await approve(otel.boot(asking), run);
  const after = [
    "  invoke_workflow flow",
    "    invoke_workflow review",
    "      node pay",
    "        execute_tool echo",
    "      node ask",
  ];
  expect(otel.tree()).toEqual([...before, ...after]);
  expect(otel.attributes("node ask")).toMatchObject({
    "ptc.approval.status": "approved",
    "ptc.reason": "Approved by Ada",
  });
  expect((await otel.metrics())["ptc.run.duration"]).toMatchObject([{ value: { count: 1 } }]);
});

test.each([
  ["with a caller", CALLER, CALLER_ID],
  ["as a root", undefined, undefined],
])("whoever takes a run over sends the spans that its dead owner left open, %s", async (_, traceparent, root) => {
  // A sampler that is asked again about the dead process's root would say no.
  let roots = 0;
  const once = { shouldSample: () => (roots++ === 0 ? new AlwaysOnSampler().shouldSample() : { decision: 0 }) };
  const otel = traced({ sampler: new ParentBasedSampler({ root: once }) });
  const slow = write(
    "slow",
    (_, { attempt }) => {
      otel.tracer.startSpan("POST").end();
      return attempt === 1 ? new Promise(() => {}) : 1;
    },
    { idempotent: true, timeoutMs: 600_000 },
  );
  const inner = flow((g) => g.call("pay", slow, g.call("get", echo, 1)), "inner");
  const task = flow((g) => g.call("inner", inner, null));
  const store = { storeVersion: 1, open: vi.fn((options) => otel.store.open(options)) };
  const doomed = createRuntime({ workflows: [task], observers: [otel.observer], store });
  doomed.run(task, null, { id: "r1", traceparent }).catch(() => {});
  await vi.waitFor(() => expect(otel.named("POST")).toHaveLength(1), { timeout: 30_000 });
  doomed.close().catch(() => {});
  await store.open.mock.results[0].value.close();

  expect((await otel.boot(task).resume("r1")).status).toBe("succeeded");
  expect(otel.tree(root)).toEqual([
    "invoke_workflow flow !",
    ...["  invoke_workflow inner !", "    node get", "      execute_tool echo"],
    ...["    node pay !", "      execute_tool slow !", "        POST"],
    ...[
      "  invoke_workflow flow",
      "    invoke_workflow inner",
      "      node pay",
      "        execute_tool slow",
      "          POST",
    ],
  ]);
});

test("a retry, a settlement and a spawned run stay in the trace", async () => {
  const otel = traced();
  let isUp = false;
  const check = read("check", () => (isUp ? 1 : Promise.reject(new Error("Down"))), { retries: 0 });
  const send = write("send", () => Promise.reject(new Error("Reset")));
  const inner = flow((g) => g.call("send", send, g.call("check", check, null)), "inner");
  const task = flow((g) => g.spawn("later", plain, g.call("inner", inner, null)), "outer");
  const runtime = otel.boot(task);
  const { id } = await runtime.run(task, null);
  isUp = true;
  await runtime.retry(id);
  await runtime.resume(id);
  expect(otel.attributes("node send")).toMatchObject({ "ptc.node.status": "in_doubt", "error.type": "in_doubt" });
  await runtime.settle(id, "inner/send", { done: true, output: 1 });
  await runtime.resume((await runtime.resume(id)).output.runId);

  expect(otel.tree()).toEqual([
    ...["invoke_workflow outer !", "  invoke_workflow inner !", "    node check !", "      execute_tool check !"],
    ...["  invoke_workflow outer !", "    invoke_workflow inner", "      node check", "        execute_tool check"],
    ...["      node send !", "        execute_tool send !"],
    ...["  invoke_workflow outer", "    invoke_workflow inner", "      node send", "    node later"],
    ...PLAIN.map((line) => `      ${line}`),
  ]);
});

test("a run is sampled whole or not at all", async () => {
  const otel = traced({ sampler: new ParentBasedSampler({ root: new TraceIdRatioBasedSampler(0.5) }) });
  const runtime = otel.boot(asking);
  const counts = new Set();
  for (let index = 0; index < 40; index++) {
    const { id } = await approve(runtime, await runtime.run(asking, null));
    counts.add(otel.spans().filter(({ attributes }) => attributes["ptc.run.id"] === id).length);
  }
  expect(counts).toEqual(new Set([0, 8]));
});

test("joining a known id, or a second observer, adds no span", async () => {
  const otel = traced();
  const runtime = otel.boot(plain, { observers: [otel.observer, otel.observer] });
  for (const _ of [1, 2]) await runtime.run(plain, null, { id: "r1" });
  expect(otel.tree()).toEqual(PLAIN);
});

test.each([
  ["no observer", [], undefined],
  ["no SDK", [otelObserver()], undefined],
  ["no SDK and a caller", [otelObserver()], CALLER],
])("with %s, the journal gains no span", async (_, observers, traceparent) => {
  const runtime = traced().boot(asking, { observers });
  const journal = await journalOf(runtime, await approve(runtime, await runtime.run(asking, null, { traceparent })));
  expect(journal.at(-1).type).toBe("run.succeeded");
  expect(journal.flatMap((event) => event.span ?? event.traceparent ?? [])).toEqual(traceparent ? [traceparent] : []);
});
