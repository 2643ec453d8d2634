import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createRuntime, tool, workflow } from "@ptc/core";
import { isAvailable, programPath, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const page = readFileSync(join(import.meta.dirname, "../../../docs/deployment.md"), "utf8");
const [, commands] = page.match(/```sh\n(pg_dump[^`]*)```/);

test.skipIf(!(await isAvailable("postgres")))("a backup made as the docs say repeats what they say", async () => {
  const [server, cwd] = [await startPostgres(), mkdtempSync(join(tmpdir(), "ptc-backup-"))];
  const runtimes = [];
  onTestFinished(async () => {
    await Promise.all(runtimes.map((runtime) => runtime.close()));
    await server.close();
    rmSync(cwd, { recursive: true });
  });
  const writes = [];
  const write = tool({
    name: "write",
    kind: "write",
    input: z.null(),
    run: (_, { runId, path, idempotencyKey }) => void writes.push([runId, path, idempotencyKey]),
  });
  const flow = workflow({ name: "flow", input: z.null() }, (g) => {
    const message = g.receive("wait", "go", z.null(), { after: [g.call("before", write, null)] });
    return g.call("after", write, message);
  });
  const open = async (url) => {
    runtimes.push(createRuntime({ workflows: [flow], store: await postgresStore({ url }) }));
    return runtimes.at(-1);
  };
  /** Gives the writes that it took to end the run that is parked, and to begin another. */
  const goOn = async (runtime) => {
    writes.length = 0;
    runtime.work();
    await runtime.send("old", "go", null);
    await runtime.wait("old", { until: "ended" });
    await runtime.wait("queued", { until: "parked" });
    await runtime.run(flow, null, { id: "new" });
    return writes.toSorted();
  };

  const [DATABASE_URL, NEW_DATABASE_URL] = [await server.createDatabase(), await server.createDatabase()];
  const live = await open(DATABASE_URL);
  await live.run(flow, null, { id: "old" });
  await live.start(flow, null, { id: "queued" });
  const PATH = dirname(await programPath("postgres", "pg_dump")) + delimiter + process.env.PATH;
  execFileSync("sh", ["-ec", commands], { cwd, env: { PATH, DATABASE_URL, NEW_DATABASE_URL } });

  const [lost, ...kept] = await goOn(live);
  const [anew, ...repeated] = await goOn(await open(NEW_DATABASE_URL));
  expect(repeated.map(([id, path]) => `${id} ${path}`)).toEqual(["old after", "queued before"]);
  expect(repeated).toEqual(kept);
  expect(anew).toEqual(["new", "before", expect.not.stringContaining(lost[2])]);
});
