import { llm, memoryStore, ToolError } from "@ptc/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { flow, hang, mock, read, scriptedModel, setUp, write } from "./support.ts";

const echo = read("echo", (input) => input);

test("invalid input rejects, names the field and stores nothing", async () => {
  const { runtime } = setUp();
  const task = flow(() => 1, { input: z.object({ items: z.array(z.object({ n: z.number() })) }) });
  await expect(runtime.run(task, { items: [{ n: "1" }] })).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining("items[0].n"),
  });
  const throwing = flow(() => 1, { input: z.string().transform(JSON.parse) });
  await expect(runtime.run(throwing, "{")).rejects.toMatchObject({ code: "invalid_input" });
  expect((await runtime.list()).runs).toEqual([]);
});

test("a known id joins its run, unless that is another's", async () => {
  const { runtime, clock } = setUp();
  let calls = 0;
  const slow = read("slow", () => clock.sleep(100).then(() => ++calls));
  const runs = await clock.run(Promise.all([1, 2, 3].map(() => runtime.run(slow, null, { id: "once" }))));
  expect(runs.map(({ output }) => output)).toEqual([1, 1, 1]);
  await expect(runtime.run(echo, null, { id: "once" })).rejects.toMatchObject({ code: "id_taken" });
  await expect(runtime.start(slow, null, { id: "once", tenant: "other" })).rejects.toMatchObject({ code: "id_taken" });
});

test("a worker takes started runs up to its concurrency", async () => {
  const store = memoryStore();
  const { runtime, clock } = setUp({ store });
  const slow = read("slow", () => clock.sleep(100));
  for (let index = 0; index < 5; index++) expect((await runtime.start(slow, null)).status).toBe("queued");
  setUp({ store, workflows: [slow] }, clock).runtime.work({ concurrency: 2 });
  await clock.advance(1000);
  expect((await runtime.list()).runs.map(({ endedAt }) => endedAt)).toEqual([300, 200, 200, 100, 100]);
});

test("lists newest first, by filter and page", async () => {
  const { runtime } = setUp();
  for (const id of ["a", "b", "c", "d", "e"]) await runtime.run(echo, null, { id, tenant: id === "d" ? "y" : "x" });
  const first = await runtime.list({ tenant: "x", limit: 2 });
  const second = await runtime.list({ tenant: "x", limit: 2, cursor: first.cursor });
  expect([...first.runs, ...second.runs].map(({ id }) => id)).toEqual(["e", "c", "b", "a"]);
  expect(second.cursor).toBeUndefined();
  await expect(runtime.list({ status: "faild" })).rejects.toThrow(/Did you mean "failed"/);
  await expect(runtime.list({ cursor: "nonsense" })).rejects.toMatchObject({ code: "invalid_input" });
});

test("events follow a run to its last, from any point", async () => {
  const { runtime, run, resume } = setUp();
  const { id } = await run(flow((g) => g.receive("r", "in", z.any())));
  const following = Array.fromAsync(runtime.events(id, { after: 1 }));
  await runtime.send(id, "in", new Date(5));
  await resume(id);
  const events = await following;
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 2));
  expect(events.at(-1)).toMatchObject({ type: "run.succeeded", output: new Date(5) });
});

test("a resume with nothing to do leaves no trace", async () => {
  const { runtime, run, resume } = setUp();
  const { id } = await run(flow((g) => g.receive("r", "in", z.any())));
  const journal = () => Array.fromAsync(runtime.events(id, { follow: false }));
  const before = await journal();
  expect((await resume(id)).status).toBe("waiting");
  expect(await journal()).toEqual(before);
});

test("observers see committed events and live text, and cannot fail the run", async () => {
  const [events, live] = [[], []];
  const faulty = { onEvent: () => Promise.reject(new Error("Down")), onLive: () => JSON.parse("{") };
  const observers = [faulty, { onEvent: (event) => events.push(event), onLive: (event) => live.push(event) }];
  const { run, runtime } = setUp({ observers, models: { default: scriptedModel(["Hi"]) } });
  const { id, output } = await run(llm({ name: "greet", input: z.any(), prompt: () => "Greet" }));
  expect(output).toBe("Hi");
  expect(events).toEqual(await Array.fromAsync(runtime.events(id)));
  expect(live).toEqual([{ type: "text", path: "greet", attempt: 1, text: "Hi" }]);
});

