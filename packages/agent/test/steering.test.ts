import { ToolError, workflow } from "@ptc/core";
import { fakeClock } from "@ptc/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { agentOf, answerAll, askFor, calls, play, read, resultsIn, write } from "./support.ts";

const echo = read("echo");
const lookup = read("lookup", () => ({ usd: 900 }));
const logged = (log, name) => write(name, (input) => log.push(input) && "ok");

test("calls of onStart really run before the first turn, as the program's, and the model reads them", async () => {
  const origins = [];
  const task = agentOf({ tools: [echo], programTools: [lookup], onStart: (flow) => flow.call(lookup, { id: 7n }) });
  const policies = [({ tool, origin }) => void origins.push(`${tool} ${origin}`)];
  const { requests, told, nodes } = await play(task, [calls("echo", "lookup")], { policies });
  expect(requests[0].messages.slice(1)).toMatchObject([
    { role: "assistant", toolCalls: [{ name: "lookup", input: { id: "7" } }] },
    { role: "tool", results: [{ content: '{"usd":900}' }] },
  ]);
  expect([origins, told()[2]]).toEqual([["lookup program", "echo model"], expect.stringContaining('no tool "lookup"')]);
  const reads = (await nodes()).filter(({ kind }) => kind === "read");
  expect(reads.map(({ path, origin }) => [path, origin])).toEqual([
    ["inserted-1-lookup", undefined],
    ["2-echo", "model"],
  ]);
});

