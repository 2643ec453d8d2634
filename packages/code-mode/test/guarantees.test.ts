import { memoryStore, ToolError } from "@ptc/core";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { approve, askFor, coder, lastReply, modelOf, open, program, read, write } from "./support.ts";

const echo = read("echo", (input) => input);
const pause = write("pause", () => null);
const policies = [askFor("pause")];

test("14: every call of a program meets the policies, as the real tool with its final arguments", async () => {
  const [paid, seen] = [[], []];
  const pay = write("pay", ({ usd }) => paid.push(usd) && usd, { input: z.object({ usd: z.number() }) });
  const verdicts = {
    2: { action: "deny" },
    3: { action: "rewrite", input: { usd: 30 } },
    4: { action: "skip", output: "skipped" },
    5: { action: "ask" },
  };
  const rule = ({ input }) => verdicts[input.usd] && { ...verdicts[input.usd], reason: "Because" };
  const witness = ({ tool, kind, origin, input }) => void seen.push([tool, kind, origin, input.usd].join());
  const task = coder({ tools: [pay] });
  const code = "return Promise.all([1, 2, 3, 4, 5].map((usd) => tools.pay({ usd }).catch((error) => error.code)))";
  const runtime = open(task, modelOf(code), { policies: [rule, witness] });

  const { id, status } = await runtime.run(task, null);
  expect([status, paid.toSorted()]).toEqual(["waiting", [1, 30]]);
  expect(await runtime.approvals()).toMatchObject([
    { path: "program-1/5-pay", show: { tool: "pay", input: { usd: 5 } } },
  ]);
  const { output } = await approve(runtime, id, { approved: false });
  expect(JSON.parse(output.split("\n")[0])).toEqual([1, "policy_denied", 30, "skipped", "approval_rejected"]);
  expect(seen.toSorted()).toEqual(["pay,write,model,1", "pay,write,model,30", "pay,write,model,5"]);
});

describe("18: a program resumes as it ran", () => {
  test("with the clock and the random numbers that it had, and a clock that has moved on since", async ({
    onTestFinished,
  }) => {
    const task = coder({ tools: [pause] });
    const code = `const before = [Date.now(), Math.random(), Math.random(), new Date().getHours()];
      await tools.pause(before);
      return [before, Date.now()];`;
    const runtime = open(task, modelOf(code), { policies });
    vi.stubEnv("TZ", "Asia/Tokyo");
    vi.setSystemTime("2031-05-01T03:00:00Z");
    onTestFinished(() => vi.useRealTimers().unstubAllEnvs());
    await Promise.all([runtime.run(task, null), runtime.run(task, null)]);
    const approvals = await runtime.approvals();
    const [shown, other] = approvals.map(({ show }) => show.input);
    expect(shown).toEqual([Date.now(), expect.any(Number), expect.any(Number), 3]);
    expect(new Set([shown[1], shown[2], other[1], other[2]]).size).toBe(4);

    vi.setSystemTime("2031-05-04T00:00:00Z");
    expect(JSON.parse((await approve(runtime, approvals[0].runId)).output)).toEqual([shown, Date.now()]);
  });

  test.each([1, 2, 3, 4, 5])("with the same winners of races and order of parallel calls, seed %i", async (seed) => {
    const made = [];
    const slow = read("slow", async (n) => {
      made.push(n);
      await new Promise((resolve) => setTimeout(resolve, (n * 7919 * seed) % 11));
      if (n % 5 === 4) throw new ToolError("No.");
      return n;
    });
    const code = `const order = [];
      const call = (n) => tools.slow(n).catch(() => -n).then((value) => order.push(value) && value);
      for (let base = 0; base < 30; base += 10) {
        const chain = async (n) => { await call(n); return call(n + 3) };
        order.push("won " + await Promise.race([chain(base), chain(base + 1), chain(base + 2)]));
        await tools.pause([...order]);
      }
      return order;`;
    const task = coder({ tools: [slow, pause] });
    const store = memoryStore();
    let run = await open(task, modelOf(code), { store, policies }).run(task, null);
    const shown = [];
    while (run.status === "waiting") {
      const runtime = open(task, modelOf(code), { store, policies });
      shown.push((await runtime.approvals())[0].show.input);
      run = await approve(runtime, run.id);
    }
    const order = JSON.parse(run.output);
    expect(shown).toHaveLength(3);
    for (const earlier of shown) expect(order.slice(0, earlier.length)).toEqual(earlier);
    expect([order.length, made.length, new Set(made).size]).toEqual([21, 18, 18]);
  });

  test.each([1, 2, 3, 5])("when its process leaves after every %i results, wherever that falls", async (calls) => {
    const written = [];
    const note = write("note", (entry) => written.push(entry));
    const code = `const seen = [];
      await Promise.all([0, 1, 2].map(async (lane) => {
        for (let n = 0; n < 3; n++) {
          const mark = await Promise.race([tools.echo(Math.random()), tools.echo(Date.now())]);
          await tools.note([seen.push([lane, mark]), lane, mark]);
        }
      }));
      return seen.map((entry, index) => [index + 1, ...entry]);`;
    const task = coder({ tools: [echo, note] });
    const store = memoryStore();
    let run = await open(task, modelOf(code), { store }).start(task, null);
    let processes = 0;
    for (; run.status === "queued"; processes++) {
      const runtime = open(task, modelOf(code), { store });
      let left = calls;
      runtime.observe({ onEvent: ({ type }) => type === "node.succeeded" && --left === 0 && runtime.close() });
      run = await runtime.resume(run.id);
    }
    expect(processes).toBeGreaterThan(3);
    expect(written.toSorted(([a], [b]) => a - b)).toEqual(JSON.parse(run.output));
    expect(written).toHaveLength(9);
  });

  test("parking runs no `catch` and no `finally`", async () => {
    const notes = [];
    const task = coder({ tools: [pause, write("note", (text) => notes.push(text))] });
    const code =
      "try { await tools.pause() } catch { await tools.note('catch') } finally { await tools.note('finally') }";
    const runtime = open(task, modelOf(code), { policies });
    const { id } = await runtime.run(task, null);
    expect(notes).toEqual([]);
    await approve(runtime, id);
    expect(notes).toEqual(["finally"]);
  });

  test("or is blocked, if a deploy took away a tool that it has called", async () => {
    const store = memoryStore();
    const model = modelOf("await tools.echo(1); await tools.pause(); return 'done'");
    const [before, after] = [coder({ tools: [echo, pause] }), coder({ tools: [pause] })];
    const { id } = await open(before, model, { store, policies }).run(before, null);
    const blocked = await approve(open(after, model, { store, policies }), id);
    expect(blocked).toMatchObject({
      status: "blocked",
      error: { code: "incompatible_code", path: "program-1/1-echo" },
    });

    const restored = open(before, model, { store, policies });
    await restored.retry(id);
    expect((await restored.resume(id)).output).toBe("done");
  });

  test("a write in doubt blocks the run, and the program cannot catch that", async () => {
    const task = coder({ tools: [write("pay", () => Promise.reject(new Error("Connection reset")))] });
    const runtime = open(task, modelOf("return tools.pay().catch(() => tools.pay())"));
    const run = await runtime.run(task, null);
    expect(run).toMatchObject({ status: "blocked", usage: { toolCalls: 1 } });
    await runtime.settle(run.id, "program-1/1-pay", { done: true, output: "paid" });
    expect((await runtime.resume(run.id)).output).toBe("paid");
  });
});