test("deps are made once for the run's tenant, and are never stored", async () => {
  const asked = [];
  const deps = async ({ tenant }) => asked.push(tenant) && { key: `secret-of-${tenant}` };
  const uses = read("uses", (_, context) => context.deps.key.endsWith(context.tenant));
  const { run, runtime } = setUp({ deps });
  const { id, output } = await run(
    flow((g) => [g.call("a", uses, null), g.call("b", uses, null)]),
    null,
    { tenant: "acme" },
  );
  expect({ output, asked }).toEqual({ output: [true, true], asked: ["acme"] });
  expect(JSON.stringify(await Array.fromAsync(runtime.events(id)))).not.toContain("secret");
});

test("deps that fail leave a write definitely undone", async () => {
  const run = await setUp({ deps: () => Promise.reject(new Error("Vault is sealed")) }).run(write("pay", () => 1));
  expect(run).toMatchObject({ status: "failed", error: { code: "deps_failed" }, usage: { toolCalls: 0 } });
});

test("an override replaces a workflow whole, and a mocked write never reaches its real undo", async () => {
  const real = [];
  const pay = write("pay", () => real.push("pay"), { compensate: () => real.push("undo") });
  const inner = flow((g) => g.call("pay", pay, null), { name: "inner" });
  const decline = read("decline", () => Promise.reject(new ToolError("No")));
  const overrides = [mock(inner).with(() => "mocked"), mock(pay).with(() => 0)];
  const { nodes } = await setUp({ overrides }).run(
    flow((g) => g.call("c", decline, [g.call("a", inner, null), g.call("b", pay, null)])),
  );
  expect(nodes).toMatchObject({ a: { output: "mocked", by: "override" }, b: { status: "undone" } });
  expect(real).toEqual([]);
});

test("close lets a running write end, and hands the run over", async () => {
  const store = memoryStore();
  const { runtime, clock } = setUp({ store });
  let writes = 0;
  const pay = write("pay", () => clock.sleep(500).then(() => ++writes));
  const look = read("look", (_, { attempt }) => (attempt === 1 ? hang() : "seen"), { retries: 0 });
  const task = flow((g) => [g.call("pay", pay, null), g.call("look", look, null)]);
  const running = runtime.run(task, null);
  await clock.advance(100);
  await clock.run(runtime.close());
  const { id, status } = await running;
  expect([status, clock.now()]).toEqual(["queued", 500]);
  await expect(runtime.get(id)).rejects.toMatchObject({ code: "closed" });
  expect((await setUp({ store, workflows: [task] }, clock).resume(id)).output).toEqual([1, "seen"]);
});

test("a run that kills five processes in a row is blocked until retried", async () => {
  const store = memoryStore();
  let isDeadly = true;
  const deadly = read("deadly", () => (isDeadly ? hang() : "ok"));
  const { id } = await setUp({ store }).runtime.start(deadly, null);
  for (let crashes = 0; crashes < 5; crashes++) {
    const session = store.open({});
    await session.claim(id);
    await session.close();
  }
  const { runtime, resume } = setUp({ store, workflows: [deadly] });
  isDeadly = false;
  expect([(await resume(id)).error.code, (await resume(id)).error.code]).toEqual(["crash_loop", "crash_loop"]);
  await runtime.retry(id);
  expect((await resume(id)).output).toBe("ok");
});

test("prune deletes only runs that ended before the time", async () => {
  const { runtime, run, clock } = setUp();
  await run(echo, null, { id: "old" });
  await run(
    flow((g) => g.receive("r", "in", z.any())),
    null,
    { id: "waiting" },
  );
  await clock.advance(10);
  await run(echo, null, { id: "new" });
  expect((await runtime.prune({ endedBefore: 10 })).runs).toBe(1);
  expect((await runtime.list()).runs.map(({ id }) => id)).toEqual(["new", "waiting"]);
});

test("an unknown name or id is an error that helps", async () => {
  const { runtime } = setUp({ workflows: [echo] });
  expect(() => runtime.workflow("ehco")).toThrow(/Did you mean "echo"/);
  expect(await runtime.get("\0")).toBeUndefined();
  await expect(runtime.resume("nope")).rejects.toMatchObject({ code: "unknown_run" });
  await expect(runtime.answer("nope", { approved: true })).rejects.toMatchObject({ code: "unknown_approval" });
});
