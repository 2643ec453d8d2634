import { ToolError } from "@ptc/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { askFor, coder, eventually, modelOf, open, read, replyTo, write } from "./support.ts";

const threads = new Set();
process.on("worker", (worker) => {
  threads.add(worker);
  worker.on("exit", () => threads.delete(worker));
});

const echo = read("echo", (input) => input);

test("a program has no files, network, environment or timers", async () => {
  const names = ["process", "require", "fetch", "setTimeout", "std", "os", "host", "WebAssembly"];
  const code = `const global = tools.echo.constructor("return this")();
    const loaded = await import("node:fs").then(() => "loaded", (error) => error.message);
    return [${JSON.stringify(names)}.filter((name) => name in global), loaded];`;
  expect(JSON.parse(await replyTo(code, { tools: [echo] }))).toEqual([[], "could not load module 'node:fs'"]);
});

test("nothing is left of one program in the next, or in the host", async () => {
  const task = coder({ tools: [echo] });
  const first = `Object.prototype.mark = 1; return tools.echo(JSON.parse('{"__proto__":{"mark":2}}'))`;
  expect((await open(task, modelOf(first, "return typeof {}.mark")).run(task, null)).output).toBe("undefined");
  expect({}.mark).toBeUndefined();
});

test("values cross as JSON", async () => {
  const text = "\u0000 \ud83d 年";
  const rich = read("rich", () => [new Date(0), 5n, new Map([["a", 1]]), new Set([2]), new Uint8Array([1]), text]);
  const code = "return [await tools.echo(await tools.rich()), new Map([['b', new Set([1n])]])]";
  expect(JSON.parse(await replyTo(code, { tools: [rich, echo] }))).toEqual([
    ["1970-01-01T00:00:00.000Z", "5", [["a", 1]], [2], "AQ==", text],
    [["b", ["1"]]],
  ]);
});

test("a failed call can be caught, and a call without input gets an empty object", async () => {
  const find = read("find-order", () => Promise.reject(new ToolError("No such order.", { code: "not_found" })), {
    input: z.object({ id: z.string().optional() }),
  });
  const code = `const all = await Promise.allSettled([tools["find-order"](), tools["find-order"]({ id: 1 })]);
    return all.map(({ reason }) => reason)`;
  expect(JSON.parse(await replyTo(code, { tools: [find] }))).toMatchObject([
    { code: "not_found", message: "No such order." },
    { code: "invalid_input" },
  ]);
});

test.each([
  ["const a: number = 1", /Line 1: SyntaxError/],
  ["\nawait tools.ecko()", /Line 2: TypeError: There is no tool "ecko". The tools are echo\./],
  ["return [tools.echo(1)]", /A promise was used as a value/],
  ["await tools.echo({ usd: 0 / 0 })", /cannot be given NaN as "usd"/],
  ["const a = {}; a.a = a; return a", /circular/],
  ["throw { why: 1 }", /Thrown: {"why":1}/],
  ["await new Promise(() => {})", /nothing will ever settle/],
  ["const f = () => f() + 1; f()", /stack overflow/],
  ["let a = []; for (let i = 0; i < 300; i++) a = [a]; await tools.echo(a)", /nested more than 200 deep/],
])("a slip is explained: %s", async (code, message) => {
  expect(await replyTo(code, { tools: [echo] })).toMatch(message);
});

