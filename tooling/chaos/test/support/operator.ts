// Calls one method of a runtime in a process of its own, and prints how that went. It tells the ledger before it
// connects and before it calls, so that a test can hold several of them and let them go together.
import { createRuntime } from "@ptc/core";
import { openStore } from "../../src/rig/store.ts";
import { tellLedger } from "../../src/rig/tools.ts";
import config from "./scenarios.config.ts";

const [method, first, ...rest] = JSON.parse(process.argv[2]);

await tellLedger({ op: "note", run: "", call: "connecting" });
const runtime = createRuntime({ ...config, store: await openStore(process.env) });
await tellLedger({ op: "note", run: "", call: "calling" });
const outcome = await runtime[method](method === "run" ? runtime.workflow(first) : first, ...rest).then(
  (result) => ({ result }),
  ({ code, message }) => ({ error: { code, message } }),
);
await runtime.close();
console.log(JSON.stringify(outcome));
