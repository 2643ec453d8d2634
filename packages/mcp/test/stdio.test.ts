import { createRequire } from "node:module";
import { join } from "node:path";
import { describe as describeTask, toModel } from "@ptc/core";
import { type McpTools, mcpTools } from "@ptc/mcp";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { connect, runOnce } from "./support.ts";

describe("the reference server", () => {
  let tools: McpTools;
  beforeAll(async () => {
    vi.stubEnv("PTC_TEST_SECRET", "not for servers");
    const main = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js");
    tools = await mcpTools({ command: process.execPath, args: [main, "stdio"], env: { GIVEN: "1" }, trustHints: true });
    vi.unstubAllEnvs();
  });
  afterAll(() => tools.close());

  test("has its tools brought in, but for one that is no plain call", () => {
    expect(tools.length).toBeGreaterThan(10);
    expect(tools.skipped).toEqual([{ name: "simulate-research-query", reason: expect.stringMatching(/MCP task/) }]);
    expect(describeTask(tools.get("get-sum"))).toMatchObject({ kind: "read", inputSchema: { required: ["a", "b"] } });
  });

  test("answers with text, and never sees input that does not fit", async () => {
    expect((await runOnce(tools.get("get-sum"), { a: 2, b: 3 })).output).toBe("The sum of 2 and 3 is 5.");
    await expect(runOnce(tools.get("get-sum"), { a: "2" })).rejects.toThrow(/required property 'b'; a: must be number/);
  });

  test("answers with structured content", async () => {
    const weather = tools.get("get-structured-content");
    expect(describeTask(weather).outputSchema).toMatchObject({ properties: { temperature: { type: "number" } } });
    expect((await runOnce(weather, { location: "Chicago" })).output).toMatchObject({ temperature: expect.any(Number) });
  });

  test("answers with an image, which is kept whole and not spelt out to a model", async () => {
    const { output } = await runOnce(tools.get("get-tiny-image"));
    expect(output).toContainEqual({ type: "image", mimeType: "image/png", data: expect.stringMatching(/^iVBOR/) });
    expect(toModel(tools.get("get-tiny-image"), output)).toMatch(/^.{10,60}\n\[image: image\/png\]\n.{10,60}$/);
  });

  test("gets the environment that it is given, and not ours", async () => {
    const environment = JSON.parse((await runOnce(tools.get("get-env"))).output);
    expect([environment.GIVEN, environment.PTC_TEST_SECRET]).toEqual(["1", undefined]);
  });
});

const MORTAL = { command: process.execPath, args: [join(import.meta.dirname, "fixtures/mortal-server.ts")] };

test("a server that dies leaves its write in doubt, is started again, and ends with `close`", async () => {
  const tools = await connect(MORTAL);
  expect(await runOnce(tools.get("die"))).toMatchObject({ status: "blocked", usage: { toolCalls: 1 } });
  const pid = Number((await runOnce(tools.get("pid"))).output);
  expect(process.kill(pid, 0)).toBe(true);

  await tools.close();
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(/ESRCH/), { timeout: 30_000 });
  expect((await runOnce(tools.get("pid"))).error.code).toBe("mcp_unavailable");
});

test("a message that is too large is named as the cause, and the server is started again", async () => {
  const tools = await connect({ ...MORTAL, tools: { flood: { kind: "read", retries: 0 } } });
  expect((await runOnce(tools.get("flood"))).error.message).toMatch(/message of more than 32 MiB/);
  expect((await runOnce(tools.get("pid"))).status).toBe("succeeded");
});

test.each([
  [{ command: "no-such-program --key secret" }, /"no-such-program" cannot be reached. There is no such program/],
  [{ command: process.execPath, args: ["-e", ""] }, /cannot be reached.*Connection closed/],
])("a server that does not start is reported: %#", async (server, message) => {
  await expect(mcpTools(server)).rejects.toMatchObject({
    code: "mcp_unavailable",
    message: expect.stringMatching(message),
  });
});
