import { jsonSchema, memoryStore, ToolError, workflow } from "@ptc/core";
import { fakeClock } from "@ptc/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { answerAll, calls, modelOf, open, plan, plannerOf, play, read, step, write } from "./support.ts";

const echo = read("echo");
const Order = z.object({
  id: z.string(),
  usd: z.number(),
  note: z.string().nullish(),
  items: z.array(z.object({ name: z.string() })),
  labels: z.record(z.string(), z.string()),
});
const found = { id: "o-1", usd: 5, note: null, items: [{ name: "{{order.usd}}" }], labels: { "a.b": "x", "c d": "y" } };
const order = read("order", () => found, { output: Order });
const down = read("down", () => Promise.reject(new ToolError("Down.")));

test("a step starts as soon as those that it needs have ended, and two model calls do it all", async () => {
  const [clock, started] = [fakeClock({ now: 0 }), {}];
  const wait = read("wait", async ({ id, ms }) => {
    started[id] = clock.now();
    await clock.sleep(ms);
    return ms;
  });
  const steps = [
    step("a2", "wait", { id: "a2", ms: "{{a}}" }),
    step("a", "wait", { id: "a", ms: 100 }),
    step("b", "wait", { id: "b", ms: 1200 }),
    step("join", "wait", { id: "join", ms: "{{a2}}" }, ["b"]),
  ];
  const { run } = await play(plannerOf({ tools: [wait] }), [plan(...steps), "Waited"], { clock });
  expect([run.output, run.usage.modelCalls, started]).toEqual(["Waited", 2, { a: 0, b: 0, a2: 100, join: 1200 }]);
});

test("references are whole, by field or inside text, and what they hold is not read for references", async () => {
  const input = {
    whole: "{{order}}",
    list: [{ usd: "{{ order.usd }}" }, "{{order.note}}", "{{order.items.length}}"],
    text: '{{order.usd}}$ for {{order.items[0].name}}, {{order.labels["a.b"]}}{{order.labels.c d}} {{order.items}}',
    braces: "\\{{name}} {a}",
  };
  const turn = plan(step("order", "order"), step("out", "echo", input));
  const { nodes } = await play(plannerOf({ tools: [order, echo] }), [turn]);
  expect((await nodes()).find(({ path }) => path === "plan-1-out").output).toEqual({
    whole: found,
    list: [{ usd: 5 }, null, 1],
    text: '5$ for {{order.usd}}, xy [{"name":"{{order.usd}}"}]',
    braces: "{{name}} {a}",
  });
});

test("a long chain runs, even if it is written last step first", async () => {
  const steps = Array.from({ length: 3000 }, (_, n) => step(`s${n}`, "echo", n < 2999 ? `{{s${n + 1}}}` : "end"));
  const { told } = await play(plannerOf({ tools: [echo], maxSteps: 3000 }), [plan(...steps)]);
  expect(told()[0]).toMatch(/^s0 \(echo\): end\n/);
});

test("a number becomes text only where the tool takes nothing else", async () => {
  const send = read("send", undefined, {
    input: z.object({ text: z.string(), any: z.union([z.string(), z.number()]) }),
  });
  const turn = plan(step("o", "order"), step("s", "send", { text: "{{o.usd}}", any: "{{o.usd}}" }));
  expect((await play(plannerOf({ tools: [order, send] }), [turn])).told()[0]).toContain('{"text":"5","any":5}');
});

