// `npm run trace`: starts a Jaeger, triages one ticket into it, and stays up until it is interrupted.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Jaeger, startJaeger } from "@ptc/services";

const ROOT = join(import.meta.dirname, "../../..");
const SAMPLE_TICKET = "The app crashes every time I try to log in. Can you help?";

try {
  const jaeger = await startJaeger();
  const runId = await triage(process.argv.slice(2).join(" ").trim() || SAMPLE_TICKET, jaeger);
  console.log(`The run's trace: ${jaeger.url}/trace/${await findTrace(runId, jaeger)}`);
  console.error(`To trace more, in another terminal: export OTEL_EXPORTER_ZIPKIN_ENDPOINT=${jaeger.zipkinUrl}`);
  console.error("Ctrl-C stops Jaeger.");
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => jaeger.close().then(() => process.exit()));
  setInterval(() => {}, 60_000);
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}

/** In a folder of its own, so that no store of the user's gains a run. */
async function triage(ticket: string, { zipkinUrl }: Jaeger): Promise<string> {
  const cwd = mkdtempSync(join(tmpdir(), "ptc-trace-"));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(OTEL_|DATABASE_URL$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    OTEL_EXPORTER_ZIPKIN_ENDPOINT: zipkinUrl,
    OTEL_BSP_EXPORT_TIMEOUT: "30000",
  };
  const config = join(ROOT, "apps/examples/ptc.config.ts");
  const args = ["--config", config, "run", "ticket-triage", "--json", "--input", JSON.stringify({ text: ticket })];
  try {
    const ptc = spawn(process.execPath, [join(ROOT, "apps/cli/bin/ptc.js"), ...args], {
      cwd,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [printed] = await Promise.all([text(ptc.stdout), once(ptc, "close")]);
    if (printed === "") throw new Error("The example did not run.");
    return JSON.parse(printed).id;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

async function findTrace(runId: string, { url }: Jaeger): Promise<string> {
  const query = new URLSearchParams({ service: "ptc", tag: `ptc.run.id:${runId}` });
  for (let triesLeft = 100; triesLeft > 0; triesLeft--) {
    const { data } = (await (await fetch(`${url}/api/traces?${query}`)).json()) as { data?: { traceID: string }[] };
    if (data?.[0]) return data[0].traceID;
    await sleep(100);
  }
  throw new Error("Jaeger got no trace of the run.");
}
