// Drives a run as the CLI or the gateway does, with no worker, and dies the moment that its end is committed.
import { createRuntime } from "@ptc/core";
import { postgresStore } from "@ptc/store-postgres";
import config from "./ptc.config.ts";

const onEvent = ({ type }) => type === "run.succeeded" && process.kill(process.pid, "SIGKILL");
const store = await postgresStore({ url: process.env.DATABASE_URL });
const runtime = createRuntime({ ...config, store, observers: [{ onEvent }] });
await runtime.run(runtime.workflow("free"), null, { id: process.argv[2] });
