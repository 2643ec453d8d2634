// Loads one `ptc serve` on PostgreSQL over loopback, and prints a table.
import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { startPostgres } from "@ptc/services";
import autocannon from "autocannon";

const PARTS = 5;
const WARM_UP = 2000;

const { values } = parseArgs({
  options: { runs: { type: "string", default: "100000" }, connections: { type: "string", default: "64" } },
});
const [runs, connections] = [Number(values.runs), Number(values.connections)];
if (!(connections >= 1 && runs >= connections * PARTS)) {
  console.error(`Give at least one for --connections, and ${PARTS} times as many for --runs.`);
  process.exit(2);
}

const postgres = await startPostgres({ durable: true });
const cli = fileURLToPath(new URL("bin/ptc.js", import.meta.resolve("@ptc/cli/package.json")));
const server = fork(cli, ["serve", "--port", "0"], {
  cwd: import.meta.dirname,
  env: { DATABASE_URL: await postgres.createDatabase(), PTC_API_KEY: "bench", PTC_LOG_LEVEL: "warn" },
  execArgv: ["--expose-gc"],
  stdio: ["ignore", "pipe", "inherit", "ipc"],
});
try {
  const [banner] = await once(createInterface(server.stdout as Readable), "line");
  const url = `${/http:\S+/.exec(banner)?.[0]}/v1/runs`;
  await load(url, Math.max(WARM_UP, connections));

  console.log(
    "| Runs so far | Requests a second | p50 | p99 | Errors | Heap | Resident |\n|---|---|---|---|---|---|---|",
  );
  for (let part = 1; part <= PARTS; part++) {
    const amount = Math.floor(runs / PARTS);
    const { perSecond, latency, errors } = await load(url, amount);
    server.send("memory");
    const [{ heapUsed, rss }] = await once(server, "message");
    const cells = [
      amount * part,
      perSecond,
      `${latency.p50} ms`,
      `${latency.p99} ms`,
      errors,
      inMb(heapUsed),
      inMb(rss),
    ];
    console.log(`| ${cells.map((cell) => cell.toLocaleString("en")).join(" | ")} |`);
    if (errors > 0) process.exitCode = 1;
  }
} finally {
  server.kill("SIGKILL");
  await postgres.close();
}

/** Anything but a run that has succeeded counts as an error. */
async function load(url: string, amount: number) {
  const startedAt = performance.now();
  let [succeeded, endedAt] = [0, startedAt];
  const { latency } = await autocannon({
    url,
    amount,
    connections,
    method: "POST",
    headers: { "content-type": "application/json", authorization: "Bearer bench" },
    body: JSON.stringify({ workflow: "order", input: { id: "o-1" } }),
    verifyBody(body) {
      if (String(body).includes('"status":"succeeded"')) succeeded++;
      endedAt = performance.now();
      return true;
    },
  });
  return { perSecond: Math.round((succeeded * 1000) / (endedAt - startedAt)), latency, errors: amount - succeeded };
}

function inMb(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
