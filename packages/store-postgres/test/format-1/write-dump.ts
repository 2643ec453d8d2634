// How dump.sql was made, as a model for the dump of a later format: node test/format-1/write-dump.ts
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { createRuntime } from "@ptc/core";
import { programPath, startPostgres } from "@ptc/services";
import { postgresStore } from "@ptc/store-postgres";
import { bucketOf, DOCUMENT, program } from "./program.ts";
import { SCHEDULE_ERRANDS } from "./schedule.ts";

const postgres = await startPostgres();
const url = await postgres.createDatabase();
const log = [];
const { config, ...flows } = program(true, log);
const runtime = createRuntime({ ...config, store: await postgresStore({ url }) });

for (const id of ["finished", "approval", "timer", "doubt", "failed", "undo", "chat", "fragile"])
  await runtime.run(flows[id], null, { id, tenant: "acme" });
await runtime.run(flows.approval, null, { id: "answered" });
await runtime.answer((await runtime.approvals({ runId: "answered" }))[0].id, {
  approved: true,
  value: 7n,
  by: "finance",
});
await runtime.start(flows.timer, null, { id: "queued" });
await runtime.start(flows.timer, null, { id: "in-turn", tenant: "acme" });

const objects = {};
const store = await postgresStore({ url, blobs: bucketOf(objects) });
await createRuntime({ ...config, store }).run(flows.filed, DOCUMENT, { id: "filed" });
for (const errand of SCHEDULE_ERRANDS) await store.open({}).addErrand(errand);

runtime.run(flows.crashed, null, { id: "crashed" });
while (!log.at(-1).startsWith("keyed")) await setTimeout(10);

const dump = execFileSync(
  await programPath("postgres", "pg_dump"),
  ["--inserts", "--no-owner", "--no-privileges", url],
  { encoding: "utf8" },
);
// Lines that only psql understands, and comments about the machine.
const portable = dump.replace(/^(\\(un)?restrict .*|-- Dumped .*)\n/gm, "");
writeFileSync(new URL("dump.sql", import.meta.url), portable, { flag: "wx" });
writeFileSync(new URL("key.txt", import.meta.url), `${log.at(-1)}\n`, { flag: "wx" });
writeFileSync(new URL("objects.json", import.meta.url), `${JSON.stringify(objects, null, 2)}\n`, { flag: "wx" });
await postgres.close();
process.exit();