test("22: the journal grows in step with turns and with calls", async () => {
  async function journalBytes(turns, calls) {
    const task = coder({ tools: [echo], maxTurns: 50 });
    const code = `for (let i = 0; i < ${calls}; i++) await tools.echo("x".repeat(100)); return "y".repeat(1000)`;
    const runtime = open(task, modelOf(...Array(turns).fill(code)));
    const run = await runtime.run(task, null);
    expect(run.usage).toMatchObject({ modelCalls: turns + 1, toolCalls: turns * calls });
    return JSON.stringify(await Array.fromAsync(runtime.events(run.id))).length;
  }
  expect(await journalBytes(40, 1)).toBeLessThan(4.2 * (await journalBytes(10, 1)));
  expect(await journalBytes(1, 80)).toBeLessThan(4.2 * (await journalBytes(1, 20)));
});

test("25: each call has one result, and a deploy changes nothing that the model was shown", async () => {
  const store = memoryStore();
  const vendorState = { provider: "scripted", model: "scripted", data: { signature: "opaque" } };
  const mixed = [
    ...program("return tools.echo('first')").toolCalls,
    { name: "echo", input: {} },
    ...program("return 'never'").toolCalls,
    { name: "run_program", input: "{ code" },
  ];
  const script = modelOf({ toolCalls: mixed }, "await tools.pause(); return Object.keys(tools)");
  const model = { ...script, generate: async (...args) => ({ ...(await script.generate(...args)), vendorState }) };
  const before = coder({ tools: [echo, pause], system: "One" });
  const after = coder({
    tools: [read("more", () => 1), pause, echo],
    system: "Two",
    prompt: () => "New",
    limits: { calls: 0 },
  });
  const { id } = await open(before, model, { store, policies }).run(before, null);
  await approve(open(after, model, { store, policies }), id);

  const [, earlier, last] = script.requests;
  expect({ ...last, messages: last.messages.slice(0, 3) }).toEqual(earlier);
  expect(lastReply(last)).toBe('["echo","pause"]');
  const [, asked, answered] = last.messages;
  expect(asked.vendorState).toEqual(vendorState);
  expect(answered.results.map(({ callId }) => callId)).toEqual(asked.toolCalls.map((call) => call.id));
  expect(answered.results.map(({ content }) => content.slice(0, 8))).toEqual([
    "first",
    "Not run.",
    "Not run,",
    "Not run.",
  ]);
});
