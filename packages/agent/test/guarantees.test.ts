import { createRuntime, memoryStore, ToolError } from "@ptc/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { driveOut, everyCrashOf, isValid } from "./restarts.ts";
import {
  agentOf,
  answerAll,
  askFor,
  calls,
  modelOf,
  open,
  plan,
  plannerOf,
  play,
  read,
  step,
  write,
} from "./support.ts";

describe("14: one gate, with the real tool and its final arguments", () => {
  function setUp() {
    const [paid, seen] = [[], []];
    const pay = write("pay", ({ usd }) => paid.push(usd) && `Paid ${usd}`, { input: z.object({ usd: z.number() }) });
    const verdicts = {
      2: { action: "ask" },
      3: { action: "rewrite", input: { usd: 30 } },
      4: { action: "skip", output: "Skipped" },
      5: { action: "deny" },
    };
    const rule = ({ input }) => verdicts[input.usd] && { ...verdicts[input.usd], reason: "Because" };
    const witness = ({ tool, origin, input }) => void (tool === "pay" && seen.push(`${origin} ${input.usd}`));
    return { pay, paid, seen, policies: [rule, witness] };
  }
  const amounts = [1, 2, 3, 4, 5];
  const direct = calls(...amounts.map((usd) => ["pay", { usd }]));
  const planned = plan(step("list", "list"), ...amounts.map((_, n) => step(`p${n}`, "pay", { usd: `{{list[${n}]}}` })));

  test.each([
    ["an agent", (pay) => agentOf({ tools: [pay] }), [direct]],
    ["a plan", (pay) => plannerOf({ tools: [pay, read("list", () => amounts)] }), [planned, plan()]],
  ])("for %s, whose allowed calls do not wait for the one that is held", async (_, make, turns) => {
    const { pay, paid, seen, policies } = setUp();
    const { run, runtime, told } = await play(make(pay), turns, { policies });
    expect([run.status, paid.toSorted()]).toEqual(["waiting", [1, 30]]);
    expect(await runtime.approvals()).toMatchObject([{ show: { tool: "pay", input: { usd: 2 } } }]);
    expect((await answerAll(runtime, run.id, { approved: false, note: "Not today" })).output).toBe("Done");
    expect(told().join("\n")).toMatch(
      /Paid 1\n.*Not today\n.*changed your arguments: Because]\nPaid 30\n.*not called.*: Because]\nSkipped\n.*policy_denied.*Because/,
    );
    expect([paid.length, seen.toSorted()]).toEqual([2, ["model 1", "model 2", "model 30"]]);
  });

  test("for an inserted call, and for the tools of a sub-agent and of a planner under an agent", async () => {
    const { pay, paid, seen, policies } = setUp();
    const sub = agentOf({ name: "sub", tools: [pay], model: "sub" });
    const plans = plannerOf({ tools: [pay], model: "plans" });
    const boss = agentOf({ tools: [sub, plans], programTools: [pay], onStart: (flow) => flow.call(pay, { usd: 3 }) });
    const models = {
      default: modelOf(calls("sub", "plans")),
      sub: modelOf(calls(["pay", { usd: 3 }], ["pay", { usd: 5 }])),
      plans: modelOf(plan(step("a", "pay", { usd: 3 }))),
    };
    await open(boss, undefined, { models, policies }).run(boss, null);
    expect([paid, seen]).toEqual([
      [30, 30, 30],
      ["program 30", "model 30", "model 30"],
    ]);
  });
});

