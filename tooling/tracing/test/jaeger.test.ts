import { join } from "node:path";
import { isAvailable, startJaeger, startPostgres } from "@ptc/services";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { config, eventually, startProcess, startPtc, treeIn } from "./support.ts";

const WORKER = join(import.meta.dirname, "../../../apps/worker/bin/ptc-worker.js");
const TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";
const CALLER_ID = "00f067aa0ba902b7";

describe.skipIf(!(await isAvailable("jaeger-all-in-one", "postgres")))("in Jaeger", { timeout: 180_000 }, () => {
  test("npm run trace gives the address of an example run's tree", async () => {
    const demo = startProcess(process.execPath, [join(import.meta.dirname, "../src/main.ts")]);
    const address = () => /(http:\S+)\/trace\/(\w+)/.exec(demo.output.stdout) ?? expect.fail(demo.output.stderr);
    const [page, url, traceId] = await vi.waitFor(address, { timeout: 150_000 });
    expect(await (await fetch(page)).text()).toContain("jaeger-ui-root");
    await eventually(async () => {
      const { lines, count, tags } = await treeIn(url, traceId);
      expect([lines[0], lines.length]).toEqual(["invoke_workflow ticket-triage (succeeded)", count]);
      expect(lines.join("\n")).toMatch(/ {2}node \S+\n {4}execute_tool /);
      expect(tags.some((tag) => tag["ptc.arm"] && tag["ptc.reason"])).toBe(true);
      expect(JSON.stringify(tags)).not.toContain("crashes every time");
    });
    demo.child.kill("SIGINT");
    expect((await demo.ended).code).toBe(0);
    await expect(fetch(page)).rejects.toThrow();
  });

  test("one trace goes from the caller through gateway, queue and parking, and past a killed worker", async () => {
    const [jaeger, postgres] = await Promise.all([startJaeger(), startPostgres()]);
    onTestFinished(() => Promise.all([jaeger.close(), postgres.close()]));
    const env = { DATABASE_URL: await postgres.createDatabase(), OTEL_EXPORTER_ZIPKIN_ENDPOINT: jaeger.zipkinUrl };
    const tree = () => treeIn(jaeger.url, TRACE_ID, CALLER_ID);

    const gateway = startPtc(["serve", "--port", "0", "--no-worker"], env);
    const url = await eventually(() => /http:\/\/[\d.:]+/.exec(gateway.output.stdout)[0]);
    const post = (path, body, headers) =>
      fetch(url + path, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        body: JSON.stringify(body),
      });
    await post("/v1/runs", { workflow: "refund", mode: "async" }, { traceparent: `00-${TRACE_ID}-${CALLER_ID}-01` });

    const doomed = startProcess(process.execPath, [WORKER, "--config", config], {
      env: { ...env, PTC_LEASE_MS: "5000" },
    });
    const parked = ["invoke_workflow refund (waiting)", "  node order", "    execute_tool find", "  node review"];
    await eventually(async () => expect((await tree()).lines).toEqual(parked));
    const { approvals } = await (await fetch(`${url}/v1/approvals`)).json();
    await post(`/v1/approvals/${approvals[0].id}`, { approved: true });
    await eventually(async () => expect((await tree()).count).toBe(parked.length + 1));
    doomed.child.kill("SIGKILL");

    startPtc(["serve", "--port", "0"], env);
    const paying = ["    node money", "      execute_tool pay", "        POST /payments", "    node review"];
    const whole = [
      ...parked,
      "  invoke_workflow refund (interrupted)",
      ...paying,
      "  invoke_workflow refund (succeeded)",
      ...paying,
    ];
    await eventually(async () => {
      const { lines, count } = await tree();
      // Siblings that start in the same millisecond have no order.
      expect([lines.toSorted(), count]).toEqual([whole.toSorted(), whole.length]);
    });
  });
});