describe("a bad plan", () => {
  const Payment = z.strictObject({
    usd: z.number().positive(),
    to: z.email(),
    via: z.enum(["card", "bank"]).optional(),
    split: z.union([z.object({ usd: z.number() }), z.object({ percent: z.number() })]).optional(),
  });
  const pay = write("pay", () => "paid", { input: Payment });
  const task = plannerOf({ tools: [order, pay, echo, write("save")], maxSteps: 4 });
  const paying = (input) => [step("o", "order"), step("p", "pay", { usd: "{{o.usd}}", to: "a@example.com", ...input })];
  const echoing = (input) => [step("o", "order"), step("e", "echo", input)];

  test.each([
    ['calls "nope", which is no tool. The tools are: order, pay, echo, save.', [step("a", "nope")]],
    ["cycle: a needs b needs a", [step("a", "echo", "{{b}}"), step("b", "echo", {}, ["a"])]],
    ["cycle: a needs a", [step("a", "echo", "x {{a.y}}")]],
    ['Two steps have the id "a"', [step("a", "echo"), step("a", "order")]],
    ['there is no step "name". For the braces themselves', echoing("Dear {{name}}")],
    ['there is no step ""', echoing("{{}}")],
    ['comes after "z", which is no step', [step("a", "echo", {}, ["z"])]],
    ['has no field "total". The fields there are: id, usd,', echoing("{{o.total}}")],
    ['has no field "name". That is a list', echoing("{{o.items.name}}")],
    ['has no field "x"', echoing("{{o.note.x}}")],
    ['has no field "__proto__"', echoing("{{o.__proto__}}")],
    ["usd: Too small", paying({ usd: -1 })],
    ['via: must be equal to one of the allowed values (["card","bank"])', paying({ via: "cash" })],
    ["must have required property 'to'", paying({ to: undefined })],
    ['must NOT have additional properties ("memo")', paying({ memo: "{{o.id}}" })],
    ["usd: must be number", paying({ usd: "{{o.usd}} * 2" })],
    ["to: must be string", paying({ to: "{{o.items}}" })],
    ["has 5 steps, and the limit is 4", [..."abcd"].map((id) => step(id, "echo"))],
    ['Step 2 needs an "id"', [step("a.b", "echo")]],
    ['Step 2 has a field "dependsOn"', [{ ...step("a", "echo"), dependsOn: ["first"] }]],
    ["Step 2 must be", [null]],
  ])("runs nothing, goes back once and then fails: %s", async (problem, steps) => {
    const bad = plan(step("first", "save"), ...steps);
    const { run, told } = await play(task, [bad, bad]);
    expect(told()).toEqual([expect.stringContaining(problem)]);
    expect(run).toMatchObject({
      error: { code: "invalid_plan", message: expect.stringContaining(problem) },
      usage: { modelCalls: 2, toolCalls: 0 },
    });
  });

  test("is not one whose references may yet fit a pattern or a union", async () => {
    const steps = paying({ to: "{{o.id}}@example.com", split: { percent: "{{o.usd}}" } });
    expect((await play(task, [plan(...steps)])).told()[0]).toContain("p (pay): paid");
  });

  test("is found out with plain JSON Schema too, through its definitions", async () => {
    const schema = {
      $ref: "#/$defs/a",
      $defs: { a: { properties: { n: { type: "number" }, a: { $ref: "#/$defs/a" } } } },
    };
    const either = jsonSchema(schema, (value) => (typeof value.n === "string" ? ["n is no number"] : []));
    const deep = read("deep", () => ({ a: { n: 1 } }), { input: either, output: either });
    const next = (input) => plan(step("x", "deep"), step("y", "deep", input));
    const turns = [next({ n: "one", a: "{{x.a.m}}" }), next({ n: "{{x.a.n}}" })];
    const { run, told } = await play(plannerOf({ tools: [deep] }), turns);
    expect([run.usage.toolCalls, told()[0]]).toEqual([2, expect.stringMatching(/no field "m".*n: must be number/s)]);
  });

  test.each([calls("echo"), calls("run_plan"), calls(["run_plan", { steps: [] }], ["run_plan", { steps: [] }])])(
    "includes a turn that is not one plan: %#",
    async (turn) => {
      const { run, told } = await play(task, [turn, plan(step("a", "echo"))]);
      expect([run.output, run.usage.toolCalls, told()[0]]).toEqual([
        "Done",
        1,
        expect.stringMatching(/^Nothing was run/),
      ]);
    },
  );
});

test("the model reads the results that it asked for, shaped and bounded, and answers in the output's shape", async () => {
  const card = read("card", () => ({ last4: "42", pin: "secret" }), { toModel: ({ last4 }) => last4 });
  const task = plannerOf({ tools: [card, echo], resultChars: 5, output: z.object({ ok: z.boolean() }) });
  const steps = [step("c", "card"), step("long", "echo", "1234567"), step("quiet", "echo", "unread")];
  const turns = [calls(["run_plan", { steps, show: ["c", "long"] }]), { output: {} }, { output: { ok: true } }];
  const { run, told } = await play(task, turns);
  expect(told()).toEqual(["c (card): 42\nlong (echo): 12345…[2 characters left out]\nquiet (echo): done"]);
  expect(run.output).toEqual({ ok: true });
});