describe("18 and 25: after a crash at any position of the journal, and a deploy that changes all wording", () => {
  /** Tools that take seeded times, so that each seed has another order of outcomes. */
  function toolsOf({ clock, seed, ran, version }) {
    const run = async (input, { path, idempotencyKey, emit }) => {
      ran.push({ path, idempotencyKey });
      emit("part");
      await clock.sleep(input.ms ?? [...path].reduce((hash, char) => (hash * seed + char.charCodeAt(0)) % 53, seed));
      if (input.fail) throw new ToolError("No.");
      return { path, text: "x".repeat(input.chars ?? 0) };
    };
    const shown = { description: `Version ${version}`, toModel: ({ path, text }) => `v${version} ${path} ${text}` };
    const keyed = { ...shown, idempotent: true };
    return {
      find: read("find", run, { ...shown, timeoutMs: 500 }),
      pay: write("pay", run, keyed),
      held: write("held", run, keyed),
      audit: write("audit", run, keyed),
      denied: write("denied", run, keyed),
    };
  }
  const policies = [
    askFor("held"),
    ({ tool }) => (tool === "denied" ? { action: "deny", reason: "Never" } : undefined),
  ];

  const chat = ({ audit, ...tools }, version) =>
    agentOf({
      tools: Object.values(tools),
      programTools: [audit],
      system: `Version ${version}`,
      pendingAfterMs: 100 + version,
      pageChars: 60,
      chat: {},
      onStart: (flow) => flow.call(tools.find, { version }),
      beforeTurn: ({ turns }) => (turns === 2 ? Object.values(tools).slice(0, version + 1) : undefined),
      afterCall(call, flow) {
        if (!call.isResultOf(tools.pay)) return;
        flow.call(audit, { random: Math.random() }, { priority: 1 });
        if (call.input.ask) flow.ask({ title: `Version ${version}?` });
        flow.call(audit, {});
      },
    });
  const chatTurns = [
    calls(["find", { chars: 100 }], ["find", { ms: 300 }], ["find", { ms: 900 }], "denied", "nope", "pay"),
    calls(["read_result", { id: 2, page: 2 }], "held", ["pay", { ask: true }]),
    calls(["find", { n: 1 }], ["find", { n: 1 }]),
    ...["Done", "Done", "Done"],
  ];
  const handsOff = ({ audit, ...tools }) =>
    agentOf({
      tools: Object.values(tools),
      programTools: [audit],
      afterCall(call, flow) {
        if (call.isResultOf(tools.pay)) flow.call(audit, {});
        if (call.input.stop) flow.handOff(audit, {});
      },
    });
  const handOffTurns = [calls("held", ["pay", { ms: 200 }], "pay", ["find", { ms: 400 }], ["find", { stop: true }])];
  const plans = (tools, version) =>
    plannerOf({ tools: Object.values(tools), system: `Version ${version}`, approval: true });
  const paying = (id, after) => step(id, "pay", { to: `{{${after}.path}}` });
  const planTurns = [
    plan(step("a", "nope")),
    plan(
      step("a", "find"),
      step("b", "find"),
      paying("c", "a"),
      paying("d", "b"),
      step("e", "find", { fail: true }, ["c"]),
    ),
    plan(paying("c2", "a"), step("f", "held", "{{c2}}"), step("g", "find"), paying("h", "g")),
  ];

  const scenarios = [
    ["a chat", chat, chatTurns, "Done"],
    ["an agent that hands off", handsOff, handOffTurns, { path: "hand-off", text: "" }],
    ["a planner", plans, planTurns, "Done"],
  ];
  const cases = scenarios.flatMap(([name, ...rest]) => [3, 11].map((seed) => [name, seed, ...rest]));

  test.each(cases)("%s goes on as it ran, seed %i", async (_, seed, make, script, output) => {
    const world = { seed, ran: [], version: 1, clock: { sleep: (ms) => world.time.sleep(ms) } };
    const { run, turns, positions, crashAt } = await everyCrashOf(make(toolsOf(world), 1), (clock) => {
      world.time = clock;
      return { models: { default: modelOf(...script) }, policies };
    });
    expect([run.output, run.error]).toEqual([output, undefined]);
    const keys = new Map(world.ran.map(({ path, idempotencyKey }) => [path, idempotencyKey]));

    for (const position of positions) {
      const { store, clock, started, succeeded } = await crashAt(position);
      const [ran, model] = [[], modelOf(...script)];
      const workflows = [make(toolsOf({ clock, seed, ran, version: 2 }), 2)];
      const runtime = createRuntime({ workflows, models: { default: model }, policies, store, clock });
      const resumed = await driveOut(runtime, clock, run.id);
      await runtime.close();

      const sent = turns.findLast(({ path }) => started.includes(path))?.input;
      const shown = ({ system, tools, messages }) => ({
        system,
        tools,
        messages: messages.slice(0, sent.messages.length),
      });
      const isRekeyed = ({ path, idempotencyKey }) =>
        started.includes(path) && keys.has(path) && keys.get(path) !== idempotencyKey;
      expect({
        position,
        ending: [resumed.output, resumed.error],
        repeated: ran.filter(({ path }) => succeeded.includes(path)),
        rekeyed: ran.filter(isRekeyed),
        refused: ran.filter(({ path }) => path.endsWith(make === handsOff ? "-held" : "-denied")),
        invalid: model.requests.filter((request) => !isValid(request)),
        replayed: sent && model.requests.map(shown),
      }).toEqual({
        ...{ position, ending: [output, undefined], repeated: [], rekeyed: [], refused: [], invalid: [] },
        replayed: sent && model.requests.map(() => shown(sent)),
      });
    }
    expect(positions.length).toBeGreaterThan(25);
  });
});

