import { expect, test } from "vitest";
import { CONTROL, ESCAPES, eventually, folder, fromLines, ptc, start, toLines } from "./support.ts";

const batch = (name, content, ...flags) =>
  ptc(["run", name, "--batch", "in.jsonl", ...flags], { files: { "in.jsonl": content } });
const echo = (text) => ({ do: "echo", text });
const hold = (text) => ({ do: "hold", text });

test("a bad line is reported with its number, and the rest still run", async () => {
  const lines = [
    toLines([echo("a")]),
    "\n",
    '{"do": "echo"\n',
    toLines([{ do: 7 }, echo("x".repeat(2 ** 21)), echo("b")]),
  ];
  const { code, stdout, stderr } = await batch("act", lines.join(""), "--json");
  expect(code).toBe(2);
  expect(fromLines(stdout)).toMatchObject([
    { line: 1, status: "succeeded", output: "a" },
    { line: 3, status: "invalid", error: { code: "invalid_json" } },
    { line: 4, status: "invalid", error: { code: "invalid_input" } },
    { line: 5, status: "invalid", error: { code: "input_too_large" } },
    { line: 6, status: "succeeded", output: "b" },
  ]);
  expect(stderr).toMatch(/Line 3 invalid: .*not valid JSON.*\nLine 4 invalid: .*do: /);
  expect(stderr).toMatch(/5 lines in .*: 2 succeeded, 3 invalid \(2 tool calls/);
});

test("a line on which the schema itself throws does not stop the rest", async () => {
  const { stdout } = await batch("host", toLines([{ url: "nowhere" }, { url: "https://a.example/" }]), "--json");
  expect(fromLines(stdout)).toMatchObject([
    { line: 1, error: { message: expect.stringContaining("Invalid URL") } },
    { output: "a.example" },
  ]);
});

test.each([
  [["echo", "echo"], 0],
  [["echo", "ask"], 3],
  [["ask", "wrong"], 2],
  [["wrong", "fail", "ask"], 1],
])("lines that %j exit with %i", async (actions, code) => {
  const result = await batch("act", toLines(actions.map((action) => ({ do: action }))));
  expect(result.code).toBe(code);
  expect(result.stdout.trimEnd().split("\n")).toHaveLength(actions.length);
});

test("no text can break a row, or reach the terminal as an escape", async () => {
  const text = `${ESCAPES}\n9\tsucceeded`;
  const inputs = toLines([echo(text), { do: "fail", text }, { do: "ask", text }]);
  const { stdout, stderr } = await batch("act", `${inputs}\u001b[2J\n`);
  const rows = stdout
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
  expect(rows).toEqual(
    ["succeeded", "failed", "waiting", "invalid"].map((status, i) => [`${i + 1}`, status, expect.any(String)]),
  );
  expect(JSON.parse(rows[0][2])).toBe(text);
  expect(stdout + stderr).not.toMatch(CONTROL);
});

test.each([
  ["act", "in.jsonl", "in.jsonl is empty"],
  ["act", "gone.jsonl", "Cannot read gone.jsonl"],
  ["act", "array.json", "is a JSON array"],
  ["atc", "in.jsonl", 'Did you mean "act"?'],
])("%s on %s is refused", async (name, file, message) => {
  const result = await ptc(["run", name, "--batch", file], {
    files: { "in.jsonl": "\n \n", "array.json": '[\n{"do":"echo"},\n{"do":"echo"}\n]' },
  });
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("lines run together up to --concurrency, and are printed in order", async () => {
  const cwd = folder({ "in.jsonl": toLines(["a", "b", "c"].map(hold)) });
  const { output, touch, ended } = start(["run", "act", "--batch", "in.jsonl", "--concurrency", "2"], { cwd });
  await eventually(() => expect(output.stderr).toContain("holding b"));
  expect(output.stderr).not.toContain("holding c");
  touch("b");
  await eventually(() => expect(output.stderr).toContain("holding c"));
  expect(output.stdout).toBe("");
  touch("c");
  touch("a");
  expect((await ended).stdout).toBe('1\tsucceeded\t"a"\n2\tsucceeded\t"b"\n3\tsucceeded\t"c"\n');
});

test("a pipe is answered line by line, and an interrupt ends the wait for more", async () => {
  const { child, output, ended } = start(["run", "act", "--batch", "-"]);
  child.stdin.write(toLines([echo("a")]));
  await eventually(() => expect(output.stdout).toBe('1\tsucceeded\t"a"\n'));
  child.kill("SIGTERM");
  expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining("no line after line 1 has run") });
});

test("an interrupt lets the started lines end, and says where to go on", async () => {
  const cwd = folder({ "in.jsonl": toLines([hold("a"), echo("b")]) });
  const { child, output, touch, ended } = start(["run", "act", "--batch", "in.jsonl", "--concurrency", "1"], { cwd });
  await eventually(() => expect(output.stderr).toContain("holding a"));
  child.kill("SIGINT");
  await eventually(() => expect(output.stderr).toContain("Stopping"));
  touch("a");
  expect(await ended).toMatchObject({ code: 130, stdout: '1\tsucceeded\t"a"\n' });
});

test("a reader that leaves stops the batch", async () => {
  const { child, output, ended } = start(["run", "act", "--batch", "-"]);
  child.stdin.write(toLines([echo("a")]));
  await eventually(() => expect(output.stdout).not.toBe(""));
  child.stdout.destroy();
  child.stdin.write(toLines([echo("b")]));
  const { stderr } = await ended;
  expect(stderr).toContain("Stopped early");
  expect(stderr).not.toContain("EPIPE");
});

test("results do not pile up behind a slow line", async () => {
  const lines = [hold("slow"), ...Array.from({ length: 40 }, (_, index) => ({ do: "fail", text: `n${index + 2}` }))];
  const cwd = folder({ "in.jsonl": toLines(lines) });
  const { touch, output, ended } = start(["run", "act", "--batch", "in.jsonl", "--concurrency", "2"], { cwd });
  await eventually(() => expect(output.stderr).toContain("log: n16\n"));
  touch("slow");
  const { stderr } = await ended;
  // Line 2's problem is reported once line 1 has ended.
  expect(stderr).toMatch(/Line 2 failed.*log: n20\n/s);
});