describe("limits, which a program cannot catch", () => {
  const memoryBytes = 16 * 2 ** 20;

  test.each([
    ["a loop", "for (;;) try { while (true) {} } catch {}"],
    ["a chain of promises", "for (;;) await Promise.resolve().catch(() => {})"],
    ["a native operation", "Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1)"],
    ["all rounds together", "for (;;) { for (let i = 0; i < 2e5; i++); await tools.echo(1) }"],
  ])("CPU time: %s", async (_, code) => {
    expect(await replyTo(code, { tools: [echo], limits: { cpuMs: 100 } })).toMatch(/more than 100 ms \(limits.cpuMs\)/);
  });

  test.each([
    ["many small values", "const all = []; for (;;) try { all.push({ a: [1] }) } catch {}"],
    ["one large one", "try { 'x'.repeat(3e7) } catch {} return 'went on'"],
    ["a tool's result", "await tools.large()"],
    ["arguments that pile up", "const text = 'x'.repeat(1e6); for (;;) tools.echo(text)"],
  ])("memory: %s", async (_, code) => {
    const tools = [echo, read("large", () => "x".repeat(memoryBytes))];
    expect(await replyTo(code, { tools, limits: { memoryBytes, cpuMs: 30_000 } })).toMatch(/limits.memoryBytes/);
  });

  test("calls", async () => {
    let made = 0;
    const options = { tools: [read("count", () => ++made)], limits: { calls: 3 } };
    expect(await replyTo("for (;;) try { await tools.count() } catch {}", options)).toMatch(/more than 3 tool calls/);
    expect(await replyTo("for (;;) tools.count()", options)).toMatch(/more than 3 tool calls/);
    expect(made).toBe(3);
  });

  test("output, in bytes", async () => {
    const limits = { outputBytes: 6 };
    expect(await replyTo("return '年年'", { limits })).toBe("年年");
    expect(await replyTo("return '年年!'", { limits })).toMatch(/7 bytes, more than 6 \(limits.outputBytes\)/);
  });
});

describe("threads", () => {
  test("a busy loop holds up no other program, not even one on its thread, and a cancel ends it", async () => {
    const [entered, gate] = [Promise.withResolvers(), Promise.withResolvers()];
    const wait = read("wait", () => entered.resolve() ?? gate.promise, { timeoutMs: 60_000 });
    const neighbour = replyTo("const n = await tools.echo(Math.random()); await tools.wait(); return n < 1", {
      tools: [echo, wait],
    });
    await entered.promise;

    const busy = coder({ limits: { cpuMs: 3_600_000 } });
    const runtime = open(busy, modelOf("for (;;);"));
    const running = runtime.run(busy, null, { id: "busy" });
    await eventually(async () =>
      expect(await runtime.nodes("busy")).toContainEqual(expect.objectContaining({ path: "program-1/round-1" })),
    );
    gate.resolve();
    expect(await Promise.all([neighbour, replyTo("return 1")])).toEqual(["true", "1"]);
    expect((await runtime.get("busy")).status).toBe("running");

    await runtime.cancel("busy");
    expect((await running).status).toBe("cancelled");
    await eventually(() => expect(threads.size).toBe(0));
  });

  test("parked programs hold none", async () => {
    const task = coder({ tools: [write("pay", () => 1)] });
    const runtime = open(task, modelOf("return tools.pay()"), { policies: [askFor("pay")] });
    const runs = await Promise.all(Array.from({ length: 20 }, () => runtime.run(task, null)));
    expect(new Set(runs.map(({ status }) => status))).toEqual(new Set(["waiting"]));
    expect(threads.size).toBeGreaterThan(0);
    await eventually(() => expect(threads.size).toBe(0));
  });

  test("a program outlives its thread", async () => {
    const end = read("end", () => Promise.all([...threads].map((thread) => thread.terminate())));
    const code = "const n = await tools.echo(20); return n + (await tools.end()).length";
    expect(await replyTo(code, { tools: [echo, end] })).toBe("21");
  });
});

test("a program may come in a Markdown fence", async () => {
  expect(await replyTo("```js\nreturn `one`;\n```\n")).toBe("one");
});

test.each([300, 5000])("an input nested %i deep fails the program, and hangs nothing", async (depth) => {
  const code = `let list = []; for (let n = 0; n < ${depth}; n++) list = [list]; return tools.echo(list);`;
  expect(await replyTo(code, { tools: [read("echo", (input) => input)] })).toMatch(/^The program failed.*deep/);
});

test("a read that fails after the program has returned is reported", async () => {
  const tools = [read("find", () => Promise.reject(new Error("It is down.")))];
  const code = `[1].forEach(async (id) => { await tools.find(id); }); return "All done";`;
  expect(await replyTo(code, { tools })).toMatch(/^All done\n\nThese calls failed:\n- find\(1\): .*It is down/);
});