describe.each([
  ["an agent", agentOf, [calls("pay"), calls("pause")]],
  ["a planner", plannerOf, [plan(step("a", "pay"), step("b", "pause", {}, ["a"]))]],
])("18: a deploy under %s that waits", (_, make, turns) => {
  const [pay, pause] = [write("pay"), write("pause")];
  async function deploy(options) {
    const config = { store: memoryStore(), policies: [askFor("pause")] };
    const { run } = await play(make({ tools: [pay, pause] }), turns, config);
    return answerAll(open(make(options), modelOf(...turns), config), run.id);
  }

  test("blocks the run if it removes a tool that was called", async () => {
    expect(await deploy({ tools: [pause] })).toMatchObject({ status: "blocked", error: { code: "incompatible_code" } });
  });

  test("changes nothing that has happened if it adds tools, hooks and limits", async () => {
    const stricter =
      make === agentOf
        ? { maxTurns: 1, order: { pay: ["pause"] }, afterCall: (_, flow) => flow.end("Too late") }
        : { maxSteps: 1, approval: true };
    const run = await deploy({ tools: [read("new"), pay, pause], ...stricter });
    expect(run).toMatchObject({ output: "Done", usage: { toolCalls: 2 } });
  });
});

describe("22: the journal grows as the conversation does", () => {
  async function bytesOf(task, turns) {
    const { run, runtime } = await play(task, turns);
    expect(run.output).toBe("Done");
    let bytes = 0;
    for await (const event of runtime.events(run.id)) bytes += JSON.stringify(event).length;
    return bytes;
  }
  const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
  const page = read("page", ({ n }) => `${n} ${"text ".repeat(200)}`);

  test("in an agent, from 40 turns to 400", async () => {
    const task = agentOf({ tools: [page], maxTurns: 500, afterCall: () => {} });
    const measure = (count) =>
      bytesOf(
        task,
        times(count, (n) => calls(["page", { n }])),
      );
    expect((await measure(400)) / (await measure(40))).toBeLessThan(10.3);
  });

  test("in a planner, from 4 plans to 40", async () => {
    const task = plannerOf({ tools: [page], maxReplans: 50 });
    const measure = (count) =>
      bytesOf(
        task,
        times(count, (p) => plan(...times(5, (n) => step(`s${p}-${n}`, "page", { n })))),
      );
    expect((await measure(40)) / (await measure(4))).toBeLessThan(10.3);
  });

  test.each([
    ["an agent", agentOf, [calls("big"), calls(["read_result", { id: 1, page: 2 }])]],
    ["a planner", plannerOf, [plan(step("a", "big"))]],
  ])("%s keeps a large result once, beside what the model read of it", async (_, make, turns) => {
    expect(await bytesOf(make({ tools: [read("big", () => "x".repeat(400_000))] }), turns)).toBeLessThan(480_000);
  });
});
