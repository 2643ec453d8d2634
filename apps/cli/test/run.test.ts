import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CONTROL, ESCAPES, eventually, ptc, run, start } from "./support.ts";

const ADA = { person: { name: "Ada" } };

test("the result goes to standard output, and each node to standard error", async () => {
  const { code, stdout, stderr } = await run("greet", ADA);
  expect({ code, stdout }).toEqual({ code: 0, stdout: "greeting: Hello, Ada\n" });
  expect(stderr).toMatch(
    /· name +started echo\n✓ name +echo, .*✓ greeting .*greet succeeded in .*1 tool call, no model/s,
  );
  expect(stderr).not.toMatch(CONTROL);
});

test("--json prints the run, also one that failed", async () => {
  expect(JSON.parse((await run("greet", ADA, "--json")).stdout)).toMatchObject({
    id: expect.any(String),
    workflow: "greet",
    status: "succeeded",
    output: { greeting: "Hello, Ada" },
    usage: { toolCalls: 1, modelCalls: 0 },
  });
  const failed = await run("act", { do: "fail", text: "No stock" }, "--json");
  expect(failed.code).toBe(1);
  expect(JSON.parse(failed.stdout).error).toEqual({ code: "refused", message: "No stock", path: "break" });
  expect(failed.stderr).toContain("break: [refused] No stock");
  expect(failed.stderr).toContain("log: No stock");
});

test("values that JSON lacks are printed, not dropped", async () => {
  expect(JSON.parse((await ptc(["run", "values", "--json"])).stdout).output).toEqual({
    date: "1970-01-01T00:00:00.000Z",
    big: "1180591620717411303424",
    map: [["a", 1]],
    set: [1],
    bytes: "aGk=",
  });
});

test("a result larger than a pipe arrives whole", async () => {
  const text = "长".repeat(300_000);
  const { stdout } = await ptc(["run", "echo", "--input", "-"], { stdin: JSON.stringify({ text }) });
  expect(stdout === `${text}\n`).toBe(true);
});

test.each([
  ["flaky", {}, 0, /attempt 1 failed, trying again in .*: Busy/],
  ["guess", {}, 0, /chose "no", answered by its fallback, not a model/],
  ["parrot", { text: "hi" }, 0, /7 tokens, answered by mirror/],
  ["act", { do: "echo" }, 0, /choose +takes "echo"/],
  ["parent", {}, 0, /1 spawned run queued for a worker/],
  ["act", { do: "ask", text: "Pay?" }, 3, /is waiting.*ask waits for a person to approve "Pay\?".*ptc approve apr_/s],
  ["act", { do: "lose" }, 3, /is blocked.*whether the write "lost" took effect/s],
  ["patient", {}, 3, /mail waits for a message on "inbox".*nap sleeps until 2/s],
])("%s on %j exits with %i and says why", async (name, input, code, stderr) => {
  expect(await run(name, input)).toMatchObject({ code, stderr: expect.stringMatching(stderr) });
});

test("input comes from a file or standard input too", async () => {
  const json = JSON.stringify(ADA, null, 2);
  const done = { code: 0, stdout: "greeting: Hello, Ada\n" };
  expect(await ptc(["run", "greet", "--input", "@in.json"], { files: { "in.json": json } })).toMatchObject(done);
  expect(await ptc(["run", "greet", "--input", "-"], { stdin: json })).toMatchObject(done);
});

test.each([
  [["run", "gret"], 'Did you mean "greet"?'],
  [["graph", "Greet"], 'Did you mean "greet"?'],
  [["rnu", "greet"], "Did you mean run?"],
  [["run", "greet", "--inptu", "{}"], "Did you mean --input?"],
  [["run", "greet", "--input", '{"person":{"name":"Ada","age":"9"}}'], "person.age: "],
  [["run", "greet"], "person: "],
  [["run", "greet", "--input", "{name: Ada}"], "--input is not valid JSON"],
  [["run", "greet", "--input", "in.json"], "write --input @in.json"],
  [["run", "greet", "--input", "@gone.json"], "Cannot read gone.json: no such file"],
  [["run", "greet", "--input", "@."], "directory"],
  [["run", "greet", "--input", "@big.json"], "limits.valueBytes"],
  [["run", "greet", "--input", "{}", "--batch", "in.json"], "cannot be used with"],
  [["run", "greet", "--batch", "in.json", "--concurrency", "0"], "from 1 to 1000"],
])("%j is refused with %j", async (args, message) => {
  const files = { "in.json": "{}", "big.json": JSON.stringify({ person: { name: "x".repeat(2 ** 21) } }) };
  const { code, stdout, stderr } = await ptc(args, { files });
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe("no escape reaches the terminal", () => {
  test.each([
    ["a tool's result", "echo", { text: ESCAPES }, 0],
    ["a field of a result", "greet", { person: { name: ESCAPES } }, 0],
    ["a model's answer", "parrot", { text: ESCAPES }, 0],
    ["a tool's error and log", "act", { do: "fail", text: ESCAPES }, 1],
    ["an error that nothing handles", "stray", { text: ESCAPES }, 1],
    ["an approval", "act", { do: "ask", text: ESCAPES }, 3],
    ["a branch's reason", "awkward", { text: ESCAPES }, 0],
    ["a wrong name", ESCAPES, {}, 2],
    ["a wrong flag", `--${ESCAPES}`, {}, 2],
  ])("from %s", async (_, name, input, exitCode) => {
    const { code, stdout, stderr } = await run(name, input);
    expect(code).toBe(exitCode);
    expect(stdout + stderr).toContain("]0;title");
    expect(stdout + stderr).not.toMatch(CONTROL);
  });

  test("from --json, which still gives the exact text", async () => {
    const { stdout } = await run("echo", { text: ESCAPES }, "--json");
    expect(stdout).not.toMatch(CONTROL);
    expect(JSON.parse(stdout).output).toBe(ESCAPES);
  });
});

describe("an interrupt", () => {
  async function interrupted() {
    const started = start(["run", "act", "--json", "--input", '{"do":"hold","text":"go"}']);
    await eventually(() => expect(started.output.stderr).toContain("holding go"));
    started.child.kill("SIGINT");
    await eventually(() => expect(started.output.stderr).toContain("Cancelling"));
    return started;
  }

  test("lets the running write end, and starts nothing more", async () => {
    const { touch, ended, cwd } = await interrupted();
    touch("go");
    const { code, stdout } = await ended;
    expect(code).toBe(130);
    expect(JSON.parse(stdout)).toMatchObject({ status: "cancelled", usage: { toolCalls: 1 } });
    expect(readFileSync(join(cwd, "written"), "utf8")).toBe("go\n");
  });

  test("stops at once the second time", async () => {
    const { child, ended } = await interrupted();
    // One that follows the first closely is taken for its echo.
    const pressing = setInterval(() => child.kill("SIGINT"), 50);
    expect(await ended.finally(() => clearInterval(pressing))).toMatchObject({ code: 130, stdout: "" });
  });
});
