import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createClient } from "@ptc/client";
import { isAvailable, startPostgres } from "@ptc/services";
import { describe, expect, onTestFinished, test } from "vitest";
import { CONFIG, EXAMPLES, eventually, folder, input, ptc, serve, start, startProcess } from "./support.ts";

const KEY = "a-secret-key";

describe("ptc serve", () => {
  test("prints a curl line that works, and drains on SIGTERM", async () => {
    const env = { PTC_API_KEY: KEY };
    const server = await serve([], { config: EXAMPLES, env });
    const tried = await startProcess("sh", ["-c", /curl .*/.exec(server.output.stdout)[0]], { env }).ended;
    expect(JSON.parse(tried.stdout)).toMatchObject({ workflow: "ticket-triage", status: "succeeded" });
    server.child.kill("SIGTERM");
    const { code, stdout, stderr } = await server.ended;
    expect([code, (stdout + stderr).includes(KEY)]).toEqual([0, false]);
  });

  test("lets a running write end before it stops, and answers the request that waits for it", async () => {
    const server = await serve(["--wait", "1h"]);
    const body = JSON.stringify({ workflow: "act", input: { do: "hold", text: "go" } });
    const headers = { "content-type": "application/json" };
    const answer = fetch(`${server.url}/v1/runs`, { method: "POST", headers, body });
    await eventually(() => expect(server.output.stderr).toContain("holding go"));
    server.child.kill("SIGTERM");
    await eventually(() => expect(server.output.stderr).toContain("Draining"));
    server.touch("go");
    expect([(await answer).status, (await server.ended).code]).toEqual([202, 0]);
    expect(readFileSync(join(server.cwd, "written"), "utf8")).toBe("go\n");
  });

  test("says in one line that its port is in use", async () => {
    const holder = createServer();
    await new Promise((resolve) => holder.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void holder.close());
    const { port } = holder.address();
    const { code, stderr } = await ptc(["serve"], { env: { PORT: `${port}` } });
    expect([code, stderr]).toEqual([2, `error: Port ${port} is in use. Choose another with --port or PORT.\n`]);
  });

  test.for([
    [["--host", "0.0.0.0"], {}, "needs a key"],
    [["--cors", "example.com"], {}, "must be an origin"],
    [[], { PTC_API_KEYS: "{secret" }, "PTC_API_KEYS is not valid JSON"],
    [[], { PTC_LOG_LEVEL: "loud" }, "PTC_LOG_LEVEL"],
    [["--url", "http://127.0.0.1:1"], {}, "Leave --url out"],
  ])("refuses to start with %j %j", async ([flags, env, message]) => {
    const refusal = await ptc(["serve", "--port", "0", ...flags], { env });
    expect(refusal).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  test.for([
    [{ schedules: [{ name: "daily", cron: "0 9", workflow: "greet" }] }, [], 'The schedule "daily" needs a "cron"'],
    [{ schedules: [{ name: "daily", cron: "@daily", workflow: "greet" }] }, ["--no-worker"], '"greet" refuses'],
    [{ notices: [{ url: "http://127.0.0.1:1", secret: "short" }] }, [], 'need a "secret"'],
  ])("refuses %j in one line, before it says that it serves or makes a store", async ([more, flags, message]) => {
    const source = `import base from ${JSON.stringify(CONFIG)}; export default { ...base, ...${JSON.stringify(more)} };`;
    const cwd = folder({ "ptc.config.ts": source });
    const { code, stdout, stderr } = await start(["serve", "--port", "0", ...flags], { cwd, config: null, node: [] })
      .ended;
    expect([code, stdout, existsSync(join(cwd, ".ptc"))]).toEqual([2, "", false]);
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stderr).toContain(message);
  });
});

describe("--url", () => {
  test("needs no config or store, and prints commands that reach the same gateway", async () => {
    const { url } = await serve([], { env: { PTC_API_KEY: KEY } });
    const cwd = folder();
    const remote = (...args) => start([...args, "--url", url], { cwd, config: null, env: { PTC_API_KEY: KEY } }).ended;

    const lost = await remote("run", "act", ...input({ do: "lose" }), "--id", "r1");
    expect(lost).toMatchObject({ code: 3, stderr: expect.stringContaining(`settle r1 send --not-done --url ${url}`) });
    const [settled, graph, unknown, wrong, keyless] = await Promise.all([
      remote("settle", "r1", "send", "--done", "--output", '"sent"'),
      remote("graph", "act"),
      remote("run", "gret"),
      remote("run", "greet", ...input({ person: {} })),
      ptc(["runs", "--url", url], { config: null }),
    ]);
    expect(settled).toMatchObject({ code: 0, stdout: "sent\n" });
    expect(graph.stdout).toContain("flowchart");
    expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining('"greet"') });
    expect(wrong).toMatchObject({ code: 2, stderr: expect.stringContaining("person.name") });
    expect(keyless).toMatchObject({ code: 2, stderr: expect.stringContaining("PTC_API_KEY") });
    expect(existsSync(join(cwd, ".ptc"))).toBe(false);
  });

  test("says so when the gateway is gone, or the address is none", async () => {
    const server = await serve();
    server.child.kill("SIGKILL");
    await server.ended;
    const [gone, none] = await Promise.all([ptc(["runs", "--url", server.url]), ptc(["runs", "--url", "8787"])]);
    expect(gone).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: Cannot reach the gateway.*\n$/) });
    expect(none).toMatchObject({ code: 2, stderr: expect.stringContaining("must look like") });
  });
});

/** Its model talks until it is stopped, since text is not kept for a reader that comes later. */
const TALKING = `
  import base from ${JSON.stringify(CONFIG)};
  const generate = (_, { onText, signal }) => new Promise(() => {
    const talking = setInterval(onText, 50, "More");
    signal.onabort = () => clearInterval(talking);
  });
  export default { ...base, models: { default: { ...base.models.default, generate } } };
`;

test.skipIf(!(await isAvailable("postgres")))(
  "two gateways and two workers share one run's submit, stream and approval",
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.close());
    const config = join(folder({ "talking.ts": TALKING }), "talking.ts");
    const options = { config, node: [], env: { DATABASE_URL: await postgres.createDatabase() } };
    const first = start(["worker"], options);
    const gateways = await Promise.all([serve(["--no-worker"], options), serve(["--no-worker"], options)]);
    const [a, b] = gateways.map(({ url }) => createClient({ url }));

    const spoken = await a.start("parrot", { text: "Talk" });
    const heard = [];
    for await (const { type, text } of b.stream(spoken.id)) if (type === "text" && heard.push(text)) break;
    expect(heard).toEqual(["More"]);
    await a.cancel(spoken.id);

    const run = await a.run("act", { do: "ask", text: "Pay?" });
    expect(run.status).toBe("waiting");
    const streamed = Array.fromAsync(b.events(run.id));
    const second = start(["worker"], options);
    first.child.kill("SIGTERM");
    expect((await first.ended).stdout).toContain(run.id);

    const { approvals } = await b.approvals();
    await b.answer(approvals[0].id, { approved: true });
    await expect(a.answer(approvals[0].id, { approved: false })).rejects.toMatchObject({ status: 409 });
    expect(await a.wait(run.id, { until: "ended" })).toMatchObject({ status: "succeeded", output: 1 });
    const events = await streamed;
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    expect(events.at(-1).type).toBe("run.succeeded");
    await eventually(() => expect(second.output.stdout).toContain(run.id));
    expect(gateways.map(({ output }) => output.stderr.includes(run.id))).toEqual([false, false]);
  },
  120_000,
);