describe("afterCall", () => {
  test("can pass on what toModel hides, without the model reading it in the inserted call", async () => {
    const log = [];
    const customer = read("customer", () => ({ card: "4242" }), { toModel: () => "Found" });
    const charge = logged(log, "charge");
    const afterCall = (call, flow) => call.isResultOf(customer) && flow.call(charge, call.output, { hideInput: true });
    const task = agentOf({ tools: [customer], programTools: [charge], afterCall });
    const { requests, told } = await play(task, [calls("customer")]);
    expect([log, told()]).toEqual([[{ card: "4242" }], ["Found", "ok"]]);
    expect(JSON.stringify(requests)).not.toContain("4242");
  });

  test("queues calls by priority, equal ones together, and a result can put a more urgent one first", async () => {
    const [clock, started] = [fakeClock({ now: 0 }), {}];
    const job = read("job", async (name) => {
      started[name] = clock.now();
      await clock.sleep(10);
    });
    const afterCall = (call, flow) => {
      if (call.input === "high") flow.call(job, "urgent", { priority: 9 });
      if (call.origin === "program") return;
      flow.call(job, "low", { priority: -1 });
      flow.call(job, "a");
      flow.call(job, "b");
      flow.call(job, "high", { priority: 5 });
    };
    const task = agentOf({ tools: [echo], programTools: [job], afterCall });
    const { run, told } = await play(task, [calls("echo")], { clock });
    expect(started).toEqual({ high: 0, urgent: 10, a: 20, b: 20, low: 30 });
    expect([run.usage.modelCalls, told().length]).toEqual([2, 6]);
  });

  test("sees each of two parallel results once, with what ended before it, and failures too", async () => {
    const seen = [];
    const down = read("down", () => Promise.reject(new ToolError("Down.", { code: "outage" })));
    const afterCall = (call, flow) => void seen.push([flow.calls.length, call.error?.code, flow.outputOf(lookup)]);
    await play(agentOf({ tools: [lookup, down], afterCall }), [calls("lookup", "down")]);
    expect(seen.map(([count]) => count)).toEqual([1, 2]);
    expect([seen.flatMap(([, code]) => code ?? []), seen[1][2]]).toEqual([["outage"], { usd: 900 }]);
  });

  test("sees the arguments that a policy put in place of the model's", async () => {
    const task = agentOf({ tools: [echo], afterCall: (call, flow) => flow.end(call.input) });
    const policies = [() => ({ action: "rewrite", input: "Capped", reason: "Too much" })];
    expect((await play(task, [calls("echo")], { policies })).run.output).toBe("Capped");
  });

  test("ends the run without a turn: its own calls run, and a held call and a slow read are dropped", async () => {
    const log = [];
    const [refund, audit] = [logged(log, "refund"), logged(log, "audit")];
    const slow = read("slow", () => new Promise(() => {}));
    const afterCall = (call, flow) => {
      if (!call.isResultOf(lookup)) return;
      flow.call(audit, "audited");
      flow.end("Stopped");
    };
    const task = agentOf({ tools: [lookup, refund, slow], programTools: [audit], afterCall });
    const { run, runtime } = await play(task, [calls("refund", "slow", "lookup")], { policies: [askFor("refund")] });
    expect([run.output, run.usage.modelCalls, log, await runtime.approvals()]).toEqual(["Stopped", 1, ["audited"], []]);
  });

  test("hands off once a running write has ended and been seen", async () => {
    const [clock, log] = [fakeClock(), []];
    const pay = write("pay", () => clock.sleep(500).then(() => log.push("paid")));
    const audit = logged(log, "audit");
    const desk = workflow({ name: "desk", input: z.any() }, (g, why) => g.call("file", logged(log, "file"), why));
    const afterCall = (call, flow) => {
      if (call.isResultOf(lookup)) flow.handOff(desk, `Above the limit: ${call.output.usd}`);
      if (call.isResultOf(pay)) flow.call(audit, "audited");
    };
    const task = agentOf({ tools: [lookup, pay], programTools: [desk, audit], afterCall });
    const { run } = await play(task, [calls("pay", "lookup")], { clock });
    expect([run.output, run.usage.modelCalls, log]).toEqual(["ok", 1, ["paid", "audited", "Above the limit: 900"]]);
  });

  test("an ending does not hide the failure of a call that came with it", async () => {
    const audit = write("audit", () => Promise.reject(new ToolError("Disk full.")));
    const onStart = (flow) => [flow.call(audit, null), flow.end("Fine")];
    expect((await play(agentOf({ programTools: [audit], onStart }), [])).run.error.message).toBe("Disk full.");
  });

  test.each([
    [{ approved: true }, undefined, "Done", ["before", "after"], "They approved it."],
    [{ approved: false, note: "No." }, "continue", "Done", ["before"], "They rejected it: No."],
    [{ approved: false }, undefined, "approval_rejected", ["before"], "Go"],
  ])("asks a person, and holds the model and what follows: %j %s", async (answer, onRejected, result, made, note) => {
    const log = [];
    const save = logged(log, "save");
    const afterCall = (call, flow) => {
      if (!call.isResultOf(lookup)) return;
      flow.call(save, "before");
      flow.ask({ title: "Go on?", show: call.output, onRejected });
      flow.call(save, "after");
    };
    const { run, runtime, requests } = await play(agentOf({ tools: [lookup, save], afterCall }), [calls("lookup")]);
    expect([requests.length, await runtime.approvals()]).toMatchObject([1, [{ title: "Go on?", show: { usd: 900 } }]]);
    const { output, error } = await answerAll(runtime, run.id, answer);
    expect([output ?? error.code, log]).toEqual([result, made]);
    expect(requests.at(-1).messages.at(-1).content).toContain(note);
  });

  test.each([
    [(_, flow) => flow.call(echo, null), "inserted 3 calls without a turn"],
    [(_, flow) => flow.call(lookup, null), 'uses "lookup", which is no task of its'],
    [(_, flow) => [flow.end("a"), flow.call(echo, null)], "went on after flow.end()"],
    [(_, flow) => flow.ask({ title: "?", onReject: "continue" }), 'no option "onReject"'],
    [() => Promise.reject(new Error("A bug.")), "A bug."],
  ])("that goes wrong fails the agent: %#", async (afterCall, message) => {
    const { run } = await play(agentOf({ tools: [echo], afterCall, maxInsertedCalls: 3 }), [calls("echo")]);
    expect([run.error.message, run.usage.modelCalls]).toEqual([expect.stringContaining(message), 1]);
  });
});

describe("beforeTurn", () => {
  const tools = [lookup, echo, write("refund")];
  const beforeTurn = ({ turns }) => [[lookup], ["lookup"], undefined, []][turns];
  const turns = [calls("refund"), calls("lookup"), calls("refund")];
  const names = (request) => request.tools.map(({ name }) => name).join();

  test("narrows in a note and by refusal, and leaves the list of tools alone", async () => {
    const { requests, told } = await play(agentOf({ tools, beforeTurn }), turns);
    expect(new Set(requests.map(names))).toEqual(new Set(["lookup,echo,refund,read_result"]));
    expect(requests[3].messages.filter(({ role }) => role === "user").map(({ content }) => content)).toEqual([
      "Go",
      "For now, call no tool but: lookup.",
      "You may call all tools again.",
      "For now, call no tool.",
    ]);
    expect([told()[0], told()[2], requests[3].toolChoice]).toEqual([
      expect.stringContaining("cannot be called now"),
      "{}",
      "none",
    ]);
  });

  test("sends only the candidates with narrowBy: list", async () => {
    const { requests, run } = await play(agentOf({ tools, beforeTurn, narrowBy: "list" }), turns);
    expect(requests.slice(1, 3).map(names)).toEqual(["lookup,read_result", "lookup,echo,refund,read_result"]);
    expect(run.usage.toolCalls).toBe(2);
  });

  test("that names no tool of the agent fails it", async () => {
    const { run } = await play(agentOf({ tools, beforeTurn: () => ["refnud"] }), []);
    expect(run.error.message).toContain('chose "refnud"');
  });
});