describe("after a failure", () => {
  const setUp = (options) => {
    const log = [];
    const book = write("book", ({ what }) => log.push(what) && { ref: what }, {
      compensate: ({ what }) => log.push(`undo ${what}`),
    });
    return { log, task: plannerOf({ tools: [book, down, echo, order], ...options }) };
  };
  const flight = step("flight", "book", { what: "flight" });
  const first = plan(flight, step("hotel", "down", {}, ["flight"]), step("car", "book", { what: "{{hotel}}" }));

  test.each([
    ["refers to them", [step("car", "book", { what: "car for {{flight.ref}}" })]],
    ["sends them again", [flight, step("car", "book", { what: "car for {{flight.ref}}" })]],
    ["renames them", [{ ...flight, id: "again" }, step("car", "book", { what: "car for {{again.ref}}" })]],
  ])("finished steps are kept when the new plan %s", async (_, steps) => {
    const { log, task } = setUp();
    const { run, told } = await play(task, [first, plan(...steps)]);
    expect(told()[0]).toMatch(
      /"ref":"flight".*\nhotel \(down\): Error \(tool_error\): Down.\ncar \(book\): not started/,
    );
    expect([run.output, log]).toEqual(["Done", ["flight", "car for flight"]]);
  });

  test.each([
    [{ usd: 5, currency: "USD" }, 1],
    [{ usd: 5, why: "A field that the tool drops" }, 1],
    [{ usd: 5, currency: "EUR" }, 2],
  ])("a write is known by what its tool gets: %j makes %i in all", async (again, payments) => {
    const log = [];
    const input = z.object({ usd: z.number(), currency: z.string().default("USD") });
    const task = plannerOf({ tools: [write("pay", (paid) => log.push(paid), { input }), down] });
    const turns = [plan(step("a", "pay", { usd: 5 }), step("b", "down", {}, ["a"])), plan(step("c", "pay", again))];
    expect([(await play(task, turns)).run.output, log.length]).toEqual(["Done", payments]);
  });

  test("a workflow that wrote and then failed is not started again with the same arguments", async () => {
    const sent = [];
    const mail = write("mail", (to) => sent.push(to));
    const invite = workflow({ name: "invite", input: z.string() }, (g, to) =>
      g.call("log", down, g.call("mail", mail, to)),
    );
    const turns = [plan(step("a", "invite", "ada")), plan(step("a", "invite", "ada")), plan(step("b", "invite", "bo"))];
    const { told } = await play(plannerOf({ tools: [invite] }), turns);
    expect([sent, told()[1]]).toEqual([["ada", "bo"], expect.stringMatching(/not_repeated.*step "a": Down/)]);
  });

  test("a finished step's id cannot be given to another, nor a field used that its result lacks", async () => {
    const second = plan(step("flight", "book", { what: "train" }), step("x", "echo", "{{flight.seat}}"));
    const { told } = await play(setUp().task, [first, second, plan()]);
    expect(told()[1]).toMatch(/id of a step that has finished.*finds no "seat" in a record with the fields ref/s);
  });

  test.each([
    ["no replan is left", [first, plan(step("h2", "down"))], "No replan is left"],
    ["the model gives up", [first, "No hotel has room"], "The model gave up: No hotel has room"],
  ])("the task fails and its writes are undone when %s", async (_, turns, reason) => {
    const { log, task } = setUp({ maxReplans: 1 });
    const { run } = await play(task, turns);
    expect(run.error).toMatchObject({ code: "plan_failed", message: expect.stringContaining(`Down. ${reason}`) });
    expect([run.usage.modelCalls, log]).toEqual([2, ["flight", "undo flight"]]);
  });

  test.each(["{{e.gone}}", "{{e.constructor}}", "Dear {{e.name}}"])(
    "%s fails its step, and is not guessed",
    async (what) => {
      const { log, task } = setUp({ maxReplans: 0 });
      const { run } = await play(task, [plan(step("e", "echo", { name: null }), step("b", "book", { what }))]);
      expect([run.error.message, log]).toEqual([expect.stringContaining('Step "b" (missing_field)'), []]);
    },
  );

  test("retry goes on from the step that failed the last plan", async () => {
    let tries = 0;
    const flaky = read("flaky", () => (tries++ ? "Up" : Promise.reject(new ToolError("Down."))));
    const task = plannerOf({ tools: [flaky, echo], maxReplans: 0 });
    const { run, runtime, told } = await play(task, [plan(step("a", "flaky"), step("b", "echo", "{{a}}"))]);
    await runtime.retry(run.id);
    expect([(await runtime.resume(run.id)).output, told()]).toEqual(["Done", ["a (flaky): Up\nb (echo): Up"]]);
  });

  test("plans that keep succeeding are bounded too", async () => {
    const turns = [..."abcde"].map((id) => plan(step(id, "echo")));
    const { run, requests } = await play(setUp({ maxReplans: 1 }).task, turns);
    expect([run.error.code, run.usage.toolCalls, requests[2].toolChoice]).toEqual(["invalid_plan", 2, "none"]);
  });
});

describe("with approval", () => {
  const steps = [step("a", "save", { n: 1 }), step("b", "down", {}, ["a"])];
  const tools = [write("save"), down, echo];

  test("nothing runs before a person has seen the plan, and a replan is asked for anew", async () => {
    const [store, task] = [memoryStore(), plannerOf({ tools, approval: true })];
    const turns = [plan(...steps), plan(step("c", "echo"))];
    const { run, runtime } = await play(task, turns, { store });
    expect([run.status, run.usage.toolCalls]).toEqual(["waiting", 0]);
    expect(await runtime.approvals()).toMatchObject([{ title: 'Run this plan of "plans"?', show: { steps } }]);
    const next = open(task, modelOf(...turns), { store });
    expect((await answerAll(next, run.id)).status).toBe("waiting");
    const { error, usage } = await answerAll(next, run.id, { approved: false, note: "Too dear" });
    expect([error.code, error.message, usage.toolCalls]).toEqual([
      "approval_rejected",
      expect.stringContaining("Too dear"),
      2,
    ]);
  });

  test("when picks the plans, and one that expires does not run", async () => {
    const clock = fakeClock();
    const task = plannerOf({
      tools,
      approval: { timeoutMs: 1000, when: (all) => all.some(({ tool }) => tool === "save") },
    });
    expect((await play(task, [plan(step("c", "echo"))])).run.output).toBe("Done");
    const { run, runtime } = await play(task, [plan(...steps)], { clock });
    await clock.advance(1000);
    expect(await runtime.resume(run.id)).toMatchObject({
      error: { code: "approval_rejected" },
      usage: { toolCalls: 0 },
    });
  });
});