test("declared order needs a result that the model has read: not a failed call, nor one of the same turn", async () => {
  const log = [];
  const find = read("find", ({ id }) => id ?? Promise.reject(new ToolError("No such order.")));
  const task = agentOf({ tools: [find, logged(log, "refund")], order: { refund: ["find"] } });
  const turns = [calls("find"), calls(["find", { id: 1 }], ["refund", "early"]), calls(["refund", "in order"])];
  const { told, requests } = await play(task, turns);
  expect([log, told()[2]]).toEqual([["in order"], '"refund" was not called. You first need a result of: find.']);
  expect(requests[0].tools[1].description).toContain("find");
});

test("an answer without a required step goes back, and in the end fails", async () => {
  const task = agentOf({ tools: [lookup], required: ["lookup"] });
  const { run, requests } = await play(task, ["Early", calls("lookup"), "Checked"]);
  expect([run.output, requests[1].messages.at(-1).content]).toEqual(["Checked", expect.stringContaining("lookup")]);
  expect((await play(task, [])).run).toMatchObject({ error: { code: "missing_step" }, usage: { modelCalls: 3 } });
});

describe("past pendingAfterMs", () => {
  function setUp(options) {
    const clock = fakeClock({ now: 0 });
    const slow = read("slow", async (_, { emit }) => {
      emit("row 1");
      await clock.sleep(5000);
      return "All rows";
    });
    const tools = [slow, echo, write("pay", () => clock.sleep(2000).then(() => "paid"))];
    const times = [];
    const timed = (turn) => () => times.push(clock.now()) && turn;
    const task = agentOf({ tools, pendingAfterMs: 1000, ...options });
    return { clock, times, go: (...turns) => play(task, turns.map(timed), { clock }) };
  }
  const pending = expect.stringMatching(/^\[Result 1 is pending.*\nSo far: \["row 1"\]$/);

  test("a slow read is answered with its chunks, and an answer given without the rest is asked for again", async () => {
    const { times, go } = setUp();
    const { run, told, requests } = await go(calls("slow", "echo"), calls(["echo", 2]), "Early", "Final");
    expect([run.output, times, told()]).toEqual(["Final", [0, 1000, 1000, 5000], [pending, "{}", "2", "All rows"]]);
    expect(resultsIn(requests[3]).at(-1).name).toBe("read_result");
  });

  test.each([
    [[], false],
    [["card"], true],
  ])("with showChunks %j, the chunks of a read that has a toModel are shown: %s", async (showChunks, isShown) => {
    const clock = fakeClock();
    const run = (_, { emit }) => Promise.resolve(emit({ number: "4242" })).then(() => clock.sleep(5000));
    const tools = [read("card", run, { toModel: () => "A Visa" })];
    const { told } = await play(agentOf({ tools, pendingAfterMs: 1000, showChunks }), [calls("card")], { clock });
    expect(told()).toEqual([expect.stringContaining("is pending"), "A Visa"]);
    expect(told()[0].includes("4242")).toBe(isShown);
  });

  test("a write is waited for, and the rest arrives with a later turn", async () => {
    const { times, go } = setUp();
    const { told } = await go(calls("slow", "pay"), calls("pay"), calls("pay"), "Final");
    expect([times, told()]).toEqual([
      [0, 2000, 4000, 6000],
      [pending, "paid", "paid", "paid", "All rows"],
    ]);
  });

  test.each([["slow"], ["read_result", { id: 1, page: 1 }]])("asking again with %s waits for it", async (...call) => {
    const { times, go } = setUp();
    const { run, told } = await go(calls("slow"), calls(call), "Final");
    expect([times, told(), run.usage.toolCalls]).toEqual([
      [0, 1000, 5000],
      [pending, expect.stringMatching(/All rows$/)],
      1,
    ]);
  });

  test("a late result's hook stops the calls that the model was writing meanwhile", async () => {
    const { clock, go } = setUp({ afterCall: (_, flow) => flow.end("Stopped") });
    const { run } = await go(
      calls("slow"),
      clock.sleep(9000).then(() => calls("pay")),
    );
    expect([run.output, run.usage.toolCalls]).toEqual(["Stopped", 1]);
  });

  test("a quick turn leaves no timer to wake a parked run", async () => {
    const { nodes } = await setUp({ chat: {} }).go(calls("echo"), "Hello");
    expect((await nodes()).filter(({ status }) => status === "waiting").map(({ path }) => path)).toEqual(["message-2"]);
  });
});
